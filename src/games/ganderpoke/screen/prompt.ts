import { showCard } from "../../../../machines/cards/notation.ts";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import type { GanderpokeView } from "../../../../machines/ganderpoke/view.ts";
import type { PromptLine, Sight } from "../../../ui/board.ts";
import { endsHoldingJoker } from "./worth-so-far.ts";

type GanderpokeSight = Sight<GanderpokeView, GanderpokeRules>;

const FILL_PROMPTS = {
  faceDown: "Choose a card to lay face up in the gap.",
  faceUp: "Choose the Joker to leave in its place.",
  joker: "Choose a card to lay face down in its place.",
} as const;

function nextStep({ view, legal, act, players }: GanderpokeSight): string {
  const { gap, chosen, square, hand } = view;
  if (!act) return `${players[view.toAct!]} is to play.`;
  if (gap && chosen)
    return `Lay ${showCard(chosen)} face ${gap.take === "joker" ? "down" : "up"} on ${gap.cell}?`;
  if (gap) return `You took ${showCard(gap.taken!)}. ${FILL_PROMPTS[gap.take]}`;
  if (legal.length === 0) return "Your card is laid. End your turn.";
  if (hand.includes("JK") && square.some(Boolean))
    return "Take a face-down card, or swap your Joker for a face-up one.";
  const mayTakeJoker = legal.length > square.filter((card) => !card).length;
  return mayTakeJoker
    ? "Take a face-down card, or the Joker."
    : "Take a face-down card from the square.";
}

export function promptFor(sight: GanderpokeSight): PromptLine {
  const { view, rules, refusal } = sight;
  if (refusal) {
    const isPicking = !view.gap && sight.legal.length > 0;
    return { text: `${refusal}.${isPicking ? " Pick a face-down card." : ""}`, isWarning: true };
  }
  if (view.chosen && endsHoldingJoker(view, view.chosen)) {
    const cost = view.deal < rules.rounds ? "score nothing" : "lose the match";
    return {
      text: `This ends the round with the Joker in your hand: you will ${cost}.`,
      isWarning: true,
    };
  }
  return { text: nextStep(sight) };
}
