import type { Move } from "../../machines/match/game.ts";
import { Referee } from "../../machines/match/referee.ts";
import { recordOf } from "../../machines/record/record.ts";
import type { Level } from "../../src/bots/bot.ts";
import { loadBot } from "../../src/bots/index.ts";
import { requestFor } from "../../src/bots/request.ts";
import { type GameId, loadGame } from "../../src/games/load.ts";
import { seeded } from "./ganderpoke-bots.ts";

const NAMES = ["Ada", "Ben", "Cy", "Dot"];

/** The record of some whole deals between built-in bots, and then some moves of the next. */
export async function playedRecord(
  id: GameId,
  levels: readonly Level[],
  { deals = 1, moves = -1, seed = 1, rules = {} } = {},
) {
  const game = await loadGame(id);
  const bots = await Promise.all(levels.map((level) => loadBot(id, level)));
  const random = seeded(seed);
  const referee = new Referee(game, { seed: seeded(-seed).getState() });
  referee.begin(NAMES.slice(0, levels.length), rules);
  const next = (): Move =>
    bots[referee.snapshot.context.turn]!(requestFor(game, referee.snapshot), random);

  for (let deal = 1; deal <= deals; deal++) {
    while (referee.snapshot.hasTag("awaitingMove")) referee.play(next());
    if (deal < deals || moves >= 0) referee.nextDeal();
  }
  for (let move = 0; move < moves; move++) referee.play(next());
  return recordOf(game, referee.snapshot.context);
}
