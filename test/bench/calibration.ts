// How often the chance of winning that a review quotes comes true, in matches between bots:
// npx tsx test/bench/calibration.ts GAME LEVEL MATCHES
import { groups, mean, range, sum } from "d3-array";
import { pickOne } from "../../machines/cards/random.ts";
import { Referee } from "../../machines/match/referee.ts";
import type { BotRequest, Level } from "../../src/bots/bot.ts";
import { loadBot } from "../../src/bots/index.ts";
import { requestFor } from "../../src/bots/request.ts";
import { type GameId, loadBots, loadGame } from "../../src/games/load.ts";
import { seeded } from "../support/ganderpoke-bots.ts";
import { report } from "./figures.ts";

const QUOTES_A_MATCH = 6;
const BANDS = 5;

const [id, level, matches] = process.argv.slice(2) as [GameId, Level, string];
const [game, bots, bot] = await Promise.all([loadGame(id), loadBots(id), loadBot(id, level)]);

const quotes = range(Number(matches)).flatMap((match) => {
  const random = seeded(match);
  const referee = new Referee(game, { seed: seeded(-match - 2).getState() });
  referee.begin(range(game.seats.usual).map(String), {});
  const decisions: { request: BotRequest; move: string }[] = [];
  while (!referee.snapshot.hasTag("matchOver")) {
    if (referee.snapshot.hasTag("dealOver")) referee.nextDeal();
    const request = requestFor(game, referee.snapshot);
    const move = bot(request, random);
    if (!referee.snapshot.hasTag("simultaneous")) decisions.push({ request, move });
    referee.play(move);
  }
  const { winners } = game.view(referee.snapshot, "public");
  return range(QUOTES_A_MATCH).map(() => {
    const { request, move } = pickOne(decisions, random);
    const { chance } = bots.appraise(request, [move], random)!.played;
    return { match, chance, won: Number(winners.includes(request.seat)) / winners.length };
  });
});

const percent = (share: number) => (100 * share).toFixed(1);
const bands = groups(quotes, ({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)));
for (const [, band] of bands.toSorted(([a], [b]) => a - b)) {
  // The quotes of one match share its luck, so the interval counts matches.
  const errors = groups(band, ({ match }) => match).map(([, own]) =>
    sum(own, ({ chance, won }) => won - chance),
  );
  const interval = (1.96 * Math.hypot(...errors)) / band.length;
  report(
    `${band.length} quotes, averaging ${percent(mean(band, ({ chance }) => chance)!)}%`,
    `won ${percent(mean(band, ({ won }) => won)!)}% ± ${percent(interval)}`,
  );
}
