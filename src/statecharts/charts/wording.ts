import type { ChartState, ChartTransition } from "./model.ts";
import type { TextStyle, Word } from "./text.ts";

const wordIf = (text: string | null | false, style: TextStyle): Word[] =>
  text ? [{ text, style }] : [];

/** The event and the guard. A guard alone is eventless, and `else` is the last of several. */
export function conditionWords({ eventType, trigger, guard, rank }: ChartTransition): Word[] {
  const showsTrigger = eventType !== "" || (rank === null && guard === null);
  return [
    ...wordIf(showsTrigger && trigger, eventType ? "event" : "aside"),
    ...wordIf(guard ? `[${guard}]` : rank !== null && "[else]", "guard"),
  ];
}

export function transitionWords(transition: ChartTransition): Word[] {
  const { refusal, actions, description, rank } = transition;
  return [
    ...wordIf(rank !== null && `${rank}.`, "aside"),
    ...conditionWords(transition),
    ...(refusal
      ? wordIf(`refuse: ${refusal}`, "refusal")
      : actions.flatMap((action) => wordIf(`/ ${action}`, "action"))),
    ...description.split(/(?<=.{16}) /).flatMap((part) => wordIf(part, "aside")),
  ];
}

/** A line each for what a state does on entry, on exit and while it is active. */
export const activityWords = (state: ChartState): Word[][] =>
  (["entry", "exit", "invoke"] as const)
    .filter((moment) => state[moment].length > 0)
    .map((moment) => [
      ...wordIf(moment, "aside"),
      ...state[moment].flatMap((name) => wordIf(`/ ${name}`, "action")),
    ]);

export const plainText = (words: readonly Word[]): string =>
  words.map(({ text }) => text).join(" ");
