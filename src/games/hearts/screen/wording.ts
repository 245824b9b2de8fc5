import { type CardName, cardNamed, SUIT_WORDS, suitOf } from "../../../../machines/cards/card.ts";
import { showCard, showCards } from "../../../../machines/cards/notation.ts";
import { describeWin } from "../../../../machines/hearts/narration.ts";
import { giverTo, PASS_SIZE, receiverOf } from "../../../../machines/hearts/rules/deal.ts";
import type { HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import { counted } from "../../../../machines/words.ts";
import type { PromptLine, Sight } from "../../../ui/board.ts";

type HeartsSight = Sight<HeartsView, HeartsRules>;

/** With a true minus sign. */
export const signed = (score: number): string => `${score}`.replace("-", "−");

export const targetNote = ({ target }: HeartsRules): string =>
  `The lowest total wins when anyone reaches ${target}.`;

export const cardsToChoose = ({ passed, chosen }: HeartsView): number =>
  PASS_SIZE - passed.length - chosen.length;

function passPrompt({ view, players }: HeartsSight): string {
  const receiver = players[receiverOf(view.seat!, view.direction, players.length)];
  const wanted = cardsToChoose(view);
  if (wanted === 0) return `Pass ${showCards(view.chosen)} to ${receiver}?`;
  return `Choose ${counted(wanted, wanted < PASS_SIZE ? "more card" : "card")} to pass to ${receiver}.`;
}

function playPrompt({ view, rules, legal }: HeartsSight): string {
  const { trick, tricks, hand } = view;
  const [led] = trick.cards;
  const isFree = legal.length === hand.length;
  if (view.mayFinish) return "No points are left to take.";
  if (!led) {
    if (tricks.length === 0) return `Lead ${showCard(legal[0] as CardName)} to begin.`;
    const barred = rules.queenLeadsFreely ? "hearts" : "penalty cards";
    return `Your lead: ${isFree ? "play any card" : `no ${barred} yet`}.`;
  }
  const suit = SUIT_WORDS[suitOf(cardNamed(led))]!;
  return hand.some((card) => card[1] === led[1])
    ? `Your turn: follow with a ${suit.slice(0, -1)}.`
    : `You have no ${suit}: play ${isFree ? "any card" : "a marked card"}.`;
}

function trickPrompt({ view, players }: HeartsSight): string {
  const { tricks, remainder, remainderSize } = view;
  const win = describeWin(tricks.at(-1)!, players);
  if (tricks.length > 1 || remainderSize === 0) return `${win}.`;
  return `${win}, with the remainder${remainder ? `: ${showCards(remainder)}` : ""}.`;
}

/** News of the pass stands through the first trick, and news of the remainder until the next lead. */
function news({ view, players }: HeartsSight): string {
  const { seat, direction, received, remainder, trick, tricks } = view;
  if (remainder?.length && seat !== null && tricks.length === 1 && trick.cards.length === 0) {
    return `You took the remainder: ${showCards(remainder)}. `;
  }
  if (received.length === 0 || tricks.length > 0) return "";
  return `${players[giverTo(seat!, direction, players.length)]} passed you ${showCards(received)}. `;
}

function nextStep(sight: HeartsSight): string {
  const { view, players, act } = sight;
  if (view.phase === "trickTaken") return trickPrompt(sight);
  const isMine = act !== null && view.seat === view.toAct;
  if (view.phase === "passing") {
    return isMine ? passPrompt(sight) : `${players[view.toAct!]} is to pass.`;
  }
  return news(sight) + (isMine ? playPrompt(sight) : `${players[view.toAct!]} is to play.`);
}

export const promptFor = (sight: HeartsSight): PromptLine =>
  sight.refusal ? { text: `${sight.refusal}.`, isWarning: true } : { text: nextStep(sight) };
