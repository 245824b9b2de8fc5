import type { GameSnapshot, Viewer } from "../../machines/match/game.ts";
import { actingSeat } from "../../machines/match/match.ts";
import { viewerOf } from "../../machines/table/context.ts";
import type { GameUi, Sight } from "../ui/board.ts";
import type { Session, TableSnapshot } from "./session.ts";

/** A moment of a game, and who is looking. */
export interface Scene extends Partial<Pick<Sight, "act" | "refusal">> {
  readonly ui: GameUi;
  /** A snapshot of a match that has been dealt. */
  readonly match: GameSnapshot;
  readonly viewer: Viewer;
}

export const sceneAt = ({ ui, act }: Session, snapshot: TableSnapshot): Scene => ({
  ui,
  match: snapshot.context.match,
  viewer: viewerOf(snapshot.context),
  act: snapshot.matches("personTurn") ? act : null,
  refusal: snapshot.context.refusal,
});

export function sightOf({ ui: { game }, match, viewer, act = null, refusal = null }: Scene): Sight {
  const { players, rules } = match.context;
  const legal = act && actingSeat(match) === viewer ? game.legalMoves(match) : [];
  return { view: game.view(match, viewer), rules, players, act, legal, refusal };
}
