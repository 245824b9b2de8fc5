import { pickOne, randomFrom } from "../../machines/cards/random.ts";
import type { Game } from "../../machines/match/game.ts";
import { Referee } from "../../machines/match/referee.ts";
import type { BotRequest } from "../bots/bot.ts";
import { requestFor } from "../bots/request.ts";
import type { BotCheck } from "../games/bot-check.ts";
import { dealSeed, seatSeed } from "./seeds.ts";

const MAX_GAMES = 2000;
const DEALS_A_GAME = 2;

function search(game: Game, position: BotCheck, attempt: number): BotRequest | undefined {
  const { name, seats = game.seats.usual, rules = {}, pack } = position;
  const random = randomFrom(seatSeed(name, attempt, 0, 0));
  const referee = new Referee(game, { seed: dealSeed(name, attempt), packs: pack ? [pack] : [] });
  referee.begin(
    Array.from({ length: seats }, (_player, seat) => `Seat ${seat}`),
    rules,
  );
  for (let deal = 0; deal < DEALS_A_GAME; deal++) {
    while (referee.snapshot.hasTag("awaitingMove")) {
      const request = requestFor(game, referee.snapshot);
      const { view, legal } = request;
      if (position.is(view, legal)) return request;
      referee.play(pickOne(position.steer?.(view, legal) ?? legal, random));
    }
    referee.nextDeal();
  }
  return undefined;
}

/** Requests from real games that reach a position of this kind; the same ones every time. */
export function examplesOf(game: Game, position: BotCheck, count: number): BotRequest[] {
  const examples: BotRequest[] = [];
  for (let attempt = 0; examples.length < count; attempt++) {
    if (attempt === MAX_GAMES) throw new Error(`No game reaches "${position.name}"`);
    const request = search(game, position, attempt);
    if (request) examples.push(request);
  }
  return examples;
}
