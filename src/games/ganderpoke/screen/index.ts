import { game } from "../../../../machines/ganderpoke/game.ts";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import type { GanderpokeView } from "../../../../machines/ganderpoke/view.ts";
import type { GameUi } from "../../../ui/board.ts";
import { onDemand } from "../../../ui/on-demand.ts";
import { Board } from "./Board.tsx";
import { promptFor } from "./prompt.ts";
import { quickPlaySetting, sortSetting } from "./settings.ts";

export const ui: GameUi<GanderpokeView, GanderpokeRules> = {
  game,
  Board,
  promptFor,
  HowToPlay: onDemand(() => import("./HowToPlay.tsx")),
  progress: (deal, { rounds }) =>
    deal > rounds ? `Round ${deal}, to settle a draw` : `Round ${deal} of ${rounds}`,
  ruleFields: [
    { key: "rounds", label: "Number of rounds" },
    {
      key: "jokerInSquare",
      label: "A Joker in the square",
      choices: { wild: "Is wild", blank: "Is blank" },
    },
    { key: "aceLow", label: "A-5-6-7-8 is a straight" },
    { key: "needCombination", label: "A hand needs at least a pair to score" },
  ],
  settings: [quickPlaySetting, sortSetting],
  usualBots: [null, null],
};
