import { isObject, type Plain } from "./plain.ts";

/** One difference between two contexts. A list of words gains or loses items; anything else is replaced. */
export interface Change {
  readonly path: string;
  readonly from?: Plain;
  readonly to?: Plain;
}

const isListOfWords = (value: Plain): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/** The items of one list that are left when each of another's is taken away once. */
function without(items: readonly string[], others: readonly string[]): string[] {
  const spare = new Map<string, number>();
  for (const other of others) spare.set(other, (spare.get(other) ?? 0) + 1);
  return items.filter((item) => spare.set(item, (spare.get(item) ?? 0) - 1).get(item)! < 0);
}

function listChanges(from: string[], to: string[], path: string): Change[] {
  const [lost, gained] = [without(from, to), without(to, from)];
  const isReordered = lost.length + gained.length === 0 && from.some((item, i) => item !== to[i]);
  return [
    ...(lost.length > 0 ? [{ path, from: lost }] : []),
    ...(gained.length > 0 ? [{ path, to: gained }] : []),
    ...(isReordered ? [{ path, from, to }] : []),
  ];
}

export function changesBetween(from: Plain, to: Plain, path = ""): Change[] {
  if (Object.is(from, to)) return [];
  if (isListOfWords(from) && isListOfWords(to)) return listChanges(from, to, path);
  if (!isObject(from) || !isObject(to)) return [{ path, from, to }];
  const [before, after] = [from, to] as Record<string, Plain>[];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(before![key], after![key], path ? `${path}.${key}` : key),
  );
}

export const leavesIn = (value: unknown): unknown[] =>
  isObject(value) ? Object.values(value).flatMap(leavesIn) : [value];
