import * as v from "valibot";
import type { AnyStateNode, StateValue } from "xstate";
import type { Card } from "../cards/card.ts";
import { randomFrom, shuffled } from "../cards/random.ts";
import type {
  Deal,
  GameBasics,
  GameSnapshot,
  MatchContext,
  Seat,
  SeatView,
  Viewer,
} from "./game.ts";

/** What a rematch starts from; the players, the rules and the seed carry over. */
export const clearedMatch = (): Omit<MatchContext, "players" | "rules" | "seed"> => ({
  presetPacks: [],
  earlierDeals: [],
  pack: [],
  moves: [],
  scores: [],
  winners: [],
  turn: 0,
});

/** Every deal so far, the present one last. */
export const dealsOf = ({ earlierDeals, pack, moves }: MatchContext<unknown>): readonly Deal[] =>
  pack.length > 0 ? [...earlierDeals, { pack, moves }] : earlierDeals;

/** Counts from 1. */
export const dealNumber = (context: MatchContext<unknown>): number =>
  context.earlierDeals.length + 1;

/** Files the last deal away and takes the next pack: a preset one if there is one, or a shuffle. */
export function nextPack(
  context: MatchContext<unknown>,
  cards: readonly Card[],
): Pick<MatchContext, "earlierDeals" | "pack" | "moves" | "seed"> {
  const earlierDeals = dealsOf(context);
  const random = randomFrom(context.seed);
  const pack = context.presetPacks[earlierDeals.length] ?? shuffled(cards, random);
  return { earlierDeals, pack, moves: [], seed: random.getState() };
}

export const totalsOf = ({ players, scores }: Pick<MatchContext, "players" | "scores">): number[] =>
  players.map((_player, seat) => scores.reduce((total, row) => total + row[seat]!, 0));

export const seatsWith = (values: readonly number[], wanted: number): Seat[] =>
  [...values.keys()].filter((seat) => values[seat] === wanted);

export const actingSeat = (snapshot: GameSnapshot): Seat | null =>
  snapshot.hasTag("awaitingMove") ? snapshot.context.turn : null;

/** The state that a match is resting in. */
export function innermostState(snapshot: GameSnapshot): AnyStateNode {
  const within = (node: AnyStateNode, value: StateValue | undefined): AnyStateNode => {
    if (typeof value === "string") return node.states[value]!;
    const [key] = Object.keys(value ?? {});
    return key === undefined ? node : within(node.states[key]!, value![key]);
  };
  return within(snapshot.machine.root, snapshot.value);
}

/** The part of a view that is the same in every game. */
export function matchView(snapshot: GameSnapshot, viewer: Viewer): Omit<SeatView, "hand"> {
  const { context } = snapshot;
  return {
    seat: typeof viewer === "number" ? viewer : null,
    deal: dealNumber(context),
    toAct: actingSeat(snapshot),
    scores: context.scores,
    totals: totalsOf(context),
    winners: context.winners,
  };
}

/** A rule that takes a whole number, with one message for every way to get it wrong. */
export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export const yesOrNo: v.GenericSchema<boolean> = v.boolean("must be true or false");

export const oneOf = <const Word extends string>(words: readonly Word[]): v.GenericSchema<Word> =>
  v.picklist(words, `must be ${words.map((word) => `"${word}"`).join(" or ")}`);

/** Why a match cannot begin with these players and rules, or undefined if it can. */
export function optionsProblem(
  { seats, rulesSchema }: Pick<GameBasics, "seats" | "rulesSchema">,
  { players, rules }: { players: readonly string[]; rules: unknown },
): string | undefined {
  if (!Array.isArray(players)) return "The players must be a list of names";
  if (players.length < seats.min || players.length > seats.max) {
    const range = seats.min === seats.max ? seats.min : `${seats.min} to ${seats.max}`;
    return `The game takes ${range} players, not ${players.length}`;
  }
  const issue = v.safeParse(rulesSchema, rules).issues?.[0];
  if (!issue) return undefined;
  if (!issue.path) return "The rules must be an object";
  const rule = JSON.stringify(issue.path[0].key);
  if (issue.type !== "strict_object") return `The rule ${rule} ${issue.message}`;
  return `There is no rule ${rule}. The rules are ${Object.keys(v.parse(rulesSchema, {})).join(", ")}`;
}
