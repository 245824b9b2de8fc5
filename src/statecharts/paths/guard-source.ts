import type { AnyStateMachine } from "xstate";
import { type Guard, readBuiltInGuard } from "../xstate-internals.ts";

// A guard's code is read only for clues: which values to try, and which hint to suggest.

/** The code of a guard and of those that it is made of. */
export function sourceOf(guard: Guard | undefined, machine: AnyStateMachine): string {
  if (guard === undefined) return "";
  if (typeof guard === "string") return sourceOf(machine.implementations.guards[guard], machine);
  if (typeof guard !== "function") {
    const { type, params } = guard;
    return `${sourceOf(type, machine)} ${typeof params === "function" ? String(params) : JSON.stringify(params)}`;
  }
  const builtIn = readBuiltInGuard(guard);
  if (!builtIn) return String(guard);
  return "guards" in builtIn ? builtIn.guards.map((part) => sourceOf(part, machine)).join() : "";
}

/** The words in some code, its `true`, and its numbers with one on either side. */
export function literalsIn(source: string): unknown[] {
  const words = [...source.matchAll(/(["'`])(.*?)\1/g)].map(([, , word]) => word);
  const numbers = (source.match(/\b\d+(\.\d+|e\d+)?\b/g) ?? []).map(Number);
  return [
    ...(/\btrue\b/.test(source) ? [true] : []),
    ...words,
    ...numbers.flatMap((number) => [number, number + 1, number - 1]),
  ];
}

/** The keys of the context that some code plainly reads. */
export const contextKeysIn = (source: string): string[] =>
  [...source.matchAll(/\bcontext\??\.(\w+)/g)].map(([, key]) => key!);

export const readsAnotherActor = (guard: Guard | undefined, machine: AnyStateMachine): boolean =>
  sourceOf(guard, machine).includes(".getSnapshot(");
