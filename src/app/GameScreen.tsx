import { type ReactNode, useMemo } from "react";
import type { BoardProps } from "../ui/board.ts";
import { Prompt } from "./Prompt.tsx";
import { type Scene, sightOf } from "./sight.ts";

type GameScreenProps = Scene &
  Partial<Pick<BoardProps, "bots" | "prompt" | "cover" | "ending" | "hinted">>;

/** Draws any moment of a game as the viewer may see it. It fills its parent, which needs a height. */
export function GameScreen(props: GameScreenProps): ReactNode {
  const { ui, match, viewer, act, refusal, ...rest } = props;
  const sight = useMemo(
    () => sightOf({ ui, match, viewer, act, refusal }),
    [ui, match, viewer, act, refusal],
  );
  const defaults = {
    bots: [],
    prompt: <Prompt {...props} />,
    cover: null,
    ending: null,
    hinted: [],
  };
  return (
    <div className="game-screen felt">
      <ui.Board {...defaults} {...rest} {...sight} />
    </div>
  );
}
