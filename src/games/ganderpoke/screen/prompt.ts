import { showCard } from "../../../../machines/cards/notation.ts";
import { CELLS } from "../../../../machines/ganderpoke/rules/square.ts";
import type { PromptLine } from "../../../ui/board.ts";
import { jokerWarning } from "./joker-warning.ts";
import type { GanderpokeSeatProps } from "./props.ts";

function takePrompt({ view, legal }: GanderpokeSeatProps): string {
  const faceUp = view.square.filter((card, cell) => card && legal.includes(CELLS[cell]!));
  if (faceUp.length === 0) return "Take a face-down card from the square.";
  return faceUp.every((card) => card === "JK")
    ? "Take a face-down card, or the Joker."
    : "Take a face-down card, or swap your Joker for a face-up one.";
}

type PromptText = (props: GanderpokeSeatProps) => string;

const afterTaking =
  (next: string): PromptText =>
  ({ view }) =>
    `You took ${showCard(view.gap!.taken!)}. ${next}`;

const laying =
  (side: "up" | "down"): PromptText =>
  ({ view }) =>
    `Lay ${showCard(view.chosen!)} face ${side} on ${view.gap!.cell}?`;

/** By the state of the chart. */
const PROMPTS: Readonly<Record<string, PromptText>> = {
  pickFromSquare: takePrompt,
  chooseCard: afterTaking("Choose a card to lay face up in the gap."),
  leaveJoker: afterTaking("Choose the Joker to leave in its place."),
  chooseFaceDownCard: afterTaking("Choose a card to lay face down in its place."),
  confirm: laying("up"),
  confirmJoker: laying("up"),
  confirmFaceDown: laying("down"),
  placed: () => "Your card is laid. End your turn.",
};

export function promptFor(props: GanderpokeSeatProps): PromptLine | undefined {
  const { legal, state, refusal } = props;
  if (refusal) {
    const advice = state === "pickFromSquare" && legal.length > 1 ? " Pick a face-down card." : "";
    return { text: `${refusal}.${advice}`, isWarning: true };
  }
  const warning = jokerWarning(props);
  if (warning) return { text: warning, isWarning: true };
  const wording = PROMPTS[state ?? ""];
  return wording && { text: wording(props) };
}
