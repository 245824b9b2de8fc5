import { cumsum, least, range, sum } from "d3-array";
import { pickOne, randomFrom, type Seed } from "../../../../../machines/cards/random.ts";
import { DEFAULT_RULES } from "../../../../../machines/ganderpoke/rules/options.ts";
import { sumOfLines, valueLines } from "../../../../../machines/ganderpoke/rules/scoring.ts";
import { showdown } from "../lookahead.ts";
import type { Network } from "../network.ts";
import { marginOf } from "../utility.ts";
import { type Calibration, leadChance, sobered } from "../win-chance.ts";
import { playRound } from "./self-play.ts";

/** Of the values, the one under which what happened was likeliest. Each pair is a chance and its result. */
const bestFit = (values: number[], pairs: (value: number) => [number, number][]): number =>
  least(values, (value) =>
    sum(
      pairs(value),
      ([chance, won]) => -won * Math.log(chance) - (1 - won) * Math.log(1 - chance),
    ),
  )!;

/** Fits the quoted chances to matches between the networks. */
export function calibrate(networks: readonly Network[], seed: Seed, matches: number): Calibration {
  const random = randomFrom(seed);
  const guesses: [high: number, won: number][] = [];
  function marginOfRound(): number {
    const players = [pickOne(networks, random), pickOne(networks, random)];
    const { round, played } = playRound(players, 0, random);
    const results = round.hands.map((hand, seat) =>
      showdown(hand, round.hands[1 - seat]!, round.rules),
    );
    for (const [seat, turns] of played.entries()) {
      for (const { filling } of turns)
        if (filling.features) guesses.push([filling.chances[0]!.high, results[seat]!.high]);
    }
    return marginOf(results[0]!, sumOfLines(valueLines(round.cards, round.rules)));
  }
  const standings = range(matches).flatMap(() => {
    const leads = [...cumsum(range(DEFAULT_RULES.rounds), marginOfRound)];
    const won = (1 + Math.sign(leads.pop()!)) / 2;
    return leads.map((lead, index) => ({ lead, roundsLeft: leads.length - index, won }));
  });
  return {
    optimism: bestFit(
      range(-50, 51).map((step) => step / 100),
      (optimism) => guesses.map(([high, won]) => [sobered(high, optimism), won]),
    ),
    roundSpread: bestFit(range(5, 40, 0.5), (spread) =>
      standings.map(({ lead, roundsLeft, won }) => [leadChance(lead, roundsLeft, spread), won]),
    ),
  };
}
