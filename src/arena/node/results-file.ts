import { appendFileSync, createReadStream, truncateSync } from "node:fs";
import { pipeline } from "node:stream";
import split from "split2";
import * as v from "valibot";
import { wholeNumber } from "../../../machines/match/match.ts";
import { GAME_IDS, loadGame } from "../../games/load.ts";
import { checkPlan, MAX_SETS, type Plan, PlanError, type Span } from "../plan.ts";
import { type SetResult, setResultSchema } from "../results.ts";
import type { Tally } from "../tally.ts";

const FORMAT = 1;
const MAX_LINE_LENGTH = 1_000_000;

/** A results file is JSON lines: this header, and then each set in order. */
export interface Header extends Span {
  readonly plan: Plan;
}

const jsonLine = <Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<string, Value> =>
  v.pipe(v.string(), v.parseJson(), schema);

const headerLine = jsonLine(
  v.object({
    arena: v.literal(FORMAT),
    plan: v.object({
      game: v.picklist(GAME_IDS),
      bots: v.pipe(
        v.array(v.object({ name: v.string(), spec: v.string(), copies: wholeNumber(1, 1000) })),
        v.nonEmpty(),
      ),
      seats: wholeNumber(1, 99),
      rules: v.record(v.string(), v.unknown()),
      unit: v.picklist(["deals", "matches"]),
      sets: wholeNumber(1, MAX_SETS),
      seed: v.string(),
    }),
    start: wholeNumber(0, MAX_SETS),
    end: wholeNumber(0, MAX_SETS),
  }),
);

const setLine = jsonLine(setResultSchema);

/** Each line with its ending, so that one cut off by a crash can be told from a whole one. */
async function* linesOf(file: string): AsyncGenerator<string> {
  const lines = split(/(?<=\n)/, { maxLength: MAX_LINE_LENGTH });
  try {
    yield* pipeline(createReadStream(file), lines, () => {});
  } catch (error) {
    throw new PlanError(`${file} cannot be read as arena results (${(error as Error).message})`);
  }
}

export async function readHeader(file: string): Promise<Header> {
  for await (const line of linesOf(file)) {
    const header = v.safeParse(headerLine, line);
    if (!header.success || !line.endsWith("\n")) break;
    const { plan, start, end } = header.output;
    return { plan: checkPlan(await loadGame(plan.game), plan), start, end };
  }
  throw new PlanError(`${file} does not hold results from gander arena --out`);
}

const fits = ({ bots, measures }: SetResult, { plan, statistics }: Tally): boolean =>
  bots.length === plan.bots.length &&
  measures.length === statistics.ofTable.length &&
  bots.every((bot) => bot.measures.length === statistics.ofSeat.length);

/** Adds a file's sets to the tally, and gives the length in bytes of its whole lines. */
export async function readSets(file: string, span: Span, tally: Tally): Promise<number> {
  let bytes = 0;
  let number = 0;
  for await (const line of linesOf(file)) {
    if (!line.endsWith("\n")) break;
    bytes += Buffer.byteLength(line);
    if (++number === 1) continue;
    const result = v.safeParse(setLine, line);
    const due = span.start + number - 2;
    if (
      !result.success ||
      result.output.set !== due ||
      due >= span.end ||
      !fits(result.output, tally)
    ) {
      throw new PlanError(`Line ${number} of ${file} is damaged`);
    }
    tally.add(result.output);
  }
  return bytes;
}

/** Takes up a file's sets, and drops a last line that was cut off. */
export async function resume(file: string, span: Span, tally: Tally): Promise<void> {
  truncateSync(file, await readSets(file, span, tally));
}

const appendLine = (file: string, value: object): void =>
  appendFileSync(file, `${JSON.stringify(value)}\n`);

export const writeHeader = (file: string, header: Header): void =>
  appendLine(file, { arena: FORMAT, ...header });

export const writeSet = (file: string, result: SetResult): void => appendLine(file, result);
