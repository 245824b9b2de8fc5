import { nameOf } from "../../../../machines/cards/card.ts";
import type { HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import type { GameBots } from "../../../bots/bot.ts";
import { advise, appraise } from "./advice.ts";
import { easyMove } from "./easy.ts";
import { expertMove } from "./expert.ts";
import { knowledgeOf } from "./knowledge.ts";
import { mediumMove } from "./medium.ts";

export const bots: GameBots<HeartsView, HeartsRules> = {
  easy: (request, random) => nameOf(easyMove(knowledgeOf(request), random)),
  medium: (request) => nameOf(mediumMove(knowledgeOf(request))),
  expert: (request, random) => nameOf(expertMove(knowledgeOf(request), random)),
  advise,
  appraise,
  scale: { measure: "penalty", mistake: 2 },
};
