// Each command as a whole process: the median of nine runs.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GAME_IDS, loadGame } from "../../src/games/load.ts";
import { randomMatch } from "../support/records.ts";
import { median, milliseconds, report } from "./figures.ts";

const folder = mkdtempSync(join(tmpdir(), "gander-bench-"));
let files = 0;

function fileOf(record) {
  const file = join(folder, `${files++}.json`);
  writeFileSync(file, JSON.stringify(record));
  return file;
}

function time(measure: string, args: string[], target?: string) {
  const runs = Array.from({ length: 9 }, () => {
    const began = performance.now();
    execFileSync(process.execPath, ["dist/node/gander.js", ...args], { maxBuffer: 2 ** 28 });
    return performance.now() - began;
  });
  report(measure, milliseconds(median(runs)), target);
}

const [ganderpoke, hearts] = await Promise.all([loadGame("ganderpoke"), loadGame("hearts")]);

time("gander --version", ["--version"]);
for (const rounds of [3, 10, 99]) {
  const file = fileOf(randomMatch(ganderpoke, { rounds }));
  time(
    `replay, Ganderpoke, ${rounds} rounds`,
    ["replay", file],
    rounds === 3 ? "under 200 ms" : "",
  );
}
for (const target of [100, 1000]) {
  const record = randomMatch(hearts, { target });
  const measure = `replay, Hearts to ${target}, ${record.deals.length} hands`;
  time(measure, ["replay", fileOf(record)], target === 100 ? "under 200 ms" : "");
}
for (const id of GAME_IDS) {
  const record = randomMatch(await loadGame(id), {});
  const [deal] = record.deals;
  const moves = deal.moves.split(" ").slice(0, 20).join(" ");
  time(`hint, ${id}`, ["hint", fileOf({ ...record, deals: [{ ...deal, moves }] })]);
  time(`chart ${id} --format svg`, ["chart", id, "--format", "svg"]);
  time(`paths ${id}`, ["paths", id], "under 2,000 ms");
}
rmSync(folder, { recursive: true });
