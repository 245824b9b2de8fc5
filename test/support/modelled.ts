import { Referee } from "../../machines/match/referee.ts";
import { requestFor } from "../../src/bots/request.ts";
import { seeded } from "./ganderpoke-bots.ts";
import { NAMES } from "./hearts.ts";

/** Plays a deal on the machine and a naive model together, and stops before each move. */
export function* positionsOf<Request>(game, model, { seats, rules, seed, choose }) {
  const referee = new Referee(game, { seed: seeded(-seed).getState() }, ({ event, after }) => {
    const refusal = model.send(event, after.context.pack);
    if (refusal) throw new Error(refusal);
  });
  referee.begin(NAMES.slice(0, seats), rules);
  while (referee.snapshot.hasTag("awaitingMove")) {
    const request = requestFor(game, referee.snapshot) as Request;
    const move = choose(request);
    yield { model, request, move };
    referee.play(move);
  }
}
