import { cumsum, rollup, range, bisectLeft } from "d3-array";
import { type Card, cardNamed, nameOf } from "../../../../machines/cards/card.ts";
import { type Cell, cellNamed } from "../../../../machines/ganderpoke/rules/square.ts";
import { beliefsOf, featuresOf } from "./features.ts";
import { priorOf } from "./lookahead.ts";
import type { Network } from "./network.ts";
import { fromAcross, type OpenRound, positionIn } from "./open-round.ts";
import { isBlind, type Position, type Request, without } from "./position.ts";

export const SAMPLES = 20;
/** A hand is taken to be likely in proportion to its chance of the high, plus this. */
const BAD_LUCK = 0.05;

/** A guess at the hidden cards, as they lay when the turn began. */
export interface World {
  readonly round: OpenRound;
  readonly probability: number;
}

/** Every way to put one of the cards in each cell. */
function* layouts(cells: readonly Cell[], cards: readonly Card[]): Generator<[Cell, Card][]> {
  const [cell, ...others] = cells;
  if (cell === undefined) return yield [];
  for (const card of cards)
    for (const rest of layouts(others, without(cards, card))) yield [[cell, card], ...rest];
}

function roundWith({ seat, view }: Request, position: Position, guess: [Cell, Card][]): OpenRound {
  const { rules, gap, buried, unseen, theirs } = position;
  const [cards, square] = [[...position.square] as Card[], [...view.square]];
  for (const [cell, card] of [...buried, ...guess]) cards[cell] = card;
  if (gap) {
    cards[gap.cell] = cardNamed(view.gap!.taken!);
    if (gap.take !== "faceDown") square[gap.cell] = view.gap!.taken;
  }
  const theirTurns = view.turns.map((turn, index) => {
    if (turn.seat === seat) return fromAcross(turn);
    const retaken = view.turns.slice(index + 1).find(({ cell }) => cell === turn.cell)?.taken;
    return { ...turn, placed: turn.placed ?? retaken ?? nameOf(cards[cellNamed(turn.cell)]!) };
  });
  const bySeat = <Item>(own: Item, other: Item): Item[] => (seat ? [other, own] : [own, other]);
  const notLaid = (held: readonly Card[]): Card[] => held.filter((card) => !cards.includes(card));
  return {
    rules,
    cards,
    square,
    hands: bySeat(notLaid(position.hand), notLaid([...unseen, ...theirs])),
    seen: bySeat(view.turns, theirTurns),
  };
}

/**
 * A fair sample of where the hidden cards may be, once few are face down. The opponent has spent the
 * round keeping good cards, so a world is likelier the better their hand is in it.
 */
export function likelyWorlds(request: Request, position: Position, network: Network): World[] {
  const { faceDown, unseen, theirs } = position;
  const blind = faceDown.filter((cell) => isBlind(position, cell));
  const worlds = [...layouts(blind, [...unseen, ...theirs])].flatMap((guess) => {
    const prior = guess.reduce((product, laid) => product * priorOf(position, ...laid), 1);
    if (prior === 0) return [];
    const round = roundWith(request, position, guess);
    const other = positionIn(round, 1 - request.seat);
    const { high } = network.chances(
      featuresOf(beliefsOf(other), other.hand, other.faceDown.length),
    );
    return { round, weight: prior * (high + BAD_LUCK) };
  });
  const totals = cumsum(worlds, ({ weight }) => weight);
  const drawn = range(SAMPLES).map((at) =>
    bisectLeft(totals, ((at + 0.5) / SAMPLES) * totals.at(-1)!),
  );
  return Array.from(
    rollup(
      drawn,
      ({ length }) => length / SAMPLES,
      (index) => index,
    ),
    ([index, probability]) => ({ round: worlds[index]!.round, probability }),
  );
}
