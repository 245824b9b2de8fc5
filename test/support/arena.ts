import { Director } from "../../src/arena/director.ts";
import { checkPlan, readEntrants } from "../../src/arena/plan.ts";
import { playSets } from "../../src/arena/schedule.ts";
import { Tally } from "../../src/arena/tally.ts";
import { loadGame } from "../../src/games/load.ts";

export async function planOf(id, entries: string[], changes = {}) {
  const game = await loadGame(id);
  const usual = { seats: game.seats.usual, rules: {}, unit: "deals", sets: 4, seed: "test" };
  return checkPlan(game, { game: id, bots: readEntrants(entries), ...usual, ...changes });
}

/** Runs a tournament of built-in bots in this thread. */
export async function runPlan(plan, withRecords = true, workers?) {
  const tally = await Tally.of(plan);
  const sets = [];
  await playSets({
    start: 0,
    end: plan.sets,
    workers: workers ?? [await Director.of(plan)],
    withRecords,
    tally,
    onSet: (played) => sets.push(played),
  });
  const records = sets.flatMap(({ games }) => games.map(({ record }) => record));
  return { sets, records, summary: tally.summary() };
}
