import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../../machines/match/game.ts";
import { loadGame } from "../games/load.ts";
import {
  generatePaths,
  loadGuide,
  type MachineId,
  measurePaths,
  missedIn,
  type Path,
  recordOfPath,
  type Reach,
} from "../scenarios/index.ts";
import { EXIT, InputError, print, printJson } from "./terminal.ts";

interface Options {
  readonly records?: string;
  readonly full?: boolean;
  readonly json?: boolean;
}

/** The steps that reach something new, each with the one that led to it. */
function scenario({ steps }: Path, full = false): string[] {
  const isShown = steps.map(
    (_step, index) => full || steps.slice(index, index + 2).some(({ covers }) => covers.length > 0),
  );
  return steps.flatMap(({ sentence }, index) => {
    if (isShown[index]) return `${String(index + 1).padStart(5)}  ${sentence}.`;
    return isShown[index + 1] ? "    …" : [];
  });
}

const report = (kind: string, { total, missed }: Reach): string[] => [
  `  ${kind.padEnd(12)}${String(total - missed.length).padStart(3)} of ${total}`,
  ...missed.map((goal) => `    not reached: ${goal}`),
];

function writeRecords(game: Game, paths: readonly Path[], folder: string): number {
  const records = paths.map((path) => recordOfPath(game, path));
  try {
    mkdirSync(folder, { recursive: true });
    records.forEach((record, index) => {
      const file = join(folder, `${game.id}-path-${index + 1}.json`);
      if (record) writeFileSync(file, `${JSON.stringify(record, null, 2)}\n`);
    });
  } catch (error) {
    throw new InputError(`Cannot write the records to ${folder} (${(error as Error).message})`);
  }
  return records.filter(Boolean).length;
}

export async function printPaths(id: MachineId, { records, full, json }: Options): Promise<void> {
  if (id === "table" && records !== undefined) {
    throw new InputError("Only a game's paths can be written as records");
  }
  const guide = await loadGuide(id);
  const paths = generatePaths(guide);
  const coverage = measurePaths(guide, paths);
  const written =
    id === "table" || records === undefined ? 0 : writeRecords(await loadGame(id), paths, records);
  if (missedIn(coverage).length > 0) process.exitCode = EXIT.badInput;

  if (json) {
    const outlines = paths.map(({ title, steps }) => ({
      title,
      steps: steps.map(({ event, sentence, covers }) => ({ event, sentence, covers })),
    }));
    return printJson({ machine: id, paths: outlines, coverage });
  }
  paths.forEach((path, index) => {
    print(`Path ${index + 1}: ${path.title}`, ...scenario(path, full), "");
  });
  const events = paths.reduce((sum, { steps }) => sum + steps.length, 0);
  print(
    `Coverage of ${id} by ${paths.length} paths of ${events} events in all:`,
    ...Object.entries(coverage).flatMap(([kind, reach]) => report(kind, reach)),
    ...(written > 0 ? [`Wrote ${written} records to ${records}`] : []),
  );
}
