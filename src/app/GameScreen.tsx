import type { ReactNode } from "react";
import type { GameEvent, GameSnapshot, Viewer } from "../../machines/match/game.ts";
import { actingSeat, innermostState } from "../../machines/match/match.ts";
import { capitalised } from "../../machines/words.ts";
import { Button, Icon } from "../statecharts/controls/Button.tsx";
import type { BoardProps, GameUi, PromptLine, SeatProps } from "../ui/board.ts";

interface GameScreenProps extends Partial<
  Pick<BoardProps, "act" | "refusal" | "bots" | "cover" | "ending" | "hinted">
> {
  readonly ui: GameUi;
  /** A snapshot of a match that has been dealt. */
  readonly match: GameSnapshot;
  readonly viewer: Viewer;
  /** Narrows what is offered, as a guided round does. It cannot add to what the machine allows. */
  readonly allows?: (event: GameEvent) => boolean;
  /** Stands in for the game's own prompt. */
  readonly line?: PromptLine | undefined;
}

function seatProps(props: GameScreenProps): SeatProps {
  const { ui, match, viewer, act, refusal, allows } = props;
  const { game } = ui;
  const mayAct = Boolean(act) && actingSeat(match) === viewer;
  const legal = mayAct ? game.legalMoves(match) : [];
  return {
    view: game.view(match, viewer),
    rules: match.context.rules,
    players: match.context.players,
    act: mayAct ? act! : null,
    can: (event) => mayAct && match.can(event) && (allows?.(event) ?? true),
    legal: allows ? legal.filter((move) => allows(game.moveEvent(move, match))) : legal,
    state: mayAct ? innermostState(match).key : null,
    refusal: refusal ?? null,
  };
}

function promptLine({ ui, match }: GameScreenProps, offered: SeatProps): PromptLine {
  if (match.hasTag("dealOver")) return { text: `The ${ui.game.dealNoun} is over.` };
  const own = ui.promptFor(offered);
  if (own) return own;
  if (offered.refusal) return { text: `${offered.refusal}.`, isWarning: true };
  const { toAct } = offered.view;
  if (toAct !== null && !offered.act) return { text: `${offered.players[toAct]} is to play.` };
  return { text: innermostState(match).description ?? "" };
}

/** Draws any moment of a game as the viewer may see it. It fills its parent, which needs a height. */
export function GameScreen(props: GameScreenProps): ReactNode {
  const { ui, bots = [], cover = null, ending = null, hinted = [] } = props;
  const offered = seatProps(props);
  const { text, isWarning } = props.line ?? promptLine(props, offered);
  // A move that is one word has no card or place to click.
  const words = ui.game.moveKinds.filter(({ field, type }) => !field && offered.can({ type }));
  const prompt = (
    <>
      {/* The cover says who is next, and the prompt is then only for a screen reader. */}
      <p className={cover ? "visually-hidden" : "prompt"} role="status" data-warning={isWarning}>
        {isWarning && <Icon name="warning" />}
        {text}
      </p>
      {words.map(({ type, moves }) => (
        <Button key={type} onClick={() => offered.act!({ type })}>
          {capitalised(moves[0]!)}
        </Button>
      ))}
    </>
  );
  return (
    <div className="game-screen felt">
      <ui.Board {...offered} {...{ bots, prompt, cover, ending, hinted }} />
    </div>
  );
}
