import type { Step } from "../../machines/match/step.ts";
import type { GameUi } from "../ui/board.ts";
import { type Note, WIN_NOTES } from "../ui/sound.ts";

/** What a step sounds like. Anyone in the room can hear, so it follows from the public view alone. */
export function notesOf(
  { game, cues = [] }: Pick<GameUi, "game" | "cues">,
  { before, after }: Pick<Step, "before" | "after">,
  bots: readonly (string | null)[],
): Note[] {
  if (before.context.pack.length === 0 || after.context.pack !== before.context.pack) return [];
  const [from, to] = [game.view(before, "public"), game.view(after, "public")];
  const hasPersonWon = from.winners.length === 0 && to.winners.some((seat) => !bots[seat]);
  return [
    ...cues.flatMap(({ count, notes }) => (count(to) > count(from) ? notes : [])),
    ...(hasPersonWon ? WIN_NOTES : []),
  ];
}
