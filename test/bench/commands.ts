// Each command as a whole process: the median of nine runs.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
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

/** A module whose machine is a ring of states, each with a guard, a timer and an actor. */
function ringOf(size: number) {
  const file = join(folder, `ring-${size}.ts`);
  const states = Array.from(
    { length: size },
    (_state, at) => `s${at}: {
    on: { NEXT: "s${(at + 1) % size}", JUMP: { guard: ({ event }) => event.by > 3, target: "s${(at + 25) % size}" } },
    after: { 100: "s0" },
    invoke: { src: fromPromise(async () => 1), onDone: "s1", onError: "s2" },
  }`,
  );
  const xstate = JSON.stringify(createRequire(import.meta.url).resolve("xstate"));
  writeFileSync(
    file,
    `import { createMachine, fromPromise } from ${xstate};
    export const ring = createMachine({ initial: "s0", states: { ${states.join()} } });`,
  );
  return file;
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
for (const size of [5, 500]) {
  time(
    `paths, a user's machine of ${size} states`,
    ["paths", ringOf(size), "--json"],
    size > 5 ? "under 10,000 ms" : "under 1,000 ms",
  );
}
rmSync(folder, { recursive: true });
