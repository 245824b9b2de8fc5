import type { CardName } from "../../../machines/cards/card.ts";
import { passDirection } from "../../../machines/hearts/rules/deal.ts";
import type { HeartsRules } from "../../../machines/hearts/rules/options.ts";
import { moonShooter, NOBODY } from "../../../machines/hearts/rules/score.ts";
import type { HeartsView } from "../../../machines/hearts/view.ts";
import type { Seat } from "../../../machines/match/game.ts";
import type { GameMeasures } from "../measures.ts";

/** A card in no trick lay in the remainder, which went with the first. */
const takerOf = ({ tricks }: HeartsView, card: CardName): Seat =>
  (tricks.find(({ cards }) => cards.includes(card)) ?? tricks[0]!).winner;

export const measures: GameMeasures<HeartsView, HeartsRules> = {
  lengthRule: "target",
  singleDealRules: (rules, seats, deal) => ({
    ...rules,
    passing: [passDirection(rules, seats, deal)],
  }),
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
