import { greatest } from "d3-array";
import { addPieces, inOrder, piecesIn } from "../arena/node/pieces.ts";
import { Tally } from "../arena/tally.ts";
import { checkOutputs, type OutputOptions, showResults } from "./arena-output.ts";
import { expanded } from "./files.ts";
import { InputError, warn } from "./terminal.ts";

export async function report(names: readonly string[], options: OutputOptions): Promise<void> {
  const files = await expanded(names);
  checkOutputs(options, files);
  const found = [];
  for (const file of files) found.push(await piecesIn(file));
  const pieces = inOrder(found.flat());
  const { plan } = greatest(pieces, (piece) => piece.plan.sets)!;
  const tally = await Tally.of(plan);
  await addPieces(pieces, tally);
  if (tally.sets === 0) throw new InputError("No games have been played yet");
  if (tally.sets < plan.sets) {
    warn(`Only ${tally.sets} of the run's ${plan.sets} ${plan.unit} are here.`);
  }
  await showResults(tally.summary(), options);
}
