import * as v from "valibot";
import { yesOrNo } from "../match/match.ts";
import { FORMAT, type GameRecord, RecordError } from "./record.ts";

const text = v.string("must be text");
const listOf = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.array(item, "must be a list");
const missing = (issue: v.BaseIssue<unknown>): string =>
  issue.received === "undefined" ? "is missing" : "must be an object";
const isObject = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const recordSchema = v.object(
  {
    format: v.literal(FORMAT, ({ input }) =>
      typeof input === "number" && input > FORMAT
        ? `is ${input}, which needs a later version of Gander`
        : `must be ${FORMAT}`,
    ),
    game: v.pipe(text, v.toLowerCase()),
    players: listOf(text),
    rules: v.optional(v.custom<object>(isObject, "must be an object"), {}),
    deals: v.pipe(
      listOf(v.object({ square: v.optional(text), hands: listOf(text), moves: text }, missing)),
      v.nonEmpty("must hold at least one deal"),
    ),
    bots: v.optional(listOf(v.nullable(text))),
    revealed: v.optional(yesOrNo),
  },
  missing,
);

/** Checks the shape of parsed JSON. */
export function checkRecord(json: unknown): GameRecord {
  if (!isObject(json))
    throw new RecordError("The file is not a game record, which is a JSON object");
  const result = v.safeParse(recordSchema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const keys = path.map(({ key }) => key);
  const field = keys.findLast((key) => typeof key === "string");
  const subject = typeof keys.at(-1) === "number" ? `Each item of "${field}"` : `"${field}"`;
  const deal = keys[0] === "deals" && typeof keys[1] === "number" ? keys[1] + 1 : undefined;
  throw new RecordError(`${subject} ${message}`, deal);
}
