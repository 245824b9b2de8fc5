import { type CardName, cardNamed, SUIT_WORDS, suitOf } from "../../../../machines/cards/card.ts";
import { showCards } from "../../../../machines/cards/notation.ts";
import { describeWin } from "../../../../machines/hearts/narration.ts";
import { giverTo, PASS_SIZE, receiverOf } from "../../../../machines/hearts/rules/deal.ts";
import type { HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import { counted } from "../../../../machines/words.ts";
import type { PromptLine } from "../../../ui/board.ts";
import type { HeartsSeatProps } from "./props.ts";

/** With a true minus sign. */
export const signed = (score: number): string => `${score}`.replace("-", "−");

export const targetNote = ({ target }: HeartsRules): string =>
  `The lowest total wins when anyone reaches ${target}.`;

export const cardsToChoose = ({ passed, chosen }: HeartsView): number =>
  PASS_SIZE - passed.length - chosen.length;

type PromptText = (props: HeartsSeatProps) => string;

const receiver: PromptText = ({ view, players }) =>
  players[receiverOf(view.seat!, view.direction, players.length)]!;

function choosePrompt(props: HeartsSeatProps): string {
  const wanted = cardsToChoose(props.view);
  return `Choose ${counted(wanted, wanted < PASS_SIZE ? "more card" : "card")} to pass to ${receiver(props)}.`;
}

function leadPrompt({ view, rules, legal }: HeartsSeatProps): string {
  const barred = rules.queenLeadsFreely ? "hearts" : "penalty cards";
  return `Your lead: ${legal.length === view.hand.length ? "play any card" : `no ${barred} yet`}.`;
}

function followPrompt({ view: { trick, hand }, legal }: HeartsSeatProps): string {
  const led = trick.cards[0]!;
  const suit = SUIT_WORDS[suitOf(cardNamed(led))]!;
  const follows = (card: string): boolean => card[1] === led[1];
  if (legal.every(follows)) return `Your turn: follow with a ${suit.slice(0, -1)}.`;
  const choice = legal.length === hand.length ? "any card" : "a marked card";
  return `${hand.some(follows) ? "Your turn" : `You have no ${suit}`}: play ${choice}.`;
}

/** By the state of the chart. */
const PROMPTS: Readonly<Record<string, PromptText>> = {
  noneChosen: choosePrompt,
  someChosen: choosePrompt,
  confirm: (props) => `Pass ${showCards(props.view.chosen)} to ${receiver(props)}?`,
  openingLead: ({ legal }) =>
    `Lead ${legal.length === 1 ? showCards(legal as CardName[]) : "a marked card"} to begin.`,
  followOpeningLead: followPrompt,
  lead: leadPrompt,
  follow: followPrompt,
};

function trickPrompt({ view, players }: HeartsSeatProps): string {
  const { tricks, remainder, remainderSize } = view;
  const win = describeWin(tricks.at(-1)!, players);
  if (tricks.length > 1 || remainderSize === 0) return `${win}.`;
  return `${win}, with the remainder${remainder ? `: ${showCards(remainder)}` : ""}.`;
}

/** News of the pass stands through the first trick, and news of the remainder until the next lead. */
function news({ view, players }: HeartsSeatProps): string {
  const { seat, direction, received, remainder, trick, tricks } = view;
  if (remainder?.length && seat !== null && tricks.length === 1 && trick.cards.length === 0) {
    return `You took the remainder: ${showCards(remainder)}. `;
  }
  if (received.length === 0 || tricks.length > 0) return "";
  return `${players[giverTo(seat!, direction, players.length)]} passed you ${showCards(received)}. `;
}

const EARLY_ENDS = [
  { type: "FINISH_HAND", label: "Finish the hand", reason: "No points are left to take." },
  { type: "TAKE_REST", label: "Take the rest", reason: "You must win every trick left." },
] as const;

/** The offer to have the hand played out, if the chart makes one. Where it makes both, they score alike. */
export const earlyEnd = ({ can }: HeartsSeatProps): (typeof EARLY_ENDS)[number] | undefined =>
  EARLY_ENDS.find(({ type }) => can({ type }));

function nextStep(props: HeartsSeatProps): string | undefined {
  const { view, players, state } = props;
  if (state === null)
    return `${players[view.toAct!]} is to ${view.phase === "passing" ? "pass" : "play"}.`;
  return earlyEnd(props)?.reason ?? PROMPTS[state]?.(props);
}

export function promptFor(props: HeartsSeatProps): PromptLine | undefined {
  if (props.refusal) return undefined;
  if (props.view.phase === "trickTaken") return { text: trickPrompt(props) };
  const next = nextStep(props);
  return next === undefined ? undefined : { text: news(props) + next };
}
