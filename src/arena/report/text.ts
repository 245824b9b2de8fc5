import Table from "cli-table3";
import { cellsOf, headingsOf, resultRows, takenRows } from "../playtest/tables.ts";
import * as playtestWords from "../playtest/wording.ts";
import {
  byRank,
  type ComparisonRow,
  isPlaytest,
  type Playtest,
  scoreOf,
  type Summary,
} from "../summary.ts";
import * as words from "../wording.ts";

type DrawTable = (head: readonly string[], rows: readonly (readonly string[])[]) => string[];

function worstDeals(summary: Summary): string[] {
  return byRank(summary.bots)
    .filter(({ worst }) => worst.some(({ costliest }) => costliest !== undefined))
    .flatMap(({ name, worst }) => [
      "",
      `The worst ${summary.dealNoun}s of ${name}, against the same cards in other hands:`,
      ...worst.flatMap((setback) => [
        `  ${words.setbackWords(setback, summary)}`,
        `    ${words.costliestWords(setback)}`,
        `    Record: ${setback.recordFile ?? "add --records or --html to keep it"}`,
        ...(setback.logFile ? [`    Log: ${setback.logFile}`] : []),
      ]),
    ]);
}

function tournament(summary: Summary, table: DrawTable): string[] {
  const bots = byRank(summary.bots);
  const hasRivals = bots.length > 1;
  const standings = table(
    [
      "Bot",
      words.pointsLabel(summary),
      ...(hasRivals ? [words.winsLabel(summary)] : []),
      "ms a move",
      "Faults",
    ],
    bots.map((bot) => [
      `${bot.disqualified ? "Out" : `${bot.rank}.`} ${bot.name}`,
      words.showEstimate(scoreOf(bot)),
      ...(hasRivals ? [words.showEstimate(bot.wins, true)] : []),
      words.showMs(bot.msPerMove),
      words.figure(bot.faults),
    ]),
  );
  const labels = Object.values(bots[0]!.measures).map(({ label }) => label);
  const measures = table(
    [`Each ${summary.dealNoun}`, ...labels],
    bots.map((bot) => [bot.name, ...Object.values(bot.measures).map(words.showMeasured)]),
  );
  return [
    ...standings,
    ...words.neighbours(summary).map((pair) => words.pairWords(pair, summary)),
    ...words.standingNotes(summary),
    ...words.faultNotes(summary),
    ...(labels.length > 0 ? ["", ...measures] : []),
    ...Object.values(summary.table).map((row) => `${row.label}: ${words.showMeasured(row)}`),
    ...worstDeals(summary),
  ];
}

function playtest(summary: Summary & Playtest, table: DrawTable): string[] {
  const { variants, comparisons } = summary;
  const flags = variants.map(playtestWords.variantFlag);
  const textOf = (row: ComparisonRow): string[] => [
    row.label,
    ...cellsOf(row).map(({ parts, isClear }) => `${isClear ? "* " : ""}${parts.join(" ").trim()}`),
  ];
  const [whole = [], ...parts] = comparisons.map((comparison, index) =>
    table(
      [playtestWords.comparisonName(comparison, summary), ...headingsOf(flags)],
      (index === 0 ? comparison.rows : resultRows(comparison)).map(textOf),
    ),
  );
  return [
    ...whole,
    ...(variants.length > 1
      ? [`${playtestWords.DIFFERENCE_NOTE} * marks one too large to be luck.`]
      : []),
    ...playtestWords.findings(summary),
    ...words.faultNotes(summary),
    "",
    ...parts.flat(),
    "",
    ...table(["Transitions taken", ...flags], takenRows(summary)),
    "--html paints these on the statechart, and marks those that were never taken.",
  ];
}

/** `plain` makes a name safe for a terminal. It is applied before widths are measured. */
export function tableDrawer(plain: (text: string) => string): DrawTable {
  return (head, rows) => {
    const drawn = new Table({
      head: head.map(plain),
      colAligns: head.map((_title, column) => (column === 0 ? "left" : "right")),
      style: { head: [], border: [], compact: true },
    });
    for (const row of rows) drawn.push(row.map(plain));
    return drawn.toString().split("\n");
  };
}

export function textReport(summary: Summary, plain: (text: string) => string): string[] {
  const table = tableDrawer(plain);
  return [
    `${summary.title}, ${words.extent(summary)}. The ${summary.bestScore} score is best.`,
    ...(isPlaytest(summary) ? playtest(summary, table) : tournament(summary, table)),
    "",
    `Each ± is a 95% interval. Seed: ${summary.seed}`,
  ];
}
