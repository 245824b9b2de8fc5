import { sortedNames, STANDARD_PACK } from "../cards/card.ts";
import { parseCard } from "../cards/notation.ts";
import type { Game, GameSnapshot, Move } from "../match/game.ts";
import { handToPlay, type HeartsContext, positionOf } from "./context.ts";
import { heartsMachine } from "./machine.ts";
import { narrate } from "./narration.ts";
import { explainRefusal } from "./refusals.ts";
import { type HeartsRules, rulesSchema, SEATS } from "./rules/options.ts";
import { legalPlays } from "./rules/play.ts";
import { namesIn, seatView } from "./seat-view.ts";
import { layOut } from "./updates.ts";
import type { HeartsView } from "./view.ts";

const isPassing = (snapshot: GameSnapshot<HeartsContext>): boolean =>
  snapshot.hasTag("simultaneous");

function legalMoves(snapshot: GameSnapshot<HeartsContext>): Move[] {
  const hand = handToPlay(snapshot.context);
  return namesIn(isPassing(snapshot) ? hand : legalPlays(hand, positionOf(snapshot.context)));
}

export const game: Game<HeartsContext, HeartsView, HeartsRules> = {
  id: "hearts",
  title: "Hearts",
  dealNoun: "hand",
  seats: SEATS,
  bestScore: "lowest",
  machine: heartsMachine,
  rulesSchema,
  pack: STANDARD_PACK,
  layOut,
  moves: sortedNames(STANDARD_PACK),
  parseMove: parseCard,
  moveEvent: (card, snapshot) => ({ type: isPassing(snapshot) ? "PASS" : "PLAY", card }),
  legalMoves,
  view: seatView,
  narrate,
  explainRefusal,
};
