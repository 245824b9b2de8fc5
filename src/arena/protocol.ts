import * as v from "valibot";
import type { Game, Move } from "../../machines/match/game.ts";
import type { BotRequest } from "../bots/bot.ts";
import { BotFault } from "./faults.ts";

const PROTOCOL = 1;
export const MAX_REPLY_LENGTH = 65_536;

const replySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: v.number(), move: v.string() }),
);

/** Something that a bot wrote, short enough to sit in a message. */
export const excerpt = (text: string): string =>
  `“${text.length > 80 ? `${text.slice(0, 80)}…` : text}”`;

export const writeRequest = (id: number, request: BotRequest): string =>
  JSON.stringify({ protocol: PROTOCOL, id, ...request });

/** The legal move in a line from a bot. Anything else throws a `BotFault`. */
export function readReply(
  game: Pick<Game, "parseMove">,
  line: string,
  id: number,
  legal: readonly Move[],
): Move {
  const reply = v.safeParse(replySchema, line.trim());
  if (!reply.success) {
    const wanted = JSON.stringify({ id, move: legal[0] });
    throw new BotFault(
      "rubbish",
      `It wrote ${excerpt(line)} in place of a reply such as ${wanted}`,
    );
  }
  if (reply.output.id !== id) {
    throw new BotFault("rubbish", `It answered request ${id} with the id ${reply.output.id}`);
  }
  const move = game.parseMove(reply.output.move.trim());
  if (move !== undefined && legal.includes(move)) return move;
  const played = excerpt(reply.output.move);
  throw new BotFault("illegal", `It played ${played} when the legal moves were ${legal.join(" ")}`);
}
