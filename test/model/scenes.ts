import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { recordOfPath } from "../../src/scenarios/index.ts";

/** Writes the game as far as it went, and says in the error where it is. */
export function leaveRecord(error, game, steps, name, folder = "test-results") {
  const record = recordOfPath(game, { steps });
  if (!record) return error;
  const file = join(folder, `${game.id}-${name.replace(/\W+/g, "-").toLowerCase()}.json`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(record, null, 2));
  error.message += `\nThe game so far is in ${file}. Open it in the replay, or with gander replay.`;
  return error;
}

/**
 * Makes a test, named by its sentence, of each step that reaches something new. A test first plays
 * whatever steps come before it and have not been played, so any one can be run alone.
 */
export function testScenes(path, play, onFailure = (error) => error) {
  let played = 0;
  let hasFailed = false;
  path.steps.forEach(({ sentence, covers }, last) => {
    if (covers.length === 0) return;
    test(`${last + 1}. ${sentence}`, { timeout: 60_000 + 3000 * last }, async ({ skip }) => {
      skip(hasFailed, "an earlier step failed");
      try {
        for (; played <= last; played++) await play(path.steps[played], played);
      } catch (error) {
        hasFailed = true;
        error.message = `At step ${played + 1}, "${path.steps[played].sentence}": ${error.message}`;
        throw onFailure(error, path.steps.slice(0, played + 1));
      }
    });
  });
}
