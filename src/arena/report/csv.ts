import { stringify } from "csv-stringify/sync";
import { variantFlag } from "../playtest/wording.ts";
import { byRank, isPlaytest, type Measured, type Playtest, type Summary } from "../summary.ts";

const columnsFor = (measures: Readonly<Record<string, Measured>>, prefix = ""): object =>
  Object.fromEntries(
    Object.entries(measures).flatMap(([key, { mean, ci95 }]) => [
      [prefix + key, mean],
      [`${prefix}${key}Ci95`, ci95],
    ]),
  );

const botRows = ({ bots, table }: Summary): object[] =>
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
  }));

const variantRows = ({ variants, comparisons }: Playtest): object[] =>
  comparisons.flatMap(({ split, group, sets, rows }) =>
    rows.flatMap(({ label: measure, values, differences }) =>
      variants.map((variant, index) => ({
        split,
        group,
        sets,
        measure,
        variant: variantFlag(variant),
        mean: values[index]?.mean,
        ci95: values[index]?.ci95,
        difference: differences[index - 1]?.mean,
        differenceCi95: differences[index - 1]?.ci95,
      })),
    ),
  );

/** A name that a spreadsheet would run as a formula gets a leading apostrophe. */
export const csvReport = (summary: Summary): string =>
  stringify(isPlaytest(summary) ? variantRows(summary) : botRows(summary), {
    header: true,
    escape_formulas: true,
  });
