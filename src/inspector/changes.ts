/** One difference between two views. A list of cards gains or loses items; anything else is replaced. */
export interface Change {
  readonly path: string;
  readonly from?: unknown;
  readonly to?: unknown;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const isListOfWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

export function changesBetween(from: unknown, to: unknown, path = ""): Change[] {
  if (from === to) return [];
  if (isListOfWords(from) && isListOfWords(to)) {
    const lost = from.filter((item) => !to.includes(item));
    const gained = to.filter((item) => !from.includes(item));
    return [
      ...(lost.length > 0 ? [{ path, from: lost }] : []),
      ...(gained.length > 0 ? [{ path, to: gained }] : []),
    ];
  }
  if (!isObject(from) || !isObject(to)) return [{ path, from, to }];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    changesBetween(from[key], to[key], path ? `${path}.${key}` : key),
  );
}

export const leavesIn = (value: unknown): unknown[] =>
  isObject(value) ? Object.values(value).flatMap(leavesIn) : [value];

/** JSON with less punctuation. */
export function wordsFor(value: unknown): string {
  if (Array.isArray(value)) {
    const items = value.map(wordsFor);
    return items.join(value.some(isObject) ? " | " : items.join("").includes(" ") ? ", " : " ");
  }
  if (!isObject(value)) return typeof value === "string" ? value : JSON.stringify(value ?? null);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${wordsFor(field)}`);
  return fields.length > 0 ? `{${fields.join(", ")}}` : "";
}

export function describeChange({ from, to }: Change): string {
  // A sign before a number would read as arithmetic.
  const isCount = typeof from === "number" || typeof to === "number";
  if (isCount) return `${wordsFor(from ?? "none")} → ${wordsFor(to ?? "none")}`;
  if (from === undefined || from === null) return `+ ${wordsFor(to)}`;
  return to === undefined || to === null
    ? `− ${wordsFor(from)}`
    : `${wordsFor(from)} → ${wordsFor(to)}`;
}
