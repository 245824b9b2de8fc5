import { isDeepStrictEqual } from "node:util";
import { readHeader, readSets } from "../arena/node/results-file.ts";
import { Tally } from "../arena/tally.ts";
import {
  type OutputOptions,
  prepareFiles,
  reportingBadInput,
  showResults,
} from "./arena-output.ts";
import { InputError, warn } from "./terminal.ts";

async function merge(files: readonly string[]): Promise<Tally> {
  const pieces = [];
  for (const file of files) pieces.push({ file, ...(await readHeader(file)) });
  pieces.sort((a, b) => a.start - b.start || a.end - b.end);
  const tally = await Tally.of(pieces[0]!.plan);
  for (const [index, piece] of pieces.entries()) {
    const before = pieces[index - 1];
    if (before && !isDeepStrictEqual(before.plan, piece.plan)) {
      throw new InputError(`${before.file} and ${piece.file} are from different tournaments`);
    }
    if (before && before.end > piece.start) {
      throw new InputError(`${before.file} and ${piece.file} cover some of the same games`);
    }
    await readSets(piece.file, piece, tally);
  }
  return tally;
}

export const report = (files: readonly string[], options: OutputOptions): Promise<void> =>
  reportingBadInput(async () => {
    const tally = await merge(files);
    const { sets, unit } = tally.plan;
    if (tally.sets === 0) throw new InputError("No games have been played yet");
    if (tally.sets < sets) warn(`Only ${tally.sets} of the run's ${sets} ${unit} are here.`);
    prepareFiles([options.csv, options.html], files);
    await showResults(tally.summary(), options);
  });
