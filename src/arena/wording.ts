import { capitalised } from "../../machines/words.ts";
import { seatName } from "../games/measures.ts";
import { FAULT_LIMIT } from "./faults.ts";
import type { Estimate } from "./ratios.ts";
import { byRank, type Measured, type Pair, type Setback, type Summary } from "./summary.ts";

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

export const winsLabel = ({ unit, seats }: Summary): string =>
  (unit === "matches" ? "Match wins" : "Wins") + (seats > 2 ? " a seat" : "");

export const countedSets = ({ sets, unit }: Pick<Summary, "sets" | "unit">): string =>
  counted(sets, unit === "deals" ? "deal" : "match", unit);

/** "200 of 1,000 deals, each in 6 seatings: 1,200 games". */
export function extent({ unit, sets, setsPlayed, seatings, variants = [] }: Summary): string {
  const planned = countedSets({ sets, unit });
  const played = setsPlayed < sets ? `${figure(setsPlayed)} of ${planned}` : planned;
  const ways = [
    ...(seatings > 1 || variants.length < 2 ? [`in ${counted(seatings, "seating")}`] : []),
    ...(variants.length > 1 ? [`under ${variants.length} sets of rules`] : []),
  ];
  const games = counted(setsPlayed * seatings * Math.max(1, variants.length), "game");
  return `${played}, each ${ways.join(" and ")}: ${games}`;
}

/** As `--rules` takes them. */
export const showRules = ({ rules }: Pick<Summary, "rules">): string =>
  Object.entries(rules)
    .map(([rule, value]) => `${rule}=${[value].flat().join("/")}`)
    .join(", ");

/** How far a pair's first bot is ahead, whichever way the game scores. */
export const leadOf = ({ score }: Pair): Estimate => ({ ...score, mean: Math.abs(score.mean) });

/** The pairs that are next to each other in the ranking. */
export const neighbours = ({ pairs }: Summary): Pair[] =>
  pairs.filter(({ first }, index) => first !== pairs[index - 1]?.first);

function outlook({ moreSets }: Pair, { unit, setsPlayed }: Summary): string {
  if (moreSets === null) return setsPlayed > 1 ? ` So small a lead may never be decided.` : "";
  const more = countedSets({ sets: Number(moreSets.toPrecision(2)), unit }).replace(" ", " more ");
  return ` If it holds, about ${more} would decide it.`;
}

export function pairWords(pair: Pair, summary: Summary): string {
  const lead = `${showEstimate(leadOf(pair))} points a ${summary.dealNoun}`;
  return pair.decided
    ? `${pair.first} beats ${pair.second} by ${lead}.`
    : `${pair.first} against ${pair.second} is undecided: a lead of ${lead} could be luck.${outlook(pair, summary)}`;
}

export function headline({ bots, pairs, sets, setsPlayed, untilDecided }: Summary): string {
  const { name, disqualified } = byRank(bots)[0]!;
  if (disqualified) return "Every bot is disqualified";
  if (bots.length === 1) return `${name} against itself`;
  if (pairs.some(({ first, decided }) => first === name && !decided))
    return "First place is undecided";
  return setsPlayed < sets && !untilDecided ? `${name} leads` : `${name} wins`;
}

/** What a reader needs to know to read the standings rightly. */
export function standingNotes({ bots, seats }: Summary): string[] {
  if (bots.length === 1) return ["For wins by seat, and to compare rules, run a playtest."];
  const field = bots.filter(({ isField }) => isField).map(({ name }) => name);
  const share = `Wins are for each seat held, so equal bots each win ${figure(100 / seats)}%.`;
  return [
    ...(field.length > 0
      ? [`Each candidate played alone against the field: ${field.join(", ")}.`]
      : []),
    ...(seats > 2 ? [share] : []),
  ];
}

/** "Deal 7, third seat: it scored 25, where the others scored 3.5." */
export function setbackWords(
  { set, deal, seat, score, othersScore }: Setback,
  { unit, dealNoun }: Summary,
): string {
  const place =
    unit === "deals" ? `deal ${figure(set + 1)}` : `match ${figure(set + 1)}, ${dealNoun} ${deal}`;
  const others = figure(othersScore, Number.isInteger(othersScore) ? 0 : 1);
  return `${capitalised(place)}, ${seatName(seat).toLowerCase()}: it scored ${score}, where the others scored ${others}.`;
}

export const costliestWords = ({ costliest }: Setback): string =>
  costliest
    ? `Costliest was move ${costliest.move}: ${costliest.words}.`
    : "The review marks none of its moves.";

export const faultNotes = ({ bots }: Summary): string[] =>
  byRank(bots).flatMap(({ name, disqualified, faultCauses }) => [
    ...(disqualified
      ? [`${name} is disqualified for passing ${FAULT_LIMIT}. Random moves were made for it.`]
      : []),
    ...faultCauses.map(
      ({ cause, count, first }) => `${name}: ${counted(count, `${cause} fault`)}. First: ${first}`,
    ),
  ]);
