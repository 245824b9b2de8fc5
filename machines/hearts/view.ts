import { type CardName, nameOf, sortedNames } from "../cards/card.ts";
import type { GameSnapshot, Move, Seat, SeatView, Viewer } from "../match/game.ts";
import { matchView, movesSeen } from "../match/match.ts";
import type { HeartsContext, TakenTrick, TrickView } from "./context.ts";
import { namesIn, sizeOf } from "./rules/card-set.ts";
import { giverTo } from "./rules/deal.ts";
import type { Direction } from "./rules/options.ts";
import { pointsWithRemainder } from "./updates.ts";

export interface HeartsView extends SeatView {
  readonly phase: "passing" | "playing" | "trickTaken" | "scored";
  readonly direction: Direction;
  readonly handSizes: readonly number[];
  /** The cards that this seat has chosen to pass, and has not yet confirmed. */
  readonly chosen: readonly CardName[];
  /** The cards that this seat has passed. They have left `hand`. */
  readonly passed: readonly CardName[];
  /** The cards passed to this seat; empty until everyone has passed. */
  readonly received: readonly CardName[];
  /** The trick being played. */
  readonly trick: TrickView;
  /** The finished tricks, in order. */
  readonly tricks: readonly TakenTrick[];
  /** The hand's moves so far, with null for a card that another seat passed. */
  readonly moves: readonly (Move | null)[];
  readonly remainderSize: number;
  /** Null, except to the winner of the first trick and once the hand is scored. */
  readonly remainder: readonly CardName[] | null;
  /** The points that each seat has taken in this hand, leaving out a remainder that is unseen. */
  readonly points: readonly number[];
  /** Whether the restriction on leading penalty cards has been lifted. */
  readonly broken: boolean;
  /** Whether FINISH_HAND is on offer: everyone has seen every point taken. */
  readonly mayFinish: boolean;
  /** The seat that shot the moon, once the hand is scored. */
  readonly shooter: Seat | null;
  /** Every seat's cards, for a viewer who is entitled to them all. */
  readonly exposed: {
    readonly hands: readonly (readonly CardName[])[];
    readonly passes: readonly (readonly CardName[])[];
  } | null;
}

function phaseOf(snapshot: GameSnapshot<HeartsContext>): HeartsView["phase"] {
  if (snapshot.hasTag("simultaneous")) return "passing";
  if (snapshot.hasTag("pause")) return "trickTaken";
  return snapshot.hasTag("dealOver") ? "scored" : "playing";
}

function movesSeenBy(viewer: Viewer, context: HeartsContext): (Move | null)[] {
  const moved: { card: CardName; isSeen: boolean }[] = [];
  for (const [giver, pass] of context.passes.entries()) {
    const isSeen = viewer === giver || viewer === "all";
    for (const card of pass) moved.push({ card: nameOf(card), isSeen });
  }
  for (const { cards } of [...context.tricks, context.trick])
    for (const card of cards) moved.push({ card, isSeen: true });
  return movesSeen(context.moves, moved);
}

export function seatView(snapshot: GameSnapshot<HeartsContext>, viewer: Viewer): HeartsView {
  const { context } = snapshot;
  const { hands, passes, direction, remainder, turn } = context;
  const phase = phaseOf(snapshot);
  const seat = typeof viewer === "number" && viewer < hands.length ? viewer : null;
  const seesRemainder = viewer === context.remainderTaker || viewer === "all";
  const hasReceived = seat !== null && phase !== "passing";

  return Object.assign(matchView(snapshot, viewer), {
    phase,
    direction,
    hand: seat === null ? [] : namesIn(hands[seat]!),
    handSizes: hands.map(sizeOf),
    chosen: viewer === turn || viewer === "all" ? context.chosen.map(nameOf) : [],
    passed: seat === null ? [] : sortedNames(passes[seat]!),
    // Sorted, because the order in which they were chosen is the giver's secret.
    received: hasReceived ? sortedNames(passes[giverTo(seat, direction, hands.length)]!) : [],
    trick: context.trick,
    tricks: context.tricks,
    moves: movesSeenBy(viewer, context),
    remainderSize: remainder.length,
    remainder: seesRemainder || phase === "scored" ? sortedNames(remainder) : null,
    points: seesRemainder && phase !== "scored" ? pointsWithRemainder(context) : context.points,
    broken: context.broken,
    mayFinish: snapshot.can({ type: "FINISH_HAND" }),
    shooter: context.shooter,
    exposed:
      viewer === "all" ? { hands: hands.map(namesIn), passes: passes.map(sortedNames) } : null,
  });
}

/** A card that the seat passed counts again when it is played, since that says what else its holder has. */
export const cardsSeen = ({ hand, passed, remainder, tricks, trick }: HeartsView): number =>
  [hand, passed, remainder ?? [], ...[...tricks, trick].map(({ cards }) => cards)].flat().length;
