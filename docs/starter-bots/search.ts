// gander arena hearts --bot ./search.ts --bot easy --deals 20
// It tries each move in a few imagined positions, and lets `medium` play out the deal.
import type { BotRequest } from "gander";
import {
  Imagination,
  loadBot,
  loadGame,
  loadImagine,
  randomFrom,
  Referee,
  requestFor,
  seedFrom,
} from "gander";

const POSITIONS = 8;

export default async function move(request: BotRequest): Promise<string> {
  const { game: id, seat, view, legal } = request;
  if (legal.length === 1) return legal[0]!;
  const game = await loadGame(id);
  const medium = await loadBot(id, "medium");
  // The same request always gets the same answer, so that a seeded run can be repeated.
  const random = randomFrom(seedFrom(JSON.stringify(view)));
  const imagination = new Imagination(game, await loadImagine(id), request, random);

  function worthOf(referee: Referee, candidate: string): number {
    referee.play(candidate);
    while (!referee.snapshot.hasTag("dealOver")) {
      referee.play(medium(requestFor(game, referee.snapshot), random));
    }
    const score = referee.snapshot.context.scores.at(-1)![seat]!;
    return game.bestScore === "highest" ? score : -score;
  }

  // The move that `medium` likes comes first, and so wins a tie.
  const totals = new Map([medium(request, random), ...legal].map((candidate) => [candidate, 0]));
  for (let count = 0; count < POSITIONS; count++) {
    const position = imagination.position();
    if (!position) continue;
    for (const [candidate, total] of totals) {
      totals.set(candidate, total + worthOf(new Referee(game, position), candidate));
    }
  }
  return [...totals].sort(([, a], [, b]) => b - a)[0]![0];
}
