import { guardName } from "../outline/names.ts";
import type { OutlineTransition } from "../outline/outline.ts";
import { type Guard, readBuiltInGuard } from "../xstate-internals.ts";

/** `pickUpCard`, `PICK_UP_CARD` and `pick.up-card` as "pick up card". */
export const spelledOut = (name: string): string =>
  name
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\S)[_.-]+(?=\S)/gu, " ")
    .toLowerCase();

/** `playerTurn` as "Player turn". */
export const titleOf = (name: string): string =>
  spelledOut(name).replace(/^./u, (first) => first.toUpperCase());

/** A guard's description, or else its name spelled out. An inline guard's source stays as it is. */
export function guardInWords(
  guard: Guard,
  descriptions: ReadonlyMap<string, string>,
  isPart = false,
): string {
  const builtIn = readBuiltInGuard(guard);
  if (builtIn && builtIn.kind !== "stateIn") {
    const parts = builtIn.guards.map((part) => guardInWords(part, descriptions, true));
    if (builtIn.kind === "not") return `not (${parts[0]!.replace(/^\((.*)\)$/, "$1")})`;
    return isPart ? `(${parts.join(` ${builtIn.kind} `)})` : parts.join(` ${builtIn.kind} `);
  }
  const whole = guardName(guard, isPart);
  const name = typeof guard === "object" ? guard.type : whole;
  const words =
    descriptions.get(name) ??
    (/^[\p{L}\d_]+$/u.test(name) ? spelledOut(name).replace(/^(is|are) /, "") : name);
  const params = whole.slice(name.length);
  return params ? `${words} ${params}` : words;
}

export function triggerInWords({ kind, trigger }: Omit<OutlineTransition, "definition">): string {
  const subject = trigger.slice(trigger.indexOf(" ") + 1);
  switch (kind) {
    case "always":
      return "At once";
    case "after":
      return Number.isNaN(Number(subject)) ? titleOf(trigger) : `After ${subject} ms`;
    case "done":
    case "stateDone":
      return `${titleOf(subject)} is done`;
    case "error":
      return `${titleOf(subject)} fails`;
    case "snapshot":
      return `${titleOf(subject)} changes`;
    case "event":
      if (trigger === "*") return "Any other event";
      return trigger.endsWith(".*")
        ? `Any ${spelledOut(trigger.slice(0, -2))} event`
        : titleOf(trigger);
  }
}
