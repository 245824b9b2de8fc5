import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import split from "split2";
import * as v from "valibot";
import { loadGame } from "../../games/load.ts";
import { checkPlan, isSameContest, PlanError } from "../plan.ts";
import { changedSource, type Header, HEADER_OPENING, headerSchema } from "../results-file.ts";
import { setResultSchema } from "../results.ts";
import type { Tally } from "../tally.ts";

const MAX_LINE_LENGTH = 10_000_000;

/** A header and the sets that follow it: a run, a shard or an extension of either. */
export interface Piece extends Header {
  readonly file: string;
  /** The header's line, from 1. */
  readonly line: number;
  /** How many sets are there, which is fewer than planned if the run was stopped. */
  count: number;
}

/** Each line with its ending, so that one cut off by a crash can be told from a whole one. */
async function* linesOf(file: string): AsyncGenerator<string, void> {
  const lines = split(/(?<=\n)/, { maxLength: MAX_LINE_LENGTH });
  try {
    yield* pipeline(createReadStream(file), lines, () => {});
  } catch (error) {
    throw new PlanError(`${file} cannot be read as arena results (${(error as Error).message})`);
  }
}

const parsed = <Value>(schema: v.GenericSchema<unknown, Value>, line: string): Value | null => {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line);
  return result.success ? result.output : null;
};

const damaged = (file: string, line: number): PlanError =>
  new PlanError(`Line ${line} of ${file} is damaged`);

export async function piecesIn(file: string): Promise<Piece[]> {
  const pieces: Piece[] = [];
  let line = 0;
  for await (const text of linesOf(file)) {
    if (!text.endsWith("\n")) break;
    line++;
    // Where files were joined, a line that was cut off may run into the next header.
    const at = text.lastIndexOf(HEADER_OPENING);
    const header = at < 0 ? null : parsed(headerSchema, text.slice(at));
    if (header) {
      const { plan, start, end, sources } = header;
      const checked = checkPlan(await loadGame(plan.game), plan);
      pieces.push({ plan: checked, start, end, sources, file, line, count: 0 });
    } else if (pieces.length === 0) break;
    else if (text.trim() !== "") pieces.at(-1)!.count++;
  }
  if (pieces.length > 0) return pieces;
  throw new PlanError(`${file} does not hold results from gander arena --out`);
}

/** Puts pieces in the order of play, and refuses any that are not parts of one run. */
export function inOrder(pieces: readonly Piece[]): Piece[] {
  const sorted = pieces.toSorted((a, b) => a.start - b.start || a.count - b.count);
  for (const [index, piece] of sorted.entries()) {
    const before = sorted[index - 1];
    if (!before) continue;
    const both =
      before.file === piece.file && before.line !== piece.line
        ? `Two parts of ${piece.file}`
        : `${before.file} and ${piece.file}`;
    if (!isSameContest(before.plan, piece.plan)) {
      throw new PlanError(`${both} are from different tournaments`);
    }
    const changed = changedSource(before.sources, piece.sources);
    if (changed) throw new PlanError(`${both} were played by different versions of ${changed}`);
    if (before.start + before.count > piece.start) {
      throw new PlanError(`${both} cover some of the same games`);
    }
  }
  return sorted;
}

/** Adds the sets of pieces that are in order. */
export async function addPieces(pieces: readonly Piece[], tally: Tally): Promise<void> {
  let reader: { file: string; lines: AsyncGenerator<string, void>; line: number } | undefined;
  for (const { file, line, start, end, count } of pieces) {
    // Pieces that follow each other in one file are read in one pass.
    if (reader?.file !== file || reader.line >= line) {
      await reader?.lines.return();
      reader = { file, lines: linesOf(file), line: 0 };
    }
    for (let due = start; due < start + count;) {
      const text = (await reader.lines.next()).value ?? "null";
      if (++reader.line <= line || text.trim() === "") continue;
      const result = parsed(setResultSchema, text);
      if (result?.set !== due++ || due > end || !tally.fits(result))
        throw damaged(file, reader.line);
      tally.add(result);
    }
  }
  await reader?.lines.return();
}
