import { type Card, JOKER, nameOf } from "../../../machines/cards/card.ts";
import { randomFrom, shuffled } from "../../../machines/cards/random.ts";
import { type GanderpokeContext, handToPlay } from "../../../machines/ganderpoke/context.ts";
import { combinationOf } from "../../../machines/ganderpoke/rules/poker.ts";
import { valueLines } from "../../../machines/ganderpoke/rules/scoring.ts";
import {
  type CellName,
  cellNamed,
  CELLS,
  hasCell,
  PACK,
} from "../../../machines/ganderpoke/rules/square.ts";
import type { GameSnapshot, Move } from "../../../machines/match/game.ts";
import { totalsOf } from "../../../machines/match/match.ts";
import { endsDeal, type GameHints } from "../../scenarios/game-hints.ts";
import { cardsNamed, SEED } from "../../scenarios/playout.ts";
import { REQUIREMENTS } from "./requirements.ts";
import { given, seen, when } from "./scenario-wording.ts";

type Snapshot = GameSnapshot<GanderpokeContext>;

/** The rules' own number, and not the machine's, which is under test. */
const TURN_LIMIT = 100;

/** A pack that deals these hands, and shuffles the other cards into the square. */
function dealing(...hands: [string, string]): Card[] {
  const held = cardsNamed(hands.join(" "));
  const others = PACK.filter((card) => !held.includes(card));
  return [...shuffled(others, randomFrom(SEED)), ...held];
}

const ORDINARY = dealing("TS 7H 6S 7C JS 5D QS JK", "6C JC KC AC 9D QD 7S 8S");
const TWINS = dealing("5C 5D 7C 8D TC JD KC AD", "5H 5S 7H 8S TH JS KH AS");
const SAME_HIGH = dealing("AC AD KC QD JC 5D 6C 8D", "AH AS KH QS JH 5S 7H 8S");
const SAME_LOW = dealing("5C 6D 7C 8D TC AC AD KC", "5H 6S 7H 8S TH KH KS QH");
const JOKER_AND_HIGH_CARD = dealing("JK 9C 9D 9H 6S 7S TD QD", "5C 6D 7H 8S TC JD QH KS");
const JOKER_AND_PAIR = dealing("5C 5D 7C 8D TC JD KC AD", "JK 9C 9D 9H 6S 7S TD QD");
const PAIR_AND_HIGH_CARD = dealing("5C 5D 7C 8D TC JD KC AD", "5H 6D 7H 8S TH JS QH KS");
const STRAIGHT_FLUSH_AND_FOUR = dealing("7H 8H 9H TH JH QH KH AH", "5C 5D 5H 5S 6C 6D 6H AC");
const FULL_HOUSE_AND_PAIRS = dealing("AC AD JC JD 9C 9D 5H 7H", "KC KD KH QC QD QH 5C 6D");
const FLUSH_AND_TRIPLET = dealing("9C 9D 9H 5S 6S JD QS AS", "5C 7C 8C JC KC QC 6D TD");
const TWO_STRAIGHTS = dealing("AC 5D 6H 7S 8C JD QH KS", "5C 6D 7H 8S 9C JH QS KC");
const SPLIT = dealing("AC AD AH AS KC KD KH QS", "5C 5D 6H 7S 8C TD JH JK");

/** The rows are a straight flush, four of a kind, a full house, a flush and a straight. */
const RICH_SQUARE = cardsNamed(`
  5C 6C 7C 8C 9C   TC TD TH TS 5D   JC JD JH QC QD   5H 7H 8H KH AH   6D 7D 8S 9D 5S
  6H 6S 7S 8D 9H KC KD JK   9S JS QH QS KS AC AD AS`);

const isFaceUp = ({ faceUp }: GanderpokeContext, cell: Move): boolean =>
  hasCell(faceUp, cellNamed(cell as CellName));

/** Turns up the next card and lays it back, so that the hands stay as they were dealt. */
const keepHands = (legal: readonly Move[], context: GanderpokeContext): Move | undefined =>
  context.gap ? nameOf(context.gap.taken) : legal.find((cell) => !isFaceUp(context, cell));

const shedJoker = (legal: readonly Move[], context: GanderpokeContext): Move | undefined =>
  legal.includes("JK") ? "JK" : keepHands(legal, context);

/** Takes the Joker and swaps it straight back, so that the round stands still until near the limit. */
function chaseJoker(legal: readonly Move[], context: GanderpokeContext): Move | undefined {
  if (context.turns.length >= TURN_LIMIT - 3) return shedJoker(legal, context);
  if (context.gap) return context.gap.take === "joker" ? legal[0] : shedJoker(legal, context);
  return legal.find((cell) => isFaceUp(context, cell)) ?? legal[0];
}

/** A face-down card, a face-up card and the face-up Joker. */
function cellsToTry({ context: { square, faceUp } }: Snapshot): object[] {
  const kinds = square.map(
    (card, cell) => card !== null && `${hasCell(faceUp, cell)} ${card === JOKER}`,
  );
  return CELLS.filter((_name, cell) => kinds[cell] && kinds.indexOf(kinds[cell]) === cell).map(
    (cell) => ({ cell }),
  );
}

/** A card of the hand, the Joker, and one of the other player's. */
function cardsToTry({ context }: Snapshot): object[] {
  const other = (card: Card): boolean => card !== JOKER && card !== context.chosen;
  const cards = new Set([
    handToPlay(context).find(other)!,
    context.hands[1 - context.turn]!.find(other)!,
    JOKER,
  ]);
  return [...cards].map((card) => ({ card: nameOf(card) }));
}

const isJokerHeld = ({ hands }: GanderpokeContext): boolean => hands.flat().includes(JOKER);

const faceUpCount = ({ faceUp }: GanderpokeContext): number =>
  CELLS.filter((_name, cell) => hasCell(faceUp, cell)).length;

const withLines = (...combinations: string[]): ReturnType<typeof endsDeal<GanderpokeContext>> =>
  endsDeal(({ square, rules }) => {
    const found: string[] = valueLines(square, rules).map(({ combination }) => combination);
    return combinations.every((combination) => found.includes(combination));
  });

const withHighs = (...bySeat: string[]): ReturnType<typeof endsDeal<GanderpokeContext>> =>
  endsDeal(({ showdown }) =>
    showdown!.fives.every(({ high }, seat) => combinationOf(high.strength) === bySeat[seat]),
  );

export const hints: GameHints<GanderpokeContext> = {
  requirements: REQUIREMENTS,
  payloads: { TAKE: cellsToTry, CHOOSE: cardsToTry, PLACE: cardsToTry },
  plans: [
    { rules: { rounds: 1 }, packs: [ORDINARY], move: shedJoker },
    { rules: { rounds: 1 }, packs: [SPLIT], move: chaseJoker },
    { rules: { rounds: 2 }, packs: [JOKER_AND_HIGH_CARD, JOKER_AND_PAIR], move: keepHands },
    { rules: { rounds: 1 }, packs: [TWINS, TWINS], move: keepHands },
    { rules: { rounds: 3 }, packs: [SAME_HIGH, SAME_LOW, PAIR_AND_HIGH_CARD], move: keepHands },
    { rules: { rounds: 1 }, packs: [RICH_SQUARE], move: keepHands },
    { rules: { rounds: 2 }, packs: [PAIR_AND_HIGH_CARD, JOKER_AND_HIGH_CARD], move: keepHands },
    { packs: [STRAIGHT_FLUSH_AND_FOUR, FULL_HOUSE_AND_PAIRS, FLUSH_AND_TRIPLET], move: keepHands },
    { rules: { aceLow: true }, packs: [TWO_STRAIGHTS], move: keepHands },
  ],
  situations: {
    "The Joker is held at the end of an early round": endsDeal(
      (context) => isJokerHeld(context) && context.winners.length === 0,
    ),
    "The Joker's holder loses the match although ahead on points": endsDeal(
      (context) => totalsOf(context)[context.winners[0]!]! < Math.max(...totalsOf(context)),
    ),
    "A hand with no combination scores nothing in a later round, with one player ahead": endsDeal(
      (context) =>
        !isJokerHeld(context) &&
        context.showdown!.contenders.length < 2 &&
        new Set(totalsOf({ ...context, scores: context.scores.slice(0, -1) })).size > 1,
    ),
    "A straight flush beats four of a kind": withHighs("straight flush", "four of a kind"),
    "A full house beats two pairs": withHighs("two pairs", "full house"),
    "A flush beats a triplet": withHighs("triplet", "flush"),
    "With the ace low, A-5-6-7-8 is the lowest straight": (hop) =>
      hop.after.context.pack === TWO_STRAIGHTS &&
      hop.after.context.rules.aceLow &&
      withHighs("straight", "straight")(hop),
    "The highs tie, and the lows do not": endsDeal(
      ({ showdown }) => showdown!.highWinners.length > showdown!.lowWinners.length,
    ),
    "The lows tie, and the highs do not": endsDeal(
      ({ showdown }) => showdown!.highWinners.length < showdown!.lowWinners.length,
    ),
    "The square scores the five best combinations": withLines(
      "straight flush",
      "four of a kind",
      "full house",
      "flush",
      "straight",
    ),
    "The square scores the four lesser combinations": withLines(
      "triplet",
      "two pairs",
      "pair",
      "high card",
    ),
  },
  limits: [
    {
      at: TURN_LIMIT,
      title: (turns) => `reaching for the face-up Joker after ${turns} turns`,
      count({ before: { context }, event }) {
        const isJoker = event.type === "TAKE" && context.square[cellNamed(event.cell)] === JOKER;
        return isJoker && !context.gap && isFaceUp(context, event.cell)
          ? context.turns.length
          : undefined;
      },
    },
    {
      at: 1,
      title: (left) => `a turn leaves ${["no card", "one card", "two cards"][left]} face down`,
      count: ({ before, event, after }) =>
        event.type === "PLACE" && after !== before
          ? CELLS.length - faceUpCount(after.context)
          : undefined,
    },
    {
      at: 0,
      title: (past) =>
        `${["the last round but one", "the last round", "a round after the last"][past + 1]} ends`,
      count: (hop) =>
        endsDeal()(hop)
          ? hop.after.context.scores.length - hop.after.context.rules.rounds
          : undefined,
    },
  ],
  given,
  when,
  seen,
};
