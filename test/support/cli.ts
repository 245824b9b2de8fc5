import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const GANDER = resolve("dist/node/gander.js");

/** Runs the built command line. */
export const gander = (...args: string[]) =>
  spawnSync(process.execPath, [GANDER, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gander-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(content: string | Uint8Array, name = "game.json") {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}
