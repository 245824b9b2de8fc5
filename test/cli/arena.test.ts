import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GANDER, gander, scratchFile, scratchFolder } from "../support/cli.ts";

const DUEL = ["arena", "ganderpoke", "--bot", "easy", "--bot", "random"];

/** The JSON results, without the timings. */
function results(...args) {
  const { stdout, status } = gander(...args, "--json");
  expect(status).toBe(0);
  return JSON.parse(stdout, (key, value) => (/^(msPerMove|slowestMs)$/.test(key) ? 0 : value));
}

const contentsOf = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

test("the printed seed repeats a run with any number of jobs, and its records replay", () => {
  const [one, three] = [scratchFolder(), scratchFolder()];
  const first = results(...DUEL, "--deals=9", "--jobs=1", "--records", one);
  expect(first.seed).toMatch(/^[0-9a-f]{32}$/);
  expect(
    results(...DUEL, "--deals=9", "--jobs=3", "--records", three, "--seed", first.seed),
  ).toEqual(first);
  expect(contentsOf(three)).toEqual(contentsOf(one));

  const files = readdirSync(one).map((name) => join(one, name));
  const lines = gander("replay", "--json", ...files)
    .stdout.trim()
    .split("\n");
  const points = lines.map((line, index) => JSON.parse(line).totals[index % 2]);
  expect(points).toHaveLength(18);
  expect(first.bots[0]).toMatchObject({
    name: "easy",
    meanScore: points.reduce((sum, score) => sum + score) / 18,
    ci95: expect.any(Number),
    faults: 0,
  });
});

test("shards merge, in any order, to the result of one run", () => {
  const run = [...DUEL, "--matches=2", "--seed=s"];
  const files = [3, 1, 2].map((index) => {
    const file = join(scratchFolder(), "piece.jsonl");
    gander(...run, `--shard=${index}/3`, "--out", file);
    return file;
  });
  expect(results("report", ...files)).toEqual(results(...run));
  expect(gander("report", files[0]).stderr).toContain("Only 1 of the run's 2 matches");
  expect(gander("report", files[0], files[0]).stderr).toContain("some of the same games");
});

test("a run stopped by Ctrl-C, its last line cut off, resumes to the same result", async () => {
  const out = join(scratchFolder(), "run.jsonl");
  const run = ["arena", "ganderpoke", "--bot", "a=random", "b=random", "--deals=600", "--jobs=1"];
  const arena = spawn(process.execPath, [GANDER, ...run, "--out", out]);
  onTestFinished(() => void arena.kill());
  const printed = arena.stdout.toArray();
  await vi.waitUntil(() => statSync(out, { throwIfNoEntry: false })?.size > 2000, {
    timeout: 30_000,
    interval: 5,
  });
  arena.kill("SIGINT");
  expect((await once(arena, "exit"))[0]).toBe(130);
  expect((await printed).join("")).toMatch(/\d+ of 600 deals/);
  truncateSync(out, statSync(out).size - 20);

  const resumed = results(...run, "--out", out);
  expect(resumed).toEqual(results(...run, "--seed", resumed.seed));
  expect(results("report", out)).toEqual(resumed);
});

test("names stay text in the terminal, the CSV and the report", () => {
  const [csv, html] = ["a.csv", "a.html"].map((name) => join(scratchFolder(), "new", name));
  const names = ["@SUM(A1)", '</title><img src><script>alert("x")</script>', "\u001b[2J\u202eevil"];
  const bots = names.flatMap((name) => ["--bot", `${name}=random`]);
  const { stdout } = gander(
    "arena",
    "ganderpoke",
    ...bots,
    "--deals=3",
    "--csv",
    csv,
    "--html",
    html,
  );
  expect(stdout).toContain("\\u001b[2J\\u202eevil");
  expect(stdout).not.toContain("\u001b");
  expect(readFileSync(csv, "utf8")).toMatch(/^\d,'@SUM\(A1\),\d/m);
  expect(readFileSync(csv, "utf8")).toContain('"</title><img src><script>alert(""x"")</script>"');
  expect(readFileSync(html, "utf8")).toContain("&lt;img src&gt;&lt;script&gt;");
  expect(readFileSync(html, "utf8")).not.toMatch(/<img|<script/);
});

describe("bad input", () => {
  test.each([
    [["--deals=0"], 2, "whole number from 1"],
    [["--deals=2", "--matches=2"], 2, "cannot be used with"],
    [["--rules", "{rounds:1}"], 2, "must be a JSON object"],
    [["--shard=4/3"], 2, "I from 1 to N"],
    [["--shard=1/3"], 2, "needs --seed and --out"],
    [["--rules", '{"round":1}'], 1, 'There is no rule "round"'],
    [["--seats=3"], 1, "takes 2 players"],
    [["--csv", "package.json/a.csv"], 1, "package.json"],
  ])("%j exits %i", (flags, status, message) => {
    const run = gander(...DUEL, ...flags);
    expect(run).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
    expect(run.stderr).not.toContain("    at ");
  });

  test("never overwrites a file that holds something else", () => {
    const notes = scratchFile("my notes");
    expect(gander(...DUEL, "--out", notes).stderr).toContain("does not hold results");
    expect(readFileSync(notes, "utf8")).toBe("my notes");

    const out = join(scratchFolder(), "run.jsonl");
    gander(...DUEL, "--deals=2", "--out", out);
    const before = readFileSync(out, "utf8");
    expect(gander(...DUEL, "--deals=2", "--seed=new", "--out", out).stderr).toContain(
      "different run",
    );
    expect(gander("report", out, "--csv", out).stderr).toContain("twice");
    expect(readFileSync(out, "utf8")).toBe(before);

    writeFileSync(out, before.replace('"set":1', '"set":7'));
    expect(gander("report", out)).toMatchObject({
      status: 1,
      stderr: `Line 3 of ${out} is damaged\n`,
    });
  });
});
