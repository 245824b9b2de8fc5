// The machine and the rule functions against their peers, on the same seeded inputs.
import assert from "node:assert/strict";
import phe from "phe";
import { Bench } from "tinybench";
import { cardNamed, nameOf } from "../../machines/cards/card.ts";
import { randomFrom, shuffled } from "../../machines/cards/random.ts";
import { game } from "../../machines/ganderpoke/game.ts";
import { strengthOf } from "../../machines/ganderpoke/rules/poker.ts";
import { cellNamed, ORDINARY_CARDS } from "../../machines/ganderpoke/rules/square.ts";
import { Referee } from "../../machines/match/referee.ts";
import { readPack } from "../../machines/record/pack.ts";
import { randomMatch } from "../support/records.ts";
import { clientFor } from "./boardgame-io.ts";
import { report } from "./figures.ts";
import { playRandomHands } from "./hearts-hands.ts";

/** How many a second of each, where one call does `count`. */
function rates(count: number, ...tasks: (() => unknown)[]) {
  const bench = new Bench({
    time: 3000,
    iterations: 5,
    warmupTime: 1000,
    warmupIterations: 2,
    throws: true,
  });
  tasks.forEach((task, index) => bench.add(`${index}`, task));
  return bench.runSync().map(({ result }) => (1000 * count) / result["latency"].p50);
}

function compare(measure: string, peer: string, [ours, theirs]: number[], target: string) {
  const rounded = (rate) => Number(rate.toPrecision(3)).toLocaleString("en");
  report(`${measure} a second`, rounded(ours));
  report(`  ${peer}`, rounded(theirs));
  report("  ratio", `${(ours / theirs).toFixed(2)}×`, target);
}

const rounds = Array.from({ length: 40 }, (_round, seed) => {
  const [deal] = randomMatch(game, { rounds: 1 }, seed + 1).deals;
  const moves = deal.moves.split(" ");
  const codes = moves.map((move, index) => (index % 2 ? cardNamed : cellNamed)(move));
  return { pack: readPack(game, deal, 2, 1), moves, codes };
});

function throughMachine() {
  for (const { pack, moves } of rounds) {
    const referee = new Referee(game, { seed: [1, 2, 3, 4], packs: [pack] });
    referee.begin(["A", "B"], { rounds: 1 });
    for (const move of moves) referee.play(move);
    assert(referee.snapshot.hasTag("dealOver"));
  }
}

function throughBoardgameIo() {
  for (const { pack, codes } of rounds) {
    const client = clientFor(pack);
    codes.forEach((code, index) => client.moves[index % 2 ? "place" : "take"](code));
    assert(client.getState().ctx.gameover);
    client.stop();
  }
}

const turns = rounds.reduce((sum, { moves }) => sum + moves.length / 2, 0);
compare(
  "Ganderpoke turns",
  "boardgame.io's headless client",
  rates(turns, throughMachine, throughBoardgameIo),
  "3×",
);

const HANDS = 100_000;
const random = randomFrom([5, 6, 7, 8]);
const cards = Uint8Array.from(
  Array.from({ length: HANDS }, () => shuffled(ORDINARY_CARDS, random).slice(0, 5)).flat(),
);
const codes = cards.map((card) => phe.cardCode(nameOf(card)[0], nameOf(card)[1].toLowerCase()));

function evaluateOurs() {
  let sum = 0;
  for (let at = 0; at < cards.length; at += 5) {
    sum ^= strengthOf(cards[at], cards[at + 1], cards[at + 2], cards[at + 3], cards[at + 4], false);
  }
  return sum;
}

function evaluateTheirs() {
  let sum = 0;
  const hand = [0, 0, 0, 0, 0];
  for (let at = 0; at < codes.length; at += 5) {
    for (let card = 0; card < 5; card++) hand[card] = codes[at + card];
    sum ^= phe.evaluateCardCodes(hand);
  }
  return sum;
}

compare(
  "Five-card evaluations",
  "phe on integer codes",
  rates(HANDS, evaluateOurs, evaluateTheirs),
  "2×",
);

const [handsPerSecond] = rates(20_000, () => playRandomHands(20_000));
report("Random Hearts hands a second", Math.round(handsPerSecond).toLocaleString("en"), "200,000");
