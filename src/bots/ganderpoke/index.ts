import type { GanderpokeRules } from "../../../machines/ganderpoke/rules/options.ts";
import type { GanderpokeView } from "../../../machines/ganderpoke/view.ts";
import type { GameBots } from "../bot.ts";
import { easy, medium } from "./simple.ts";

export const bots: GameBots<GanderpokeView, GanderpokeRules> = {
  easy,
  medium,
  expert: medium,
  advise: (request, random) => ({
    move: medium(request, random),
    reason: "It plays for the best present high and low.",
    appraisals: request.legal.map((move) => ({ move, value: 0, noise: 0 })),
  }),
};
