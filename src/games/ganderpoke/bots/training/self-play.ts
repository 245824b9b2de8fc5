import { greatest, sum } from "d3-array";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { type Card, JOKER, nameOf } from "../../../../../machines/cards/card.ts";
import { pickOne, type Random, shuffled } from "../../../../../machines/cards/random.ts";
import {
  fillsFaceUp,
  holdsJoker,
  TURN_LIMIT,
} from "../../../../../machines/ganderpoke/rules/moves.ts";
import { DEFAULT_RULES } from "../../../../../machines/ganderpoke/rules/options.ts";
import {
  type Cell,
  CELLS,
  HAND_SIZE,
  PACK,
} from "../../../../../machines/ganderpoke/rules/square.ts";
import type { TurnView } from "../../../../../machines/ganderpoke/view.ts";
import { type Beliefs, beliefsOf, type Features, featuresOf } from "../features.ts";
import { type Filling, fillings, possibilities, showdown, takeAt } from "../lookahead.ts";
import type { Chances, Network } from "../network.ts";
import { type Position, positionOf, without } from "../position.ts";
import type { Example } from "./gradient.ts";

/** The share of moves made at random, so that the networks also learn what mistakes cost. */
const EXPLORATION = 0.04;
/** How far an example's answer comes from later turns, and not from the next alone. */
const LAMBDA = 0.6;
const LOW_WEIGHT = 0.2;
/** A small price on each card left face down keeps a decided round from dragging on. */
const TOLL = 0.002;
const ACE_LOW_SHARE = 0.15;

const worthOf = ({ high, low }: Chances, faceDown: number): number =>
  high + LOW_WEIGHT * low - TOLL * faceDown;
const worthOfFilling = ({ chances, faceDown }: Filling): number => worthOf(chances[0]!, faceDown);

const isBlind = ({ square, buried }: Position, cell: Cell): boolean =>
  square[cell] === null && !buried.has(cell);

const beforeDrawing = ({ hand, faceDown }: Position, beliefs: Beliefs): Features =>
  featuresOf(beliefs, hand, faceDown.length, true);

/** The cells worth telling apart: one blind draw stands for them all. */
function cellsToTry(position: Position, random: Random): Cell[] {
  const { square, hand, buried, faceDown, turnsPlayed } = position;
  const blind = faceDown.filter((cell) => isBlind(position, cell));
  const mayTake = (card: Card | null): boolean =>
    card === JOKER ? turnsPlayed < TURN_LIMIT : card !== null && holdsJoker(hand);
  return [
    ...(blind.length > 0 ? [pickOne(blind, random)] : []),
    ...buried.keys(),
    ...[...square.keys()].filter((cell) => mayTake(square[cell]!)),
  ];
}

/** A quick sketch of the expert's view: it ignores the square's value, and guesses at a blind draw. */
function worthOfTaking(cell: Cell, position: Position, beliefs: Beliefs, network: Network): number {
  const { square, buried, faceDown } = position;
  const after = (card: Card): number =>
    Math.max(
      ...fillings(position, beliefs, takeAt(position, cell), card, [network]).map(worthOfFilling),
    );
  if (!isBlind(position, cell)) return after(square[cell] ?? buried.get(cell)!);
  if (faceDown.length > 1)
    return worthOf(network.chances(beforeDrawing(position, beliefs)), faceDown.length - 1);
  return sum(possibilities(position, cell), ({ card, probability }) => probability * after(card));
}

interface PlayedTurn {
  /** How the seat stood before a blind draw, if it made one. */
  readonly draw: Features | null;
  readonly filling: Filling;
  readonly tookAny: boolean;
  readonly filledAny: boolean;
}

/** Temporal-difference learning: each standing should foretell those that followed it. */
function examplesFrom(turns: readonly PlayedTurn[], result: Chances): Example[] {
  const examples: Example[] = [];
  let answer: Chances | null = result;
  for (const { draw, filling, tookAny, filledAny } of turns.toReversed()) {
    const { features, chances } = filling;
    if (features && answer) examples.push({ features, answer });
    const [guess, later]: [Chances, Chances] = [chances[0]!, answer ?? chances[0]!];
    answer = {
      high: guess.high + LAMBDA * (later.high - guess.high),
      low: guess.low + LAMBDA * (later.low - guess.low),
    };
    // What followed a random move says nothing of the standing before it.
    if (draw && !filledAny) examples.push({ features: draw, answer });
    if (tookAny || filledAny) answer = null;
  }
  return examples;
}

/**
 * Plays a round with a network in each seat, and returns what it teaches. It moves the cards itself,
 * since the game's machine would take longer than the networks.
 */
export function playRound(networks: readonly Network[], random: Random): Example[] {
  const rules = { ...DEFAULT_RULES, aceLow: uniformFloat64(random) < ACE_LOW_SHARE };
  const cards = shuffled(PACK, random);
  const hands = networks.map(() => cards.splice(0, HAND_SIZE));
  const square = CELLS.map((): TurnView["placed"] => null);
  const seen: TurnView[][] = [[], []];
  const played: PlayedTurn[][] = [[], []];

  for (let seat = 0; square.includes(null); seat = 1 - seat) {
    const [network, hand] = [networks[seat]!, hands[seat]!];
    const view = { hand: hand.map(nameOf), square, gap: null, turns: seen[seat]! };
    const position = positionOf({ seat, rules, view });
    const beliefs = beliefsOf(position);
    const tookAny = uniformFloat64(random) < EXPLORATION;
    const filledAny = uniformFloat64(random) < EXPLORATION;

    const cells = cellsToTry(position, random);
    const cell =
      tookAny || cells.length === 1
        ? pickOne(cells, random)
        : greatest(cells, (tried) => worthOfTaking(tried, position, beliefs, network))!;
    const [take, taken] = [takeAt(position, cell), cards[cell]!];
    const choices = fillings(position, beliefs, take, taken, [network]).filter(
      ({ caught }) => caught !== "me",
    );
    const filling = filledAny ? pickOne(choices, random) : greatest(choices, worthOfFilling)!;
    const isGuess = isBlind(position, cell) && position.faceDown.length > 1;
    const draw = isGuess ? beforeDrawing(position, beliefs) : null;
    played[seat]!.push({ draw, filling, tookAny, filledAny });

    const turn = {
      seat,
      cell: CELLS[cell]!,
      take,
      taken: nameOf(taken),
      placed: nameOf(filling.card),
    };
    const shown = fillsFaceUp(take) ? turn.placed : null;
    seen[seat]!.push(turn);
    seen[1 - seat]!.push({ ...turn, taken: square[cell]!, placed: shown });
    hands[seat] = without([...hand, taken], filling.card);
    [cards[cell], square[cell]] = [filling.card, shown];
  }
  return played.flatMap((own, seat) =>
    examplesFrom(own, showdown(hands[seat]!, hands[1 - seat]!, rules)),
  );
}
