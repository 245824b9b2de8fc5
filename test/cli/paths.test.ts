import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { AstBuilder, GherkinClassicTokenMatcher, Parser } from "@cucumber/gherkin";
import { IdGenerator } from "@cucumber/messages";
import { expect, test } from "vitest";
import { writeResult } from "../../src/cli/scenario-results.ts";
import { loadGame } from "../../src/games/load.ts";
import { loadHints, loadOwnHints } from "../../src/scenarios/index.ts";
import { scenariosOf } from "../../src/scenarios/scenarios.ts";
import { generatePaths } from "../../src/statecharts/paths/generate.ts";
import { gander, scratchFile, scratchFolder } from "../support/cli.ts";

/** A module in a project of its own. */
function moduleOf(source) {
  const folder = scratchFolder();
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "machine.ts"), `import { createMachine } from "xstate";\n${source}`);
  return join(folder, "machine.ts");
}

const SHOP = `export const shopMachine = createMachine({
  id: "shop",
  context: ({ input }) => ({ code: input.code }),
  initial: "cart",
  states: {
    cart: { on: { PAY: { guard: ({ context, event }) => btoa(event.code + "!") === context.code, target: "paid" } } },
    paid: { type: "final" },
  },
});`;

test("paths prints a game's scenarios and coverage, and writes records that replay", () => {
  const folder = join(scratchFolder(), "records");
  const { status, stdout } = gander("paths", "hearts", "--records", folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(/When Player \d tries to .*\n +Then it is refused, because /);
  expect(stdout).toMatch(
    /states +(\d+) of \1\n +transitions +(\d+) of \2\n +guards +(\d+) of \3\n/,
  );

  const files = readdirSync(folder).map((name) => join(folder, name));
  expect(files.length).toBeGreaterThan(50);
  expect(gander("replay", "--json", ...files).status).toBe(0);
});

test("paths --json prints only JSON", () => {
  const { paths, coverage, problems } = JSON.parse(gander("paths", "table", "--json").stdout);
  expect(paths.flatMap(({ steps }) => steps).flatMap(({ covers }) => covers)).toContain("pause");
  expect([coverage.transitions.missed, problems]).toEqual([[], []]);
});

test("a user's machine is told which hint would help, and then takes it", () => {
  const bare = gander("paths", moduleOf(SHOP));
  expect(bare.status).toBe(1);
  expect(bare.stdout).toMatch(/Not reached:\n[^]*Try the hint payloads.PAY or inputs\./);

  const hints = `export const shopHints = { inputs: [{ code: "YSE=" }], payloads: { PAY: [{ code: "a" }] } };`;
  const { status, stdout } = gander("paths", moduleOf(SHOP + hints), "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    machine: "shop",
    paths: [{ input: { code: "YSE=" }, steps: [{ event: { type: "PAY", code: "a" } }] }],
    problems: [],
  });
});

test("problems are named, with exit code 1", () => {
  const source = `export default createMachine({ initial: "a", states: { a: { on: { GO: "limbo" } }, limbo: {} } });`;
  const { status, stdout } = gander("paths", moduleOf(source), "--json");
  expect([status, JSON.parse(stdout).problems]).toEqual([
    1,
    [
      {
        kind: "deadEnd",
        state: "limbo",
        message: "The state limbo is not final, and has no way out.",
      },
    ],
  ]);
});

test("bad hints and a folder that cannot be made are bad input, and an unknown game bad usage", () => {
  const hinted = gander(
    "paths",
    moduleOf(`${SHOP} export const hints = { payloads: { BUY: [] } };`),
  );
  expect([hinted.status, hinted.stderr]).toEqual([1, "No transition uses the hint payloads.BUY\n"]);
  const { status, stderr } = gander("paths", "hearts", "--records", scratchFile("in the way"));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot write to .*\n$/)]);
  expect(gander("paths", "snap").status).toBe(2);
});

test("a game's feature files are Gherkin, and its report shows as passed only what was run", async () => {
  const folder = scratchFolder();
  const [features, html, results] = ["features", "report.html", "results"].map((name) =>
    join(folder, name),
  );
  const game = await loadGame("ganderpoke");
  const scenarios = scenariosOf(
    game,
    await loadOwnHints(game),
    generatePaths(game.machine, await loadHints(game.id)),
  );
  const [first, second, third] = scenarios;
  const passed = { failure: null, wasOffered: true, screenshot: "" };
  writeResult(results, game, first, passed);
  writeResult(results, game, second, { ...passed, failure: "<b>Oops</b>" });
  writeResult(results, game, { ...third, seen: ["something that it no longer says"] }, passed);
  expect(
    gander("paths", game.id, "--gherkin", features, "--html", html, "--results", results).status,
  ).toBe(0);

  const parser = new Parser(
    new AstBuilder(IdGenerator.incrementing()),
    new GherkinClassicTokenMatcher(),
  );
  const parsed = readdirSync(features)
    .flatMap((name) => parser.parse(readFileSync(join(features, name), "utf8")).feature.children)
    .map(({ scenario }) => scenario);
  expect(parsed).toHaveLength(scenarios.length);
  expect(new Set(parsed.map(({ name }) => name)).size).toBe(scenarios.length);
  for (const { steps } of parsed) {
    expect(steps.map(({ keyword }) => keyword).join("")).toMatch(
      /^Given (And )*When (And )*Then (And )*$/,
    );
  }
  expect(parsed.flatMap(({ tags }) => tags.map(({ name }) => name))).toContain("@UC03-T5");

  const report = readFileSync(html, "utf8");
  const standings = [...report.matchAll(/<\/h4><span class="badge [\w-]+">([\w ]+)/g)].map(
    ([, word]) => word,
  );
  expect(standings).toEqual(["Passed", "Failed", ...scenarios.slice(2).map(() => "Not run")]);
  expect(report).toContain("&lt;b&gt;Oops");
  expect(report).not.toMatch(/<script|(src|href)="(?!data:|#)|url\((?!["']?data:)/);
});
