import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gander, scratchFile, scratchFolder } from "../support/cli.ts";

const QUICK = ["--bot", "random", "--deals=6", "--jobs=1", "--seed=s"];

test("--rules takes JSON, pairs, a file and the word usual", () => {
  const file = scratchFile('\uFEFF{"Moon": "add"}\r\n', "rules.json");
  const flags = ['{"target":50}', "moon=add,passing=left/hold JackOfDiamonds=True", file, "usual"];
  const records = scratchFolder();
  const run = gander(
    "playtest",
    "hearts",
    ...QUICK,
    ...flags.flatMap((flag) => ["--rules", flag]),
    "--records",
    records,
    "--json",
  );
  expect(run.stderr).toContain('"target" does not apply to single deals');
  const { variants } = JSON.parse(run.stdout);
  expect(variants.map(({ rules }) => rules)).toEqual([
    { target: 50 },
    { moon: "add", passing: ["left", "hold"], jackOfDiamonds: true },
    { moon: "add" },
    {},
  ]);
  expect(variants[0].taken["startGame.welcome START"]).toBe(6);
  expect(readdirSync(records)).toHaveLength(24);
});

test("the reports put the rules side by side, and a results file gives them again", () => {
  const [html, csv, out] = ["a.html", "a.csv", "a.jsonl"].map((name) =>
    join(scratchFolder(), name),
  );
  const rules = ["--rules=usual", "--rules=aceLow=true"];
  const { stdout } = gander(
    "playtest",
    "ganderpoke",
    ...QUICK,
    ...rules,
    "--html",
    html,
    "--csv",
    csv,
    "--out",
    out,
  );
  expect(stdout).toMatch(/All deals .*Usual rules .*aceLow=true .*Difference/);
  for (const report of [stdout, readFileSync(html, "utf8"), readFileSync(csv, "utf8")]) {
    for (const words of ["Second seat wins", "Lead changes", "The Joker is dealt to"]) {
      expect(report).toContain(words);
    }
  }
  expect(gander("report", out, "--html", html, "--csv", csv).stdout).toBe(stdout);
});

test.each([
  ["acelo=true", 'There is no rule "acelo"'],
  ["aceLow=maybe", "must be true or false"],
  ["missing.json", "is not a file, a JSON object or KEY=VALUE"],
])("--rules %s is refused", (flag, message) => {
  expect(gander("playtest", "ganderpoke", "--rules", flag)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a bot against itself is given no rate of wins", () => {
  expect(gander("arena", "ganderpoke", ...QUICK).stdout).not.toContain("Wins");
});
