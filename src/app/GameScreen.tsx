import { type ReactNode, useMemo } from "react";
import type { GameSnapshot, Viewer } from "../../machines/game.ts";
import { actingSeat } from "../../machines/match.ts";
import type { BoardProps, GameUi } from "../ui/board.ts";

interface GameScreenProps extends Partial<
  Pick<BoardProps, "bots" | "act" | "refusal" | "cover" | "ending" | "hinted">
> {
  readonly ui: GameUi;
  /** A snapshot of a match that has been dealt. */
  readonly match: GameSnapshot;
  readonly viewer: Viewer;
}

/** Draws any moment of a game as the viewer may see it. It fills its parent, which needs a height. */
export function GameScreen({ ui, match, viewer, act = null, ...rest }: GameScreenProps): ReactNode {
  const { game, Board } = ui;
  const view = useMemo(() => game.view(match, viewer), [game, match, viewer]);
  const { players, rules } = match.context;
  const legal = act && actingSeat(match) === viewer ? game.legalMoves(match) : [];
  const defaults = { bots: [], refusal: null, cover: null, ending: null, hinted: [] };
  return (
    <div className="game-screen felt">
      <Board {...defaults} {...rest} {...{ view, rules, players, act, legal }} />
    </div>
  );
}
