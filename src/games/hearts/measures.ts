import type { CardName } from "../../../machines/cards/card.ts";
import { passDirection } from "../../../machines/hearts/rules/deal.ts";
import type { HeartsRules } from "../../../machines/hearts/rules/options.ts";
import { moonShooter, NOBODY } from "../../../machines/hearts/rules/score.ts";
import type { HeartsView } from "../../../machines/hearts/view.ts";
import type { Seat } from "../../../machines/match/game.ts";
import { capitalised } from "../../../machines/words.ts";
import { type GameMeasures, seatName } from "../measures.ts";

/** A card in no trick lay in the remainder, which went with the first. */
const takerOf = ({ tricks }: HeartsView, card: CardName): Seat =>
  (tricks.find(({ cards }) => cards.includes(card)) ?? tricks[0]!).winner;

function holderOfQueen({ exposed }: HeartsView): string {
  const seat = exposed!.hands.findIndex((hand) => hand.includes("QS"));
  return seat < 0 ? "The remainder" : seatName(seat);
}

export const measures: GameMeasures<HeartsView, HeartsRules> = {
  lengthRule: "target",
  singleDealRules: (rules, seats, deal) => ({
    ...rules,
    passing: [passDirection(rules, seats, deal)],
  }),
  standing: ({ points }) => points,
  splits: [
    { label: "The queen of spades is dealt to", of: holderOfQueen },
    { label: "The pass", of: ({ direction }) => capitalised(direction) },
  ],
  ofSeat: [
    {
      key: "queens",
      label: "Queens",
      isRate: true,
      of: (view, seat) => takerOf(view, "QS") === seat,
    },
    {
      key: "moons",
      label: "Moons",
      isRate: true,
      of: ({ points }, seat) => moonShooter(points) === seat,
    },
    {
      key: "moonsConceded",
      label: "Moons conceded",
      isRate: true,
      of: ({ points }, seat) => ![NOBODY, seat].includes(moonShooter(points)),
    },
  ],
  ofTable: [
    {
      key: "moons",
      label: "Someone shoots the moon",
      isRate: true,
      of: ({ points }) => moonShooter(points) !== NOBODY,
    },
  ],
};
