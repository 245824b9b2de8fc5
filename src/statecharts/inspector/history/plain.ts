/** A value with no cycle, class or function in it, which can be compared, written and posted. */
export type Plain =
  | string
  | number
  | boolean
  | null
  | undefined
  | Plain[]
  | { [key: string]: Plain };

const DEEPEST = 12;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export const isActor = (value: object): value is { id: string } =>
  "getSnapshot" in value && "send" in value && "id" in value;

/** A word for a thing whose insides would tell nothing, and may lead all over the page. */
function wordFor(value: object): string | undefined {
  if (isActor(value)) return `actor ${value.id}`;
  if (value instanceof Date || value instanceof Error || value instanceof RegExp)
    return String(value);
  const isOpaque =
    value instanceof EventTarget || value instanceof Event || ArrayBuffer.isView(value);
  return isOpaque || value instanceof Promise ? value.constructor.name : undefined;
}

/** A context or a payload can hold anything. An object that is met twice is read once. */
export function plain(whole: unknown): Plain {
  const read = new Map<object, Plain>();
  function visit(value: unknown, depth: number): Plain {
    if (typeof value === "function") return `function ${value.name}`.trim();
    if (typeof value === "bigint" || typeof value === "symbol") return value.toString();
    if (!isObject(value)) return value as Plain;
    if (read.has(value)) return read.get(value);
    if (depth === DEEPEST) return "…";
    read.set(value, "(circular)");
    const inner = (item: unknown): Plain => visit(item, depth + 1);
    const isList = Array.isArray(value) || value instanceof Set || value instanceof Map;
    const copy = isList
      ? Array.from(value as Iterable<unknown>, inner)
      : (wordFor(value) ??
        Object.fromEntries(Object.entries(value).map(([key, field]) => [key, inner(field)])));
    read.set(value, copy);
    return copy;
  }
  return visit(whole, 0);
}
