import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { recordOfPath } from "../../src/scenarios/record.ts";
import { slugOf } from "../../src/statecharts/charts/diagrams.ts";

/** Writes the game as far as it went, and says in the error where it is. */
export function leaveRecord(error, game, steps, name, folder = "test-results") {
  const record = recordOfPath(game, { steps });
  if (!record) return error;
  const file = join(folder, `${game.id}-${slugOf(name).slice(0, 120)}.json`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(record, null, 2));
  error.message += `\nThe game so far is in ${file}. Open it in the replay, or with gander replay.`;
  return error;
}
