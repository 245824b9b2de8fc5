import * as v from "valibot";
import { RecordError } from "../../machines/record/record.ts";
import { checkRecord } from "../../machines/record/schema.ts";
import { partsOf } from "../games/load.ts";
import { readSave, type Save, saveIds } from "./store.ts";

const LAST_DATE = 8.64e15;

const numbers = v.array(v.number());

/** Only the record matters: damage to anything else costs no move. */
const saveSchema = v.object({
  record: v.unknown(),
  draft: v.fallback(
    v.nullable(
      v.object({ afterMoves: v.number(), events: v.array(v.looseObject({ type: v.string() })) }),
    ),
    null,
  ),
  challenge: v.fallback(v.optional(v.string()), undefined),
  revision: v.fallback(v.number(), 0),
  savedAt: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)), 0),
  scores: v.fallback(v.array(numbers), []),
  winners: v.fallback(numbers, []),
});

const textOrJson = v.union([v.pipe(v.string(), v.parseJson(), saveSchema), saveSchema]);

/** Takes stored text or parsed JSON. Throws a `RecordError` if it is damaged or from a later version. */
export function parseSave(source: unknown): Save {
  const result = v.safeParse(textOrJson, source);
  if (!result.success) throw new RecordError("The saved text is damaged");
  const record = checkRecord(result.output.record);
  partsOf(record.game);
  return { ...result.output, record };
}

/** Throws a `RecordError` if the save is missing or cannot be read. */
export function loadSave(id: string): Save {
  const text = readSave(id);
  if (text === null) throw new RecordError("This browser has no such saved game");
  return parseSave(text);
}

/** A game in the list. One that cannot be read has a problem and no save. */
export interface Entry {
  readonly id: string;
  readonly text: string;
  readonly save: Save | null;
  readonly problem?: string;
}

export function entryOf(id: string, text = readSave(id) ?? ""): Entry {
  try {
    return { id, text, save: parseSave(text) };
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    return { id, text, save: null, problem: error.located };
  }
}

const timeOf = ({ save }: Entry): number => save?.savedAt ?? Number.MAX_SAFE_INTEGER;

/** Any that cannot be read come first, and then the newest. */
export const listSaves = (): Entry[] =>
  saveIds()
    .map((id) => entryOf(id))
    .sort((a, b) => timeOf(b) - timeOf(a));
