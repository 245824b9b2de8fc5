import { randomFrom } from "../../machines/cards/random.ts";
import type { Move } from "../../machines/match/game.ts";
import { RecordError } from "../../machines/record/record.ts";
import { loadBots, partsOf } from "../games/load.ts";
import { type Advice, ADVICE_SEED, type Appraisal, type BotRequest, type GameBots } from "./bot.ts";
import { loadBot } from "./index.ts";

/** Hints and reviews are the expert's, so a game that brings no bots has neither. */
export const hasExpert = (game: string): boolean => Boolean(partsOf(game).bots);

export async function loadExpert(game: string): Promise<GameBots> {
  if (hasExpert(game)) return loadBots(game);
  throw new RecordError(`There are no hints or reviews for ${game}, which brings no bots`);
}

/** An edited chart can lead to a position that the expert's own rules cannot make sense of. */
function unlessBaffled<Answer>(think: () => Answer): Answer | null {
  try {
    return think();
  } catch {
    return null;
  }
}

const isAllowed = ({ moves }: Advice, { legal }: BotRequest): boolean =>
  moves.every((move) => legal.includes(move));

/** The hint for a position. Its moves are among `legal`, whatever the chart has been made to allow. */
export async function adviceFor(request: BotRequest): Promise<Advice> {
  const bots = await loadExpert(request.game);
  const advice = unlessBaffled(() => bots.advise(request, randomFrom(ADVICE_SEED)));
  if (advice && isAllowed(advice, request)) return advice;
  const expert = await loadBot(request.game, "expert");
  return {
    moves: [expert(request, randomFrom(ADVICE_SEED))],
    reasons: [],
    explanation: "It is allowed, but the expert does not know these rules well enough to say more.",
  };
}

/** Sets a choice beside the hint for its position, or gives null if the expert cannot. */
export async function appraisalOf(
  request: BotRequest,
  played: readonly Move[],
): Promise<Appraisal | null> {
  const bots = await loadExpert(request.game);
  const appraisal = unlessBaffled(() => bots.appraise(request, played, randomFrom(ADVICE_SEED)));
  return appraisal && isAllowed(appraisal.advice, request) ? appraisal : null;
}
