import type { GanderpokeView } from "../../../../machines/ganderpoke/view.ts";
import { CARD_NOTES, type Cue } from "../../../ui/sound.ts";

export const CUES: readonly Cue<GanderpokeView>[] = [
  { notes: [[420, 0, 0.04]], count: ({ gap }) => Number(gap !== null) },
  { notes: CARD_NOTES, count: ({ turns }) => turns.length },
  {
    notes: [
      [392, 0.1, 0.25],
      [523, 0.2, 0.35],
    ],
    count: ({ showdown, winners }) => Number(showdown !== null && winners.length === 0),
  },
];
