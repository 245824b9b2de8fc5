import { type CardName, cardNamed } from "../cards/card.ts";
import { showCard, showCards } from "../cards/notation.ts";
import { counted } from "../words.ts";
import type { TakenTrick, TrickView } from "./context.ts";
import { giverTo, PASS_SIZE, receiverOf, seatAfter } from "./rules/deal.ts";
import { pointsIn } from "./rules/score.ts";
import type { HeartsView } from "./view.ts";

function describePass(view: HeartsView, players: readonly string[]): string[] {
  const { seat, direction, passed, received, exposed, phase } = view;
  if (direction === "hold") return ["Nobody passes in this hand"];
  const gift = (giver: number, cards: readonly CardName[]): string[] =>
    cards.length > 0
      ? [
          `${players[giver]} passes ${showCards(cards)} to ${players[receiverOf(giver, direction, players.length)]}`,
        ]
      : [];
  if (exposed) return exposed.passes.flatMap((cards, giver) => gift(giver, cards));
  if (seat === null) {
    return phase === "passing" ? [] : [`Everyone passes ${PASS_SIZE} cards ${direction}`];
  }
  return [...gift(seat, passed), ...gift(giverTo(seat, direction, players.length), received)];
}

const describePlays = ({ leader, cards }: TrickView, players: readonly string[]): string =>
  cards
    .map((card, index) => {
      const player = players[seatAfter(leader, index, players.length)];
      return `${player} ${index === 0 ? "leads" : "plays"} ${showCard(card)}`;
    })
    .join(", ");

export function describeWin({ cards, winner }: TakenTrick, players: readonly string[]): string {
  const points = pointsIn(cards.map(cardNamed));
  return `${players[winner]} takes the trick${points > 0 ? ` and ${counted(points, "point")}` : ""}`;
}

export function narrate(view: HeartsView, players: readonly string[]): string[] {
  const { tricks, trick, remainder, remainderSize, shooter } = view;
  const lines = describePass(view, players);
  for (const taken of tricks) {
    const line = `${describePlays(taken, players)}. ${describeWin(taken, players)}`;
    const prize = remainder ? showCards(remainder) : `${counted(remainderSize, "card")} face down`;
    lines.push(
      taken === tricks[0] && remainderSize > 0 ? `${line}, with the remainder: ${prize}` : line,
    );
  }
  if (trick.cards.length > 0) lines.push(describePlays(trick, players));
  if (shooter !== null) lines.push(`${players[shooter]} shoots the moon`);
  return lines;
}
