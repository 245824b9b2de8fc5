import { type Card, type CardName, cardNamed, nameOf } from "../../../machines/cards/card.ts";
import { pickOne, shuffled } from "../../../machines/cards/random.ts";
import { cellNamed, layOut, PACK } from "../../../machines/ganderpoke/rules/square.ts";
import type { GanderpokeView } from "../../../machines/ganderpoke/view.ts";
import type { Imagine } from "../../bots/imagine.ts";

/** Follows each place in the pack through the turns, and names its card when the seat sees it. */
export const imagine: Imagine<GanderpokeView> = ({ seat, view }, random) => {
  const { turns, gap } = view;
  const dealt = layOut([...PACK.keys()]);
  const { square } = dealt.piles;
  const hands = dealt.hands.map((hand) => [...hand]);
  const names: (CardName | undefined)[] = [];
  const laidUnseen: number[] = [];

  /** Where in the pack a card of this hand lay. */
  function placeOf(name: CardName, hand: readonly number[]): number {
    const place = hand.find((held) => names[held] === name) ?? hand.find((held) => !names[held])!;
    names[place] = name;
    return place;
  }

  const takes = gap ? [...turns, { ...gap, seat, placed: null }] : turns;
  for (const [index, turn] of takes.entries()) {
    const cell = cellNamed(turn.cell);
    const hand = hands[turn.seat]!;
    hand.push(square[cell]!);
    if (turn.taken) names[square[cell]!] = turn.taken;
    if (index === turns.length) break;

    const later = takes.slice(index + 1);
    // A card laid face down is known if this seat was the next to take it.
    const laid = turn.placed ?? later.find((next) => next.cell === turn.cell)?.taken;
    const isSpare = (place: number): boolean =>
      names[place] !== "JK" &&
      !later.some(({ taken, placed }) => taken === names[place] || placed === names[place]);
    const spare = laid ? [] : hand.filter(isSpare);
    const place = laid ? placeOf(laid, hand) : pickOne(spare.length > 0 ? spare : hand, random);
    if (!turn.placed) laidUnseen.push(place);
    hand.splice(hand.indexOf(place), 1);
    square[cell] = place;
  }
  for (const name of view.hand) placeOf(name, hands[seat]!);

  const unseen = shuffled(
    PACK.filter((card) => !names.includes(nameOf(card))),
    random,
  );
  const pack = PACK.map((_card, place): Card =>
    names[place] ? cardNamed(names[place]) : unseen.pop()!,
  );
  const laidCards = laidUnseen.map((place) => nameOf(pack[place]!));
  return { pack, moves: view.moves.map((move) => move ?? laidCards.shift() ?? null) };
};
