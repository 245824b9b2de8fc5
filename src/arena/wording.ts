import { FAULT_LIMIT } from "./faults.ts";
import type { Estimate } from "./ratios.ts";
import { byRank, type Measured, type Pair, type Summary } from "./summary.ts";

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString("en", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: "negative",
  });

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** A mean and its margin, apart so that a page can set the margin in smaller type. */
export function estimateParts({ mean, ci95 }: Estimate, isRate = false): [string, string] {
  const show = (value: number): string => (isRate ? figure(100 * value, 1) : figure(value, 2));
  return [show(mean) + (isRate ? "%" : ""), ci95 === null ? "" : `± ${show(ci95)}`];
}

export const showEstimate = (estimate: Estimate, isRate = false): string =>
  estimateParts(estimate, isRate).join(" ").trim();

export const showMeasured = (measured: Measured): string => showEstimate(measured, measured.isRate);

export const showMs = (ms: number): string => figure(ms, ms < 1 ? 3 : 1);

export const pointsLabel = ({ dealNoun }: Summary): string => `Points a ${dealNoun}`;

export const winsLabel = ({ unit }: Summary): string =>
  unit === "matches" ? "Match wins" : "Wins";

export const countedSets = ({ sets, unit }: Pick<Summary, "sets" | "unit">): string =>
  counted(sets, unit === "deals" ? "deal" : "match", unit);

/** "200 of 1,000 deals, each in 6 seatings: 1,200 games". */
export function extent({ unit, sets, setsPlayed, seatings }: Summary): string {
  const planned = countedSets({ sets, unit });
  const played = setsPlayed < sets ? `${figure(setsPlayed)} of ${planned}` : planned;
  const games = counted(setsPlayed * seatings, "game");
  return `${played}, each in ${counted(seatings, "seating")}: ${games}`;
}

export const showRules = ({ rules }: Summary): string =>
  Object.entries(rules)
    .map(([rule, value]) => `${rule} ${[value].flat().join("/")}`)
    .join(", ");

/** How far a pair's first bot is ahead, whichever way the game scores. */
export const leadOf = ({ score }: Pair): Estimate => ({ ...score, mean: Math.abs(score.mean) });

/** The pairs that are next to each other in the ranking. */
export const neighbours = ({ pairs }: Summary): Pair[] =>
  pairs.filter(({ first }, index) => first !== pairs[index - 1]?.first);

export function verdict(pair: Pair, { dealNoun }: Summary): string {
  const lead = `${showEstimate(leadOf(pair))} points a ${dealNoun}`;
  return pair.decided
    ? `${pair.first} beats ${pair.second} by ${lead}.`
    : `${pair.first} against ${pair.second} is undecided: a lead of ${lead} could be luck.`;
}

export function headline({ bots, pairs, sets, setsPlayed }: Summary): string {
  const { name, disqualified } = byRank(bots)[0]!;
  if (disqualified) return "Every bot is disqualified";
  if (bots.length === 1) return `${name} against itself`;
  if (pairs.some(({ first, decided }) => first === name && !decided))
    return "First place is undecided";
  return setsPlayed < sets ? `${name} leads` : `${name} wins`;
}

export const faultNotes = ({ bots }: Summary): string[] =>
  byRank(bots).flatMap(({ name, disqualified, faultCauses }) => [
    ...(disqualified
      ? [`${name} is disqualified for passing ${FAULT_LIMIT}. Random moves were made for it.`]
      : []),
    ...faultCauses.map(
      ({ cause, count, first }) => `${name}: ${counted(count, `${cause} fault`)}. First: ${first}`,
    ),
  ]);
