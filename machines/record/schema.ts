import * as v from "valibot";
import { yesOrNo } from "../match/house-rules.ts";
import { isObject, respelt } from "./keys.ts";
import { FORMAT, type GameRecord, RecordError } from "./record.ts";

const text = v.string("must be text");
const listOf = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.array(item, "must be a list");
const missing = (issue: v.BaseIssue<unknown>): string =>
  issue.received === "undefined" ? "is missing" : "must be an object";

/** Cards or moves: one text, a list of them, or a list of rows. */
const items = v.pipe(
  v.union(
    [v.string(), v.array(v.union([v.string(), v.array(v.string())]))],
    "must be text or a list of texts",
  ),
  v.transform((given) => [given].flat(2).join(" ")),
);

/** Any other key may be a part of the deal that only its game knows. */
const dealSchema = v.objectWithRest(
  { hands: listOf(items), rest: v.optional(items), moves: items },
  v.fallback(items, ""),
  missing,
);

const recordSchema = v.looseObject(
  {
    format: v.literal(FORMAT, ({ input }) =>
      typeof input === "number" && input > FORMAT
        ? `is ${input}, which needs a later version of Gander`
        : `must be the number ${FORMAT}`,
    ),
    game: v.pipe(text, v.trim(), v.toLowerCase()),
    players: listOf(text),
    rules: v.optional(v.custom<object>(isObject, "must be an object"), {}),
    deals: v.pipe(listOf(dealSchema), v.nonEmpty("must hold at least one deal")),
    bots: v.optional(listOf(v.nullable(text))),
    revealed: v.optional(yesOrNo),
  },
  missing,
);

function withKeysRespelt(json: object): object {
  const record = respelt(json, Object.keys(recordSchema.entries));
  if (!Array.isArray(record.deals)) return record;
  const deals = record.deals.map((deal, index) =>
    isObject(deal) ? respelt(deal, Object.keys(dealSchema.entries), index + 1) : deal,
  );
  return { ...record, deals };
}

/** Checks the shape of parsed JSON. Keys that it does not know are kept, in lower case. */
export function checkRecord(json: unknown): GameRecord {
  if (!isObject(json))
    throw new RecordError("The file is not a game record, which is a JSON object");
  const result = v.safeParse(recordSchema, withKeysRespelt(json), { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const keys = path.map(({ key }) => key);
  const field = keys.findLast((key) => typeof key === "string");
  const subject = typeof keys.at(-1) === "number" ? `Each item of "${field}"` : `"${field}"`;
  const deal = keys[0] === "deals" && typeof keys[1] === "number" ? keys[1] + 1 : undefined;
  throw new RecordError(`${subject} ${message}`, deal);
}
