import type { CardName } from "../cards/card.ts";
import type { Seat } from "../game.ts";
import type { GameStatistics } from "../statistics.ts";
import { passDirection } from "./rules/deal.ts";
import type { HeartsRules } from "./rules/options.ts";
import { moonShooter, NOBODY } from "./rules/score.ts";
import type { HeartsView } from "./view.ts";

/** A card in no trick lay in the remainder, which went with the first. */
const takerOf = ({ tricks }: HeartsView, card: CardName): Seat =>
  (tricks.find(({ cards }) => cards.includes(card)) ?? tricks[0]!).winner;

export const statistics: GameStatistics<HeartsView, HeartsRules> = {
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
