import { game } from "../../../../machines/hearts/game.ts";
import { DEFAULT_RULES, type HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import type { GameUi } from "../../../ui/board.ts";
import { onDemand } from "../../../ui/on-demand.ts";
import { Board } from "./Board.tsx";
import { promptFor } from "./wording.ts";

const { target: _target, ...STANDARD } = DEFAULT_RULES;

export const ui: GameUi<HeartsView, HeartsRules> = {
  game,
  Board,
  promptFor,
  HowToPlay: onDemand(() => import("./HowToPlay.tsx")),
  progress: (deal, { target }) => `Hand ${deal}, target ${target}`,
  ruleFields: [
    { key: "target", label: "Target score" },
    {
      key: "passing",
      label: "Passing",
      help: "A word for each hand in the cycle: left, right, across or hold.",
    },
    {
      key: "moon",
      label: "Shooting the moon",
      choices: { subtract: "Shooter −26", add: "Others +26" },
    },
    { key: "queenLeadsFreely", label: "The queen may be led at any time" },
    { key: "queenBreaksHearts", label: "The queen breaks hearts" },
    { key: "jackOfDiamonds", label: "The jack of diamonds scores −10" },
  ],
  presets: {
    "Standard rules": STANDARD,
    "Common rules": { ...STANDARD, moon: "add", queenLeadsFreely: true },
  },
  usualBots: [null, "medium", "medium", "medium"],
};
