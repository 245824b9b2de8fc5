import { greatest } from "d3-array";
import { type Card, JOKER } from "../../../../machines/cards/card.ts";
import { holdsJoker } from "../../../../machines/ganderpoke/rules/moves.ts";
import {
  combinationOf,
  highAndLow,
  type HighAndLow,
  tierOf,
} from "../../../../machines/ganderpoke/rules/poker.ts";
import { valueLines } from "../../../../machines/ganderpoke/rules/scoring.ts";
import { lineName } from "../../../../machines/ganderpoke/rules/square.ts";
import {
  type Cell,
  cellNamed,
  type CellName,
} from "../../../../machines/ganderpoke/rules/square.ts";
import { possibilities, takeAt } from "./lookahead.ts";
import { maySafelyKeepJoker, type Position, without } from "./position.ts";
import { consensus, expected, type Option, type Search } from "./search.ts";
import { type Target, targetsFor } from "./targets.ts";
import { cardWords, combinationWords, numberWord, percentWords, targetWords } from "./wording.ts";

const fivesOf = (hand: readonly Card[], { rules }: Position): HighAndLow =>
  highAndLow(hand, rules.aceLow);

const highWords = (hand: readonly Card[], position: Position): string =>
  combinationWords(combinationOf(fivesOf(hand, position).high.strength));

const highChance = (option: Option): number =>
  expected(option, ({ filling }) => consensus(filling).high);

const outlook = (option: Option): string =>
  `you should win the high ${percentWords(highChance(option))} of the time`;

const lacking = ({ cards }: Target, hand: readonly Card[]): Card[] =>
  cards.filter((card) => !hand.includes(card));

/** The target that a hand is nearest to, if it lacks at most two cards and the opponent has taken neither. */
function nearestTarget(
  hand: readonly Card[],
  { rules, theirs }: Position,
  suits: (target: Target) => boolean,
): Target | undefined {
  const { strength } = highAndLow(hand, rules.aceLow).high;
  const near = targetsFor(rules.aceLow).filter((target) => {
    const missing = lacking(target, hand);
    const isOpen = missing.length <= 2 && !missing.some((card) => theirs.includes(card));
    return isOpen && (missing.length === 0 || target.strength > strength) && suits(target);
  });
  return greatest(near, (target) => target.height / 100 - lacking(target, hand).length);
}

function progressWords(target: Target, hand: readonly Card[]): string {
  const missing = lacking(target, hand).length;
  if (missing === 0) return `with ${targetWords(target)}`;
  return `${numberWord(missing)} card${missing > 1 ? "s" : ""} from ${targetWords(target)}`;
}

/** The line that gains most when a card is laid face up, if any gains. */
function lineMade({ square, rules }: Position, cell: Cell, card: Card): string | undefined {
  const [before, after] = [square, square.with(cell, card)].map((cards) =>
    valueLines(cards, rules),
  );
  const gain = (line: number): number => after![line]!.points - before![line]!.points;
  const line = greatest([...after!.keys()], gain)!;
  return gain(line) > 0
    ? `${combinationWords(after![line]!.combination)} in ${lineName(line)}`
    : undefined;
}

function whyEnd({ position, best }: Search): string {
  const { filling } = best.outcomes[0]!;
  const { high, low } = consensus(filling);
  const result = (chance: number): string => (chance === 1 ? "win" : chance === 0 ? "lose" : "tie");
  if (filling.caught === "them")
    return "This ends the round with the Joker in your opponent's hand.";
  const seen = position.hand.includes(JOKER)
    ? "The Joker must not stay in your hand"
    : "No card is hidden now";
  return `${seen}: you ${result(high)} the high and ${result(low)} the low.`;
}

function whyFill(search: Search): string {
  const { position, best } = search;
  const { card, faceDown } = best.outcomes[0]!.filling;
  const { cell, take } = position.gap!;
  const hand = without(position.hand, card);

  if (take === "faceUp") return "Only the Joker may replace a face-up card.";
  if (faceDown === 0) return whyEnd(search);
  if (card === JOKER && !maySafelyKeepJoker(faceDown)) {
    return "The round could end next turn, and a hand with the Joker scores nothing.";
  }
  const made = take === "faceDown" && highChance(best) > 0.5 && lineMade(position, cell, card);
  if (made) return `It makes ${made}, and a richer square favours you.`;

  const target = nearestTarget(hand, position, ({ cards }) => !cards.includes(card));
  if (target) return `Giving it up leaves you ${progressWords(target, hand)}.`;
  const [before, after] = [fivesOf(position.hand, position), fivesOf(hand, position)];
  if (before.high.strength === after.high.strength && before.low.strength === after.low.strength) {
    return "Neither your high nor your low needs it.";
  }
  if (tierOf(after.high.strength) > 0)
    return `You keep ${highWords(hand, position)}, and ${outlook(best)}.`;
  return `Without it ${outlook(best)}.`;
}

function whySwap({ position, best }: Search, card: Card): string {
  const hand = [...without(position.hand, JOKER), card];
  const [before, after] = [fivesOf(position.hand, position), fivesOf(hand, position)];
  const name = cardWords(card);
  if (tierOf(after.high.strength) > tierOf(before.high.strength))
    return `${name} gives you ${highWords(hand, position)}.`;

  const target = nearestTarget(hand, position, ({ cards }) => cards.includes(card));
  if (target) return `${name} leaves you ${progressWords(target, hand)}.`;
  const blocked = targetsFor(position.rules.aceLow).findLast(
    ({ cards }) =>
      cards.includes(card) &&
      cards.every((other) => !position.hand.includes(other)) &&
      cards.some((other) => position.theirs.includes(other)),
  );
  if (blocked) return `Your opponent could use ${name} towards ${targetWords(blocked)}.`;
  if (after.low.strength < before.low.strength) return `${name} improves your low.`;
  return `With ${name} ${outlook(best)}.`;
}

function whyTakeJoker({ position, best }: Search): string {
  const hand = without(position.hand, best.outcomes[0]!.filling.card);
  const onOffer = (target: Target): Card[] =>
    lacking(target, hand).filter((card) => position.faceUp.includes(card));
  const target = nearestTarget(hand, position, (candidate) => onOffer(candidate).length > 0);
  if (!target)
    return "The Joker lets you take any face-up card next turn, while your opponent can take none.";
  const wanted = onOffer(target)[0]!;
  return `Next turn you can swap it for ${cardWords(wanted)}, which leaves you ${progressWords(target, [...hand, wanted])}.`;
}

function whyDraw({ position, best }: Search, cell: Cell): string {
  const { hand, buried, faceDown } = position;
  if (faceDown.length === 1) return `This ends the round, and ${outlook(best)}.`;
  const known = buried.get(cell);
  if (known !== undefined)
    return `You laid ${cardWords(known)} there yourself; now ${outlook(best)}.`;
  if (holdsJoker(hand) && maySafelyKeepJoker(faceDown.length - 1)) {
    return "There is time to draw first: your opponent cannot use the Joker while you hold it.";
  }
  const tier = tierOf(fivesOf(hand, position).high.strength);
  const cards = possibilities(position, cell);
  const helpful = cards.filter(
    ({ card }) => tierOf(fivesOf([...hand, card], position).high.strength) > tier,
  );
  if (helpful.length > 0) {
    return `Of the ${cards.length} cards that it could be, ${helpful.length} would give you a better combination.`;
  }
  return `A draw brings the end nearer, and ${outlook(best)}.`;
}

/** One sentence for the chosen move: a fact of the position, or an estimate worded as one. */
export function reasonFor(search: Search): string {
  const { position, best } = search;
  if (position.gap) return whyFill(search);
  const cell = cellNamed(best.move as CellName);
  switch (takeAt(position, cell)) {
    case "faceUp":
      return whySwap(search, position.square[cell]!);
    case "joker":
      return whyTakeJoker(search);
    case "faceDown":
      return whyDraw(search, cell);
  }
}
