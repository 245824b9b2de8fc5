import * as v from "valibot";
import { RecordError } from "../../machines/record/record.ts";
import { checkRecord } from "../../machines/record/schema.ts";
import { partsOf } from "../games/load.ts";
import { readSave, type Save } from "./store.ts";

const numbers = v.array(v.number());

/** Only the record matters: damage to anything else costs no move. */
const saveSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    record: v.unknown(),
    draft: v.fallback(
      v.nullable(
        v.object({ afterMoves: v.number(), events: v.array(v.looseObject({ type: v.string() })) }),
      ),
      null,
    ),
    revision: v.fallback(v.number(), 0),
    savedAt: v.fallback(v.number(), 0),
    scores: v.fallback(v.array(numbers), []),
    winners: v.fallback(numbers, []),
  }),
);

/** Throws a `RecordError` if the save is missing, damaged or from a later version. */
export function loadSave(id: string): Save {
  const text = readSave(id);
  if (text === null) throw new RecordError("This browser has no such saved game");
  const result = v.safeParse(saveSchema, text);
  if (!result.success) throw new RecordError("The saved text is damaged");
  const record = checkRecord(result.output.record);
  partsOf(record.game);
  const { scores } = result.output;
  const fitsTable = scores.every((row) => row.length === record.players.length);
  return { ...result.output, record, scores: fitsTable ? scores : [] };
}
