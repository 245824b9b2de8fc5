import type { Game } from "../../../machines/match/game.ts";
import { capitalised } from "../../../machines/words.ts";
import type { GameUi } from "../board.ts";
import { PlainBoard } from "./PlainBoard.tsx";

/** The screens of a game that brings none, made from its chart and its view. */
export const plainUi = (game: Game): GameUi => ({
  game,
  Board: (props) => <PlainBoard game={game} {...props} />,
  promptFor: () => undefined,
  HowToPlay: () => <p>{game.machine.root.description}</p>,
  progress: (deal) => `${capitalised(game.dealNoun)} ${deal}`,
  usualBots: Array.from({ length: game.seats.usual }, (_bot, seat) => (seat ? "random" : null)),
});
