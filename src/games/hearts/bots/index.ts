import { type Card, nameOf } from "../../../../machines/cards/card.ts";
import type { Random } from "../../../../machines/cards/random.ts";
import type { HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import type { Move } from "../../../../machines/match/game.ts";
import type { GameBots } from "../../../bots/bot.ts";
import { advise, appraise } from "./advice.ts";
import { easyMove } from "./easy.ts";
import { expertMove } from "./expert.ts";
import { hardMove } from "./hard.ts";
import { type HeartsRequest, type Knowledge, knowledgeOf } from "./knowledge.ts";
import { mediumMove } from "./medium.ts";
import { unlessOutdone } from "./search/ending.ts";

/** A player without a search of its own still looks through the last tricks. */
const checkingEndings =
  (choose: (knowledge: Knowledge) => Card) =>
  (request: HeartsRequest, random: Random): Move => {
    const knowledge = knowledgeOf(request);
    return nameOf(unlessOutdone(choose(knowledge), knowledge, random));
  };

export const bots: GameBots<HeartsView, HeartsRules> = {
  easy: (request, random) => nameOf(easyMove(knowledgeOf(request), random)),
  medium: checkingEndings(mediumMove),
  hard: checkingEndings(hardMove),
  expert: (request, random) => nameOf(expertMove(knowledgeOf(request), random)),
  advise,
  appraise,
  scale: { measure: "penalty", mistake: 2 },
};
