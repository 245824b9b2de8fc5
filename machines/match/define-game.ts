import { isCardName } from "../cards/card.ts";
import type { Game, GameDefinition, SeatView } from "./game.ts";
import { ruleFieldsOf } from "./house-rules.ts";
import { movesOf } from "./moves.ts";

const NEEDED = [
  "id",
  "title",
  "dealNoun",
  "seats",
  "bestScore",
  "rulesSchema",
  "pack",
  "moveKinds",
  "machine",
  "layOut",
  "view",
] as const satisfies readonly (keyof GameDefinition)[];

const cardsNamedIn = (view: SeatView): number =>
  new Set(JSON.stringify(view).split('"').filter(isCardName)).size;

/** Completes a game with all that follows from its chart. `npm start` checks no types, so this checks its parts. */
export function defineGame<Context, View extends SeatView, Rules extends object>(
  definition: GameDefinition<Context, View, Rules>,
): Game<Context, View, Rules> {
  const missing = NEEDED.find((part) => !definition[part]);
  if (missing) throw new Error(`The game ${definition.id ?? definition.title} has no "${missing}"`);
  return {
    cardsSeen: cardsNamedIn,
    narrate: () => [],
    explainRefusal: (reason) => reason,
    ...definition,
    ...movesOf(definition.moveKinds),
    ruleFields: ruleFieldsOf(definition.id, definition.rulesSchema),
  };
}
