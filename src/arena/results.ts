import * as v from "valibot";
import type { GameRecord } from "../../machines/record/record.ts";
import type { GameMeasures } from "../games/measures.ts";
import { CAUSES, FAULT_RATE, FREE_FAULTS } from "./faults.ts";
import type { Plan } from "./plan.ts";

/** A win is worth this much, so that up to six seats can share it in whole numbers. */
export const WHOLE_WIN = 60;

const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));

/** Only its outline is checked here. The rest is checked when it is replayed. */
const record = v.custom<GameRecord>((json) =>
  v.is(v.object({ players: v.array(v.string()) }), json),
);

/** Where a bot did worst against the same cards in other hands. `deal` counts from 1. */
const worstDealSchema = v.object({
  leg: count,
  deal: count,
  seat: count,
  score: whole,
  /** The mean of the other bots in that seat. */
  othersScore: v.number(),
  record,
});

/** What a playtest's set showed of one variant. */
const variantResultSchema = v.object({
  /** How the deal began, in the order of the game's `splits`. */
  groups: v.array(v.string()),
  /** In the order of `gaugesOf`. */
  readings: v.array(v.tuple([v.number(), v.number()])),
  taken: v.record(v.string(), count),
  examples: v.record(v.string(), v.object({ record, step: count, deal: count, move: count })),
});

/** One bot's totals over every seat that it held in a set. */
const botResultSchema = v.object({
  games: v.pipe(count, v.minValue(1)),
  deals: v.pipe(count, v.minValue(1)),
  points: whole,
  wins: count,
  /** In the order of the game's `ofSeat`. */
  measures: v.array(whole),
  /** How many deals ended in each score. */
  scores: v.record(v.pipe(v.string(), v.regex(/^-?\d{1,4}$/)), count),
  moves: count,
  timedMoves: count,
  thinkMs: v.number(),
  slowestMs: v.number(),
  /** The first of each cause is described. */
  faults: v.array(v.object({ cause: v.picklist(CAUSES), count, first: v.string() })),
  /** Whether it passed the limit on faults within this one set. */
  disqualified: v.boolean(),
  worst: v.optional(worstDealSchema),
});

export const setResultSchema = v.object({
  set: count,
  deals: v.pipe(count, v.minValue(1)),
  /** In the order of the game's `ofTable`. */
  measures: v.array(whole),
  bots: v.array(botResultSchema),
  variants: v.optional(v.array(variantResultSchema)),
});

export type BotResult = v.InferOutput<typeof botResultSchema>;
export type WorstDeal = v.InferOutput<typeof worstDealSchema>;
export type VariantResult = v.InferOutput<typeof variantResultSchema>;
export type FaultCount = BotResult["faults"][number];
export type SetResult = v.InferOutput<typeof setResultSchema>;

export const blankBotResult = ({ ofSeat }: GameMeasures): BotResult => ({
  games: 0,
  deals: 0,
  points: 0,
  wins: 0,
  measures: ofSeat.map(() => 0),
  scores: {},
  moves: 0,
  timedMoves: 0,
  thinkMs: 0,
  slowestMs: 0,
  faults: [],
  disqualified: false,
});

export const blankSetResult = (plan: Plan, measures: GameMeasures, set: number): SetResult => ({
  set,
  deals: 0,
  measures: measures.ofTable.map(() => 0),
  bots: plan.bots.map(() => blankBotResult(measures)),
});

export function addFaults(faults: FaultCount[], more: FaultCount): void {
  const known = faults.find(({ cause }) => cause === more.cause);
  if (known) known.count += more.count;
  else faults.push({ ...more });
}

export const countFaults = (faults: readonly FaultCount[]): number =>
  faults.reduce((total, fault) => total + fault.count, 0);

export const isOverFaultLimit = ({ faults, moves }: BotResult): boolean =>
  countFaults(faults) > FREE_FAULTS + FAULT_RATE * moves;
