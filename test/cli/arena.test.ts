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

test("shards may be joined into one file, or named by a pattern", () => {
  const run = [...DUEL, "--deals=4", "--seed=s", "--jobs=1"];
  const folder = scratchFolder();
  const [first, second] = [1, 2].map((index) => {
    const file = join(folder, `piece-${index}.jsonl`);
    gander(...run, `--shard=${index}/2`, "--out", file);
    return readFileSync(file, "utf8");
  });
  const whole = results("report", join(folder, "piece-*.jsonl"));
  expect(whole.setsPlayed).toBe(4);
  expect(results("report", scratchFile(second + first))).toEqual(whole);
  expect(results("report", scratchFile(first.slice(0, -9) + second)).setsPlayed).toBe(3);
});

test("raising --deals extends a run, and lowering it is refused", () => {
  const out = join(scratchFolder(), "run.jsonl");
  const { seed } = results(...DUEL, "--deals=2", "--out", out);
  const extended = results(...DUEL, "--deals=5", "--out", out);
  expect(extended).toEqual(results(...DUEL, "--deals=5", "--seed", seed));
  expect(results("report", out)).toEqual(extended);
  expect(gander(...DUEL, "--deals=3", "--out", out).stderr).toContain("different run");
});

test("--until-decided stops at one set with any number of jobs, and stays stopped", () => {
  const out = join(scratchFolder(), "run.jsonl");
  const run = [...DUEL, "--deals=5000", "--until-decided", "--seed=s"];
  const decided = results(...run, "--jobs=1", "--out", out);
  expect(decided.pairs).toMatchObject([{ first: "easy", decided: true }]);
  expect(decided.setsPlayed).toBeLessThan(200);
  expect(results(...run, "--jobs=2")).toEqual(decided);
  expect(results(...run, "--out", out)).toEqual(decided);
});

test("a bot's worst deals come with their records, logs and the review's costliest move", () => {
  const [records, log] = [scratchFolder(), scratchFolder()];
  const bot = scratchFile("export default ({ legal }) => legal[0];", "lr=0.1.mjs");
  const run = [
    "arena",
    "ganderpoke",
    "--bot",
    `Zoë 机器=${bot}`,
    "medium",
    "--deals=1",
    "--seed=s",
  ];
  const { stdout } = gander(...run, "--records", records, "--log", log);
  const [, move, record, traffic] = /Costliest was move (\d+).*\n +Record: (.*)\n +Log: (.*)/.exec(
    stdout,
  );
  expect(traffic).toMatch(/-Zoë_机器\.log$/);
  expect(readFileSync(traffic, "utf8")).toContain('> {"protocol":1');
  const { players } = JSON.parse(gander("review", record, "--json").stdout);
  expect(players.find(({ name }) => name === "Zoë 机器").worst[0].move).toBe(Number(move));
  expect(results("arena", "ganderpoke", "--bot", bot, "--deals=1").bots[0].spec).toBe(bot);
});

test("a run stopped by Ctrl-C, its last line cut off, resumes to the same result", async () => {
  const out = join(scratchFolder(), "run.jsonl");
  const run = ["arena", "ganderpoke", "--bot", "a=random", "b=random", "--deals=250", "--jobs=1"];
  const arena = spawn(process.execPath, [GANDER, ...run, "--out", out]);
  onTestFinished(() => void arena.kill());
  const printed = arena.stdout.toArray();
  await vi.waitUntil(() => statSync(out, { throwIfNoEntry: false })?.size > 2000, {
    timeout: 30_000,
    interval: 5,
  });
  arena.kill("SIGINT");
  expect((await once(arena, "exit"))[0]).toBe(130);
  expect((await printed).join("")).toMatch(/\d+ of 250 deals/);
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
