// Think times for each level, and the work of reviewing a deal: npx tsx test/bench/bots.ts [DEALS]
import { max, mean } from "d3-array";
import { randomFrom } from "../../machines/cards/random.ts";
import { ADVICE_SEED } from "../../src/bots/bot.ts";
import { requestFor } from "../../src/bots/request.ts";
import { GAME_IDS, loadBots, loadGame } from "../../src/games/load.ts";
import { finishedDeals } from "../../src/review/decisions.ts";
import { playedRecord } from "../support/played.ts";
import { milliseconds, report } from "./figures.ts";

const DEALS = Number(process.argv[2] ?? 5);

/** Processor time, so that other programs hardly change the figures. */
function msOf(work: () => unknown): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

const summary = (times: readonly number[]) =>
  `${milliseconds(mean(times)!)} (most ${milliseconds(max(times)!)})`;

for (const id of GAME_IDS) {
  const [game, bots] = await Promise.all([loadGame(id), loadBots(id)]);
  const levels = Array(game.seats.usual).fill("medium");
  const records = await Promise.all(
    Array.from({ length: DEALS }, (_none, seed) => playedRecord(id, levels, { seed })),
  );

  // Reviews come first, while the code is as cold as it is in a page.
  const review = (record: (typeof records)[number]) =>
    finishedDeals(game, record)[0]!.decisions.map(({ before, played }) =>
      bots.appraise(requestFor(game, before), played, randomFrom(ADVICE_SEED)),
    );
  report(
    `Reviewing a ${game.dealNoun} of ${game.title}, every seat`,
    summary(records.map((record) => msOf(() => review(record)))),
    "within 5 s",
  );

  const requests = records
    .flatMap((record) => finishedDeals(game, record)[0]!.decisions)
    .map(({ before }) => requestFor(game, before));
  const random = randomFrom(ADVICE_SEED);
  const reasoned = requests.filter((request) => bots.advise(request, random).reasons.length > 0);
  report(
    `Hints at ${game.title} with a reason about the cards`,
    `${reasoned.length} of ${requests.length}`,
  );
  for (const level of ["easy", "medium", "hard", "expert"] as const) {
    report(
      `A decision by ${level} at ${game.title}`,
      summary(requests.map((request) => msOf(() => bots[level](request, random)))),
    );
  }
}
