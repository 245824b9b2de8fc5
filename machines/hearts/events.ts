import { type CardName, sortedNames, STANDARD_PACK } from "../cards/card.ts";
import type { MatchEvent, MoveKind } from "../match/game.ts";
import { handToPlay, type HeartsContext } from "./context.ts";
import { namesIn } from "./rules/card-set.ts";
import type { HeartsRules } from "./rules/options.ts";

export type HeartsEvent =
  | MatchEvent<HeartsRules>
  | { type: "CHOOSE"; card: CardName }
  | { type: "UNCHOOSE"; card: CardName }
  | { type: "CONFIRM" }
  /** Pass one card, with no confirming step: for bots and records. */
  | { type: "PASS"; card: CardName }
  | { type: "PLAY"; card: CardName }
  /** Have the rest of the hand played out, once no card left can change the score. */
  | { type: "FINISH_HAND" }
  /** The same, for a leader who must win every trick that is left. Only the leader can know of it. */
  | { type: "TAKE_REST" };

const aCardInHand = {
  field: "card",
  moves: sortedNames(STANDARD_PACK),
  worthAsking: (context: HeartsContext): CardName[] => namesIn(handToPlay(context)),
};

/** The events that a record holds and a bot sends. */
export const MOVE_KINDS: readonly MoveKind<HeartsContext>[] = [
  { type: "PASS", ...aCardInHand },
  { type: "PLAY", ...aCardInHand },
];
