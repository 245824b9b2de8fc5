import { type CardName, nameOf, sortedNames } from "../cards/card.ts";
import type { GameSnapshot, Viewer } from "../match/game.ts";
import { matchView } from "../match/match.ts";
import type { HeartsContext } from "./context.ts";
import { areAllPointsTaken } from "./guards.ts";
import { type Cards, cardsIn, sizeOf } from "./rules/card-set.ts";
import { giverTo } from "./rules/deal.ts";
import { pointsWithRemainder } from "./updates.ts";
import type { HeartsView } from "./view.ts";

export const namesIn = (cards: Cards): CardName[] => cardsIn(cards).map(nameOf);

function phaseOf(snapshot: GameSnapshot<HeartsContext>): HeartsView["phase"] {
  if (snapshot.hasTag("simultaneous")) return "passing";
  if (snapshot.hasTag("pause")) return "trickTaken";
  return snapshot.hasTag("dealOver") ? "scored" : "playing";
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
    remainderSize: remainder.length,
    remainder: seesRemainder || phase === "scored" ? sortedNames(remainder) : null,
    points: seesRemainder && phase !== "scored" ? pointsWithRemainder(context) : context.points,
    broken: context.broken,
    mayFinish: phase === "playing" && areAllPointsTaken({ context }),
    shooter: context.shooter,
    exposed:
      viewer === "all" ? { hands: hands.map(namesIn), passes: passes.map(sortedNames) } : null,
  });
}
