// Stryker's own Vitest runner starts a worker and imports XState for every mutant, which takes
// longer than most mutants live. This one bundles each test file once, and runs it in this process.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { TestStatus } from "@stryker-mutator/api/test-runner";
import { startTests } from "@vitest/runner";
import { build } from "vite";

const config = {
  root: process.cwd(),
  setupFiles: [],
  sequence: { hooks: "stack" },
  tags: [],
  expect: {},
  testTimeout: 0,
  hookTimeout: 0,
  maxConcurrency: 1,
};
process.env.RUNS ??= "3";
globalThis.__vitest_worker__ = { config };
const stryker = (globalThis.__stryker__ ??= {});

/** What Stryker counts as a test: a file of tests of the machines, or one game's share of it. */
function listUnits() {
  const games = readdirSync("machines").filter((name) => readdirSync("test/model").includes(name));
  const ofMachines = readdirSync("test/unit")
    .map((name) => `test/unit/${name}`)
    .filter((file) => file.endsWith(".test.ts") && !readFileSync(file, "utf8").includes("/src/"));
  return [
    ...[...ofMachines, "test/model/table.test.ts"].map((file) => ({ id: file, file })),
    ...["test/model/properties.test.ts", "test/model/paths.test.ts"].flatMap((file) =>
      games.map((game) => ({ id: `${file} ${game}`, file, game })),
    ),
  ];
}

/** Processor time that one unit may take before its mutant counts as an endless loop. */
const PATIENCE_MS = 6000;
const cpuMs = () => process.cpuUsage().user / 1000;
let deadline = Infinity;

stryker.checkTime = () => {
  if (cpuMs() > deadline) throw new Error("An endless loop");
};

/** Once coverage is known, Stryker's counters give way to a cheaper switch and a watchdog. */
const withoutCounters = (code) =>
  `const MUTANT = Number(__stryker__.activeMutant); let ticks = 0;
  function tick() { if (++ticks % 20000 === 0) __stryker__.checkTime(); }
  ${code.replace(/stryMutAct_\w+(?:\$\d+)?\("(\d+)"\)/g, "(MUTANT === $1)").replace(/stryCov_\w+(?:\$\d+)?\("[^)]*\)/g, "tick()")}`;

const bundleOf = (file, kind) => resolve("bundles", `${file}.${kind}.js`);

async function bundle(file) {
  if (existsSync(bundleOf(file, "mutants"))) return;
  const output = { codeSplitting: false, entryFileNames: `${file}.coverage.js` };
  const rolldownOptions = { output, treeshake: false };
  await build({
    configFile: false,
    logLevel: "error",
    build: { ssr: file, outDir: "bundles", emptyOutDir: false, rolldownOptions },
  });
  const code = readFileSync(bundleOf(file, "coverage"), "utf8");
  writeFileSync(bundleOf(file, "mutants"), withoutCounters(code));
}

let loads = 0;
let failures = [];
// XState throws an actor's error from a timer, which fails a Vitest run too.
process.on("uncaughtException", (error) => failures.push(error));

/** Loads the machines afresh, so that a mutant in a statechart takes effect. Stops at a failure. */
async function firstFailureIn({ file, game }, kind) {
  Object.assign(process.env, game && { GAME: game });
  failures = [];
  deadline = cpuMs() + PATIENCE_MS;
  const note = ({ result }) => failures.push(...(result?.state === "fail" ? result.errors : []));
  const files = await startTests([file], {
    config,
    importFile: () => import(`${pathToFileURL(bundleOf(file, kind))}?${++loads}`),
    onBeforeRunTask: (test) => failures.length > 0 && (test.mode = "skip"),
    onAfterRunTask: note,
  });
  await setTimeout(1);
  const inSuite = (task) => [task.result?.errors ?? [], (task.tasks ?? []).map(inSuite)];
  return [...failures, ...files.map(inSuite).flat(Infinity)][0]?.message;
}

class BundledRunner {
  units = listUnits();
  /** For each source file and unit, the time spent and the mutants killed. */
  records = new Map();

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    for (const file of new Set(this.units.map((unit) => unit.file))) await bundle(file);
  }

  async dryRun() {
    const tests = [];
    for (const unit of this.units) {
      const start = performance.now();
      stryker.currentTestId = unit.id;
      const failureMessage = await firstFailureIn(unit, "coverage");
      tests.push({
        id: unit.id,
        name: unit.id,
        fileName: resolve(unit.file),
        timeSpentMs: performance.now() - start,
        status: failureMessage === undefined ? TestStatus.Success : TestStatus.Failed,
        failureMessage,
      });
    }
    stryker.currentTestId = undefined;
    return { status: "complete", tests, mutantCoverage: stryker.mutantCoverage };
  }

  /** Tries first the units that have killed this file's mutants most cheaply. */
  async mutantRun({ activeMutant, testFilter }) {
    stryker.activeMutant = activeMutant.id;
    const queue = this.units
      .filter(({ id }) => testFilter?.includes(id) ?? true)
      .map((unit) => {
        const key = `${activeMutant.fileName} ${unit.id}`;
        if (!this.records.has(key)) this.records.set(key, { unit, ms: 300, kills: 1 });
        return this.records.get(key);
      })
      .sort((a, b) => a.ms / a.kills - b.ms / b.kills);
    for (const [index, record] of queue.entries()) {
      const start = performance.now();
      const failureMessage = await firstFailureIn(record.unit, "mutants");
      record.ms += performance.now() - start;
      if (cpuMs() > deadline) return { status: "timeout" };
      if (failureMessage === undefined) continue;
      record.kills++;
      return { status: "killed", killedBy: [record.unit.id], failureMessage, nrOfTests: index + 1 };
    }
    return { status: "survived", nrOfTests: queue.length };
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, "bundled", BundledRunner)];
