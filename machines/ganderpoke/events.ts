import { type CardName, sortedNames } from "../cards/card.ts";
import type { MatchEvent, MoveKind } from "../match/game.ts";
import { type GanderpokeContext, handToPlay } from "./context.ts";
import type { GanderpokeRules } from "./rules/options.ts";
import { type CellName, CELLS, PACK } from "./rules/square.ts";

export type GanderpokeEvent =
  | MatchEvent<GanderpokeRules>
  | { type: "TAKE"; cell: CellName }
  | { type: "PUT_BACK" }
  | { type: "CHOOSE"; card: CardName }
  | { type: "CANCEL" }
  | { type: "CONFIRM" }
  | { type: "END_TURN" }
  /** Choose, confirm and end the turn at once: for quick play, bots and records. */
  | { type: "PLACE"; card: CardName };

/** The events that a record holds and a bot sends. */
export const MOVE_KINDS: readonly MoveKind<GanderpokeContext>[] = [
  { type: "TAKE", field: "cell", moves: CELLS },
  {
    type: "PLACE",
    field: "card",
    moves: sortedNames(PACK),
    worthAsking: (context) => sortedNames(handToPlay(context)),
  },
];
