import * as v from "valibot";
import {
  assertEvent,
  assign,
  type EventObject,
  type MetaObject,
  setup,
  type SetupReturn,
} from "xstate";
import type { GameBasics, MatchContext, MatchEvent, MatchInput, MatchTag } from "./game.ts";
import { optionsProblem } from "./house-rules.ts";
import { clearedMatch, nextPack, seatsWith, totalsOf } from "./match.ts";
import { moveIn } from "./moves.ts";

type CommonAction =
  | "recordOptions"
  | "clearMatch"
  | "shufflePack"
  | "recordMove"
  | "passTurn"
  | "awardMatchOnTotals";

type MatchSetup<Context extends MatchContext, OwnEvent extends EventObject> = SetupReturn<
  Context,
  MatchEvent<Context["rules"]> | OwnEvent,
  {},
  {},
  Record<CommonAction, undefined>,
  { areOptionsValid: unknown },
  never,
  MatchTag,
  MatchInput,
  undefined,
  EventObject,
  MetaObject
>;

/** The events, guards and actions that all games share. A game adds its own with `extend`. */
export function matchSetup<Context extends MatchContext, OwnEvent extends EventObject>(
  basics: GameBasics<Context, Context["rules"]>,
): MatchSetup<Context, OwnEvent> {
  const { rulesSchema, pack, emptyDeal, moveKinds, bestScore } = basics;
  const common: MatchSetup<MatchContext, never> = setup({
    types: {} as {
      context: MatchContext;
      events: MatchEvent;
      input: MatchInput;
      tags: MatchTag;
      output: undefined;
    },
    guards: {
      areOptionsValid: ({ event }) => event.type === "BEGIN" && !optionsProblem(basics, event),
    },
    actions: {
      recordOptions: assign(({ event }) => {
        assertEvent(event, "BEGIN");
        return { players: event.players, rules: v.parse(rulesSchema, event.rules) };
      }),
      clearMatch: assign(() => ({ ...clearedMatch(), ...emptyDeal })),
      shufflePack: assign(({ context }) => ({ ...nextPack(context, pack), ...emptyDeal })),
      recordMove: assign({
        moves: ({ context, event }) => [...context.moves, moveIn(event, moveKinds)],
      }),
      passTurn: assign({ turn: ({ context }) => (context.turn + 1) % context.players.length }),
      awardMatchOnTotals: assign(({ context }) => {
        const totals = totalsOf(context);
        const best = bestScore === "highest" ? Math.max(...totals) : Math.min(...totals);
        return { winners: seatsWith(totals, best) };
      }),
    },
  });
  // XState cannot infer from a generic context, and these touch only the part that all share.
  return common as unknown as MatchSetup<Context, OwnEvent>;
}

/** A game machine's `context`: a match that has not begun. */
export const newMatch =
  <Context extends MatchContext>({
    rulesSchema,
    emptyDeal,
  }: GameBasics<Context, Context["rules"]>) =>
  ({ input }: { input: MatchInput }): Context =>
    ({
      ...clearedMatch(),
      players: [],
      rules: v.parse(rulesSchema, {}),
      seed: input.seed,
      presetPacks: input.packs ?? [],
      ...emptyDeal,
    }) as unknown as Context;
