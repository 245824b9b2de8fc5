import { greatest } from "d3-array";
import { runName } from "../arena/file-names.ts";
import { addPieces, inOrder, piecesIn } from "../arena/node/pieces.ts";
import { Tally } from "../arena/tally.ts";
import { checkOutputs, NAMES_ONLY, type OutputOptions, showResults } from "./arena-output.ts";
import { expanded } from "./files.ts";
import { InputError, warn } from "./terminal.ts";

export async function report(names: readonly string[], options: OutputOptions): Promise<void> {
  const files = await expanded(names);
  checkOutputs(options, files);
  const found = [];
  for (const file of files) found.push(await piecesIn(file));
  const pieces = inOrder(found.flat());
  const longest = greatest(pieces, (piece) => piece.plan.sets)!;
  const { plan } = longest;
  const tally = await Tally.of(plan);
  await addPieces(pieces, tally);
  if (tally.sets === 0) throw new InputError("No games have been played yet");
  if (tally.sets < plan.sets && !tally.isSettled) {
    warn(`Only ${tally.sets} of the run's ${plan.sets} ${plan.unit} are here.`);
  }
  await showResults(tally.summary(), runName(longest), { ...options, ...NAMES_ONLY });
}
