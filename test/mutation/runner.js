// Stryker's own Vitest runner would start a worker and generate the paths again for every mutant,
// which takes far longer than most mutants live. This one generates them once, from the right code,
// and runs them in this process on each mutant.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { TestStatus } from "@stryker-mutator/api/test-runner";
import { build } from "vite";

const ENTRY = "test/mutation/generated-tests.ts";
// Vitest's `expect` looks for its settings here.
globalThis.__vitest_worker__ = { config: { expect: {} } };
const stryker = (globalThis.__stryker__ ??= {});

/** Processor time that one path may take before their mutant counts as an endless loop. */
const PATIENCE_MS = 3000;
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

const bundleOf = (kind) => resolve("bundles", `${kind}.js`);

async function bundle() {
  const output = { codeSplitting: false, entryFileNames: "coverage.js" };
  await build({
    configFile: false,
    logLevel: "error",
    build: { ssr: ENTRY, outDir: "bundles", rolldownOptions: { output } },
  });
  writeFileSync(bundleOf("mutants"), withoutCounters(readFileSync(bundleOf("coverage"), "utf8")));
}

let loads = 0;
/** Loads the machines afresh, so that a mutant in a constant takes effect. */
const load = (kind) => import(`${pathToFileURL(bundleOf(kind))}?${++loads}`);

class GeneratedTestsRunner {
  paths = new Map();

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    await bundle();
    const { MODELLED_GAMES, pathsOf } = await load("mutants");
    for (const id of MODELLED_GAMES) this.paths.set(id, await pathsOf(id));
  }

  async failureIn(id, kind) {
    try {
      await (
        await load(kind)
      ).runAll(
        id,
        this.paths.get(id),
        () => (deadline = kind === "mutants" ? cpuMs() + PATIENCE_MS : Infinity),
      );
      return undefined;
    } catch (error) {
      return String(error);
    }
  }

  /** Each game's tests count as one. */
  async dryRun() {
    const tests = [];
    for (const id of this.paths.keys()) {
      const start = performance.now();
      stryker.currentTestId = id;
      const failureMessage = await this.failureIn(id, "coverage");
      const status = failureMessage === undefined ? TestStatus.Success : TestStatus.Failed;
      tests.push({ id, name: id, timeSpentMs: performance.now() - start, status, failureMessage });
    }
    stryker.currentTestId = undefined;
    return { status: "complete", tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant }) {
    stryker.activeMutant = activeMutant.id;
    const id = [...this.paths.keys()].find((game) =>
      activeMutant.fileName.split(/[/\\]/).includes(game),
    );
    deadline = cpuMs() + PATIENCE_MS;
    const failureMessage = await this.failureIn(id, "mutants");
    if (cpuMs() > deadline) return { status: "timeout" };
    if (failureMessage === undefined) return { status: "survived", nrOfTests: 1 };
    return { status: "killed", killedBy: [id], failureMessage, nrOfTests: 1 };
  }
}

export const strykerPlugins = [
  declareClassPlugin(PluginKind.TestRunner, "generated", GeneratedTestsRunner),
];
