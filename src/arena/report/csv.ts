import { stringify } from "csv-stringify/sync";
import { byRank, type Measured, type Summary } from "../summary.ts";

const columnsFor = (measures: Readonly<Record<string, Measured>>, prefix = ""): object =>
  Object.fromEntries(
    Object.entries(measures).flatMap(([key, { mean, ci95 }]) => [
      [prefix + key, mean],
      [`${prefix}${key}Ci95`, ci95],
    ]),
  );

/** A row for each bot. A name that a spreadsheet would run as a formula gets a leading apostrophe. */
export const csvReport = ({ bots, table }: Summary): string =>
  stringify(
    byRank(bots).map((bot) => ({
      rank: bot.rank,
      name: bot.name,
      meanScore: bot.meanScore,
      ci95: bot.ci95,
      wins: bot.wins.mean,
      winsCi95: bot.wins.ci95,
      games: bot.games,
      deals: bot.deals,
      msPerMove: bot.msPerMove,
      slowestMs: bot.slowestMs,
      faults: bot.faults,
      disqualified: String(bot.disqualified),
      ...columnsFor(bot.measures),
      ...columnsFor(table, "table."),
    })),
    { header: true, escape_formulas: true },
  );
