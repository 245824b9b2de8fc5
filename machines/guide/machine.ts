import { assign, setup } from "xstate";
import { itemsOf } from "../cards/notation.ts";
import type { Game, GameEvent, GameSnapshot, Move } from "../match/game.ts";
import { step } from "../match/step.ts";
import { FORMAT } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import { type GuidedRound, type Lesson, scriptOf } from "./lessons.ts";

export interface GuideInput {
  readonly game: Game;
  readonly round: GuidedRound;
}

export interface GuideContext extends GuideInput {
  /** The snapshot of the game's own machine, which judges every move as at any table. */
  readonly match: GameSnapshot;
  /** An index into the round's lessons. */
  readonly lesson: number;
  readonly refusal: string | null;
}

export type GuideEvent = { type: "ACT"; event: GameEvent } | { type: "NEXT" };

/** A turn or two is played slowly enough to follow. A longer run is only being skipped. */
const BEAT_MS = { following: 800, skipping: 110 };
const MOST_MOVES_FOLLOWED = 4;

export const lessonOf = ({ round, lesson }: GuideContext): Lesson => round.lessons[lesson]!;

/** The moves that are still to be made in this lesson. */
export const movesLeft = ({ round, lesson, match }: GuideContext): Move[] =>
  scriptOf(round.lessons.slice(0, lesson + 1)).slice(match.context.moves.length);

/** Whether the event names a card or place other than the one that the lesson asks for. */
export const straysFromLesson = (context: GuideContext, event: GameEvent): boolean =>
  context.game.moveKinds.some(
    ({ field }) => field && field in event && event[field] !== movesLeft(context)[0],
  );

function told({ game, match }: GuideContext, event: GameEvent): Partial<GuideContext> {
  const { after, refusal } = step(game, match, event);
  return { match: after, refusal };
}

function scriptedEvent(context: GuideContext): GameEvent {
  const { game, match } = context;
  return match.hasTag("pause")
    ? { type: "CONTINUE" }
    : game.moveEvent(movesLeft(context)[0]!, match);
}

/** Leads a learner through a chosen deal. Nothing of it is saved. */
export const guideMachine = setup({
  types: {} as { context: GuideContext; events: GuideEvent; input: GuideInput },
  guards: {
    isGuideToMove: ({ context }) =>
      context.match.hasTag("pause") ||
      movesLeft(context).length > itemsOf(lessonOf(context).play ?? "").length,
    isLearnerToMove: ({ context }) =>
      movesLeft(context).length > 0 || context.match.hasTag("midMove"),
    isLastLesson: ({ context }) => context.lesson === context.round.lessons.length - 1,
    isOnlyRead: ({ context }) => !lessonOf(context).play,
    straysFromLesson: ({ context, event }) =>
      event.type === "ACT" && straysFromLesson(context, event.event),
  },
  actions: {
    tellGame: assign(({ context }, event: GameEvent) => told(context, event)),
    pointBack: assign({ refusal: "In this round, play the card that is pointed out" }),
    turnPage: assign({ lesson: ({ context }) => context.lesson + 1 }),
  },
  delays: {
    beat: ({ context }) =>
      itemsOf(lessonOf(context).watch ?? "").length > MOST_MOVES_FOLLOWED
        ? BEAT_MS.skipping
        : BEAT_MS.following,
  },
}).createMachine({
  id: "guide",
  description: "A guided first round.",
  meta: {
    guards: {
      isGuideToMove: "the guide is to move",
      isLearnerToMove: "the learner is to move",
      isLastLesson: "it is the last lesson",
      isOnlyRead: "the lesson asks for no move",
      straysFromLesson: "it is not the lesson's move",
    },
  },
  context: ({ input: { game, round } }) => {
    const { players, rules, deal } = round;
    const match = replay(game, { format: FORMAT, game: game.id, players, rules, deals: [deal] });
    return { game, round, match, lesson: 0, refusal: null };
  },
  initial: "whatIsNext",
  states: {
    whatIsNext: {
      description: "See how far the lesson has come.",
      always: [
        { guard: "isGuideToMove", target: "watching" },
        { guard: "isLearnerToMove", target: "playing" },
        { guard: "isLastLesson", target: "finished" },
        { guard: "isOnlyRead", target: "reading" },
        { actions: "turnPage", description: "begin the next lesson" },
      ],
    },
    watching: {
      description: "The guide makes a move, after a beat.",
      after: {
        beat: {
          target: "whatIsNext",
          actions: { type: "tellGame", params: ({ context }) => scriptedEvent(context) },
        },
      },
    },
    playing: {
      description: "The learner makes the lesson's moves.",
      on: {
        ACT: [
          { guard: "straysFromLesson", actions: "pointBack" },
          {
            target: "whatIsNext",
            actions: { type: "tellGame", params: ({ event }) => event.event },
          },
        ],
      },
    },
    reading: {
      description: "The learner reads, and goes on when ready.",
      on: { NEXT: { target: "whatIsNext", actions: "turnPage" } },
    },
    finished: { description: "Offer a real game.", type: "final" },
  },
});
