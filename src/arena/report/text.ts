import Table from "cli-table3";
import { byRank, scoreOf, type Summary } from "../summary.ts";
import * as words from "../wording.ts";

/** `plain` makes a name safe for a terminal. It is applied before widths are measured. */
export function textReport(summary: Summary, plain: (text: string) => string): string[] {
  function table(head: readonly string[], rows: readonly (readonly string[])[]): string[] {
    const drawn = new Table({
      head: [...head],
      colAligns: head.map((_title, column) => (column === 0 ? "left" : "right")),
      style: { head: [], border: [], compact: true },
    });
    for (const row of rows) drawn.push(row.map(plain));
    return drawn.toString().split("\n");
  }

  const bots = byRank(summary.bots);
  const standings = table(
    ["Bot", words.pointsLabel(summary), words.winsLabel(summary), "ms a move", "Faults"],
    bots.map((bot) => [
      `${bot.disqualified ? "Out" : `${bot.rank}.`} ${bot.name}`,
      words.showEstimate(scoreOf(bot)),
      words.showEstimate(bot.wins, true),
      words.showMs(bot.msPerMove),
      words.figure(bot.faults),
    ]),
  );
  const measures = table(
    [`Each ${summary.dealNoun}`, ...Object.values(bots[0]!.measures).map(({ label }) => label)],
    bots.map((bot) => [bot.name, ...Object.values(bot.measures).map(words.showMeasured)]),
  );
  return [
    `${summary.title}, ${words.extent(summary)}. The ${summary.bestScore} score is best.`,
    ...standings,
    ...words.neighbours(summary).map((pair) => words.verdict(pair, summary)),
    ...words.faultNotes(summary),
    "",
    ...measures,
    ...Object.values(summary.table).map((row) => `${row.label}: ${words.showMeasured(row)}`),
    "",
    `Each ± is a 95% interval. Seed: ${summary.seed}`,
  ];
}
