import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import type { GanderpokeView } from "../../../../machines/ganderpoke/view.ts";
import type { GameBots } from "../../../bots/bot.ts";
import { advise, appraise } from "./advice.ts";
import { expert, hard } from "./expert.ts";
import { easy, medium } from "./simple.ts";

export const bots: GameBots<GanderpokeView, GanderpokeRules> = {
  easy,
  medium,
  hard,
  expert,
  advise,
  appraise,
  scale: { measure: "lead", mistake: 6 },
};
