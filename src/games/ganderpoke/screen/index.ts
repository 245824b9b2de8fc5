import { onDemand } from "../../../ui/on-demand.ts";
import { Board } from "./Board.tsx";
import { CUES } from "./cues.ts";
import { promptFor } from "./prompt.ts";
import type { GanderpokeUi } from "./props.ts";
import { quickPlaySetting, sortSetting } from "./settings.ts";

export const ui: Partial<GanderpokeUi> = {
  Board,
  promptFor,
  HowToPlay: onDemand(() => import("./HowToPlay.tsx")),
  cues: CUES,
  progress: (deal, { rounds }) =>
    deal > rounds ? `Round ${deal}, to settle a draw` : `Round ${deal} of ${rounds}`,
  settings: [quickPlaySetting, sortSetting],
  usualBots: [null, null],
};
