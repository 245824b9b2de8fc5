import type { CardName } from "../../../../machines/cards/card.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import { CARD_NOTES, type Cue } from "../../../ui/sound.ts";

const played = ({ tricks, trick }: HeartsView): CardName[] =>
  [...tricks, trick].flatMap(({ cards }) => cards);

export const CUES = {
  card: { notes: CARD_NOTES, count: (view) => played(view).length },
  trick: {
    notes: [
      [330, 0.4, 0.1],
      [440, 0.47, 0.16],
    ],
    count: ({ tricks }) => tricks.length,
  },
  heartsBroken: {
    notes: [
      [1319, 0.05, 0.25],
      [932, 0.14, 0.45],
    ],
    count: ({ broken }) => Number(broken),
  },
  queen: {
    notes: [
      [196, 0.05, 0.35],
      [139, 0.22, 0.7],
    ],
    count: (view) => Number(played(view).includes("QS")),
  },
} satisfies Record<string, Cue<HeartsView>>;
