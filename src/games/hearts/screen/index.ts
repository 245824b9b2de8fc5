import { DEFAULT_RULES } from "../../../../machines/hearts/rules/options.ts";
import { onDemand } from "../../../ui/on-demand.ts";
import { Board } from "./Board.tsx";
import { CUES } from "./cues.ts";
import type { HeartsUi } from "./props.ts";
import { promptFor } from "./wording.ts";

const { target: _target, ...STANDARD } = DEFAULT_RULES;

export const ui: Partial<HeartsUi> = {
  Board,
  promptFor,
  HowToPlay: onDemand(() => import("./HowToPlay.tsx")),
  cues: Object.values(CUES),
  progress: (deal, { target }) => `Hand ${deal}, target ${target}`,
  presets: {
    "Common rules": { ...STANDARD, moon: "add", queenLeadsFreely: true },
  },
  usualBots: [null, "medium", "medium", "medium"],
};
