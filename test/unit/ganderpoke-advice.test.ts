import { expect, test } from "vitest";
import { cardNamed, JOKER, rankOf, suitOf } from "../../machines/cards/card.ts";
import { parseCard } from "../../machines/cards/notation.ts";
import { pickOne } from "../../machines/cards/random.ts";
import {
  combinationOf,
  highAndLow,
  strengthOfCards,
  tierOf,
} from "../../machines/ganderpoke/rules/poker.ts";
import { valueLines } from "../../machines/ganderpoke/rules/scoring.ts";
import { CELLS, ORDINARY_CARDS } from "../../machines/ganderpoke/rules/square.ts";
import { bots } from "../../src/games/ganderpoke/bots/index.ts";
import { Round, roundAt, seeded } from "../support/ganderpoke-bots.ts";

const RANKS = "2 3 4 fives sixes sevens eights nines tens jacks queens kings aces".split(" ");
const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const card = (text: string) => cardNamed(parseCard(text)!);
const high = (hand: readonly number[]) => highAndLow(hand, false).high.strength;
const low = (hand: readonly number[]) => highAndLow(hand, false).low.strength;
const isCalled = (words: string, combination: string) => words.replace(/^a /, "") === combination;

/** Each set of cards that the words could mean. */
function setsCalled(words: string) {
  const last = words.split(" ").at(-1)!;
  if (words.startsWith("four"))
    return [ORDINARY_CARDS.filter((one) => RANKS[rankOf(one)] === last)];
  const suit = ORDINARY_CARDS.filter((one) => SUITS[suitOf(one)] === last);
  return suit
    .map((_one, start) => suit.slice(start, start + 5))
    .filter((run) => run.length === 5 && tierOf(strengthOfCards(run, false)) === 8);
}

function isThatFar(hand: readonly number[], words: string) {
  const [, count, target] = /^(?:with|(one|two) cards? from) (.*)$/.exec(words)!;
  const missing = [undefined, "one", "two"].indexOf(count);
  return setsCalled(target!).some(
    (set) => set.filter((one) => !hand.includes(one)).length === missing,
  );
}

/** The whole truth, before and after the move that is advised. */
function factsOf(round: Round, move: string) {
  const before = round.context;
  const seat = before.turn;
  const { view } = round.request;
  const next = new Round(before.pack, before.rules).playAll([...before.moves, move].join(" "));
  const after = next.context;
  const faceDown = view.square.filter((one) => one === null).length;
  const showing = view.square.map((one) => one && cardNamed(one));
  return {
    before,
    after,
    next,
    seat,
    move,
    faceDown,
    showing,
    had: before.hands[seat]!,
    has: after.hands[seat]!,
  };
}
type Facts = ReturnType<typeof factsOf>;

const OUTLOOK = String.raw`you should win the high about \d+% of the time\.`;
const result = (winners: readonly number[], seat: number) =>
  winners.length === 1 ? (winners[0] === seat ? "win" : "lose") : "tie";

/** Every form of reason, with a check of what it claims. */
const CLAIMS: [string, (facts: Facts, ...words: string[]) => boolean][] = [
  ["Only the Joker may replace a face-up card.", ({ before }) => before.gap!.take === "faceUp"],
  [
    "(No card is hidden now|The Joker must not stay in your hand): you (\\w+) the high and (\\w+) the low.",
    ({ after: { showdown }, seat, move }, start, onHigh, onLow) =>
      start!.includes("Joker") === (move === "JK") &&
      result(showdown!.highWinners, seat) === onHigh &&
      result(showdown!.lowWinners, seat) === onLow,
  ],
  [
    "This ends the round with the Joker in your opponent's hand.",
    ({ after, seat }) => after.showdown !== null && after.hands[1 - seat]!.includes(JOKER),
  ],
  ["The round could end next turn, .*", ({ faceDown, move }) => faceDown === 2 && move === "JK"],
  [
    "It makes (.*) in (?:row|column) (.), and a richer square favours you.",
    ({ showing, next, before }, combination, name) => {
      const line = "12345abcde".indexOf(name!);
      const now = next.request.view.square.map((one) => one && cardNamed(one));
      const [was, is] = [showing, now].map((square) => valueLines(square, before.rules)[line]!);
      return isCalled(combination!, is!.combination) && is!.points > was!.points;
    },
  ],
  ["Giving it up leaves you (.*)\\.", ({ has }, words) => isThatFar(has, words!)],
  [
    "Neither your high nor your low needs it.",
    ({ had, has }) => high(had) === high(has) && low(had) === low(has),
  ],
  [`You keep (.*), and ${OUTLOOK}`, ({ has }, words) => isCalled(words!, combinationOf(high(has)))],
  [
    "(\\S+) gives you (.*)\\.",
    ({ had, has }, name, words) =>
      has.at(-1) === card(name!) &&
      isCalled(words!, combinationOf(high(has))) &&
      tierOf(high(has)) > tierOf(high(had)),
  ],
  [
    "(\\S+) leaves you (.*)\\.",
    ({ had, has }, name, words) =>
      has.at(-1) === card(name!) && has.length > had.length && isThatFar(has, words!),
  ],
  [
    "Your opponent could use (\\S+) towards (.*)\\.",
    ({ had, has }, name, words) =>
      has.at(-1) === card(name!) &&
      setsCalled(words!).some(
        (set) => set.includes(card(name!)) && !set.some((one) => had.includes(one)),
      ),
  ],
  ["\\S+ improves your low.", ({ had, has }) => low(has) < low(had)],
  [
    "Next turn you can swap it for (\\S+), which leaves you (.*)\\.",
    ({ next, showing, seat }, name, words) => {
      const hand = next.playAll(bots.expert(next.request, seeded(1))).context.hands[seat]!;
      return (
        hand.includes(JOKER) &&
        showing.includes(card(name!)) &&
        isThatFar([...hand, card(name!)], words!)
      );
    },
  ],
  [
    "The Joker lets you take any face-up card next turn, .*",
    ({ after }) => after.gap!.take === "joker",
  ],
  [
    `This ends the round, and ${OUTLOOK}`,
    ({ faceDown, after }) => faceDown === 1 && after.gap!.take === "faceDown",
  ],
  [
    `You laid (\\S+) there yourself; now ${OUTLOOK}`,
    ({ before, move }, name) => before.square[CELLS.indexOf(move as never)] === card(name!),
  ],
  ["There is time to draw first: .*", ({ had, faceDown }) => had.includes(JOKER) && faceDown > 2],
  [
    "Of the (\\d+) cards that it could be, (\\d+) would give you a better combination.",
    ({ before, seat, had, has, showing }, total, helpful) => {
      const hidden = [
        ...before.hands[1 - seat]!,
        ...before.square.filter((one) => !showing.includes(one)),
      ] as number[];
      const helps = (one: number) => tierOf(high([...had, one])) > tierOf(high(had));
      const ruledOut = hidden.length - Number(total);
      const overlooked = hidden.filter(helps).length - Number(helpful);
      return (
        overlooked >= 0 &&
        overlooked <= ruledOut &&
        (helps(has.at(-1)!) || Number(helpful) < Number(total))
      );
    },
  ],
  [`A draw brings the end nearer, and ${OUTLOOK}`, ({ after }) => after.gap!.take === "faceDown"],
  [`(?:Without it|With \\S+) ${OUTLOOK}`, () => true],
];

test("advice is the expert's move, with a true reason and an appraisal of every legal move", () => {
  const met = new Set<string>();
  for (let seed = 0; seed < 8; seed++) {
    const random = seeded(seed);
    const round = Round.shuffled(seed);
    round.playOut((request) => {
      const { move, reason, appraisals } = bots.advise(request, random);
      expect(move).toBe(bots.expert(request, random));
      expect(appraisals.map((appraisal) => appraisal.move).toSorted()).toEqual(
        request.legal.toSorted(),
      );
      expect(appraisals.every(({ value, noise }) => Number.isFinite(value) && noise >= 0)).toBe(
        true,
      );

      const [pattern, isTrue] = CLAIMS.find(([form]) => new RegExp(`^${form}$`).test(reason)) ?? [
        "",
        () => false,
      ];
      const words = new RegExp(pattern).exec(reason)!.slice(1);
      expect(isTrue(factsOf(round, move), ...words), `seed ${seed}: ${reason}`).toBe(true);
      met.add(pattern);
      return seed % 3 === 2 && request.seat === 0 ? pickOne(request.legal, random) : move;
    });
  }
  expect(met.size).toBeGreaterThanOrEqual(14);
});

test("the last move is appraised exactly, as the margin that the round is won by", () => {
  const round = roundAt({
    mine: "KC KD KH KS 5C 6D 7H 9S",
    theirs: "QC QD JC JD 5D 6H 8C TD",
    faceDown: "9C",
  }).playAll("e5");
  const { pack, moves, turn } = round.context;
  for (const { move, value, noise } of bots.advise(round.request, seeded(1)).appraisals) {
    const [scores] = new Round(pack).playAll([...moves, move].join(" ")).context.scores;
    expect(value).toBeCloseTo(scores![turn]! - scores![1 - turn]!);
    expect(noise).toBe(0);
  }
});
