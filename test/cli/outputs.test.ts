import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { GANDER, gander, scratchFile, scratchFolder } from "../support/cli.ts";

const DUEL = ["arena", "ganderpoke", "--bot", "a=random", "b=random", "--jobs=1", "--seed=s"];
const FIRST_LEGAL = "export default ({ legal }) => legal[0];";
const read = (file) => readFileSync(file, "utf8");
const fresh = (name) => join(scratchFolder(), name);
const inShell = (script, ...args) =>
  spawnSync("sh", ["-c", script, "sh", process.execPath, GANDER, ...args], { encoding: "utf8" });
const refusal = (words) => ({
  status: 1,
  stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)),
});

test.each(["--html", "--csv"])("%s replaces only an earlier file of its own kind", (flag) => {
  const [first, second, own] = ["1.jsonl", "2.jsonl", "own"].map(fresh);
  gander(...DUEL, "--deals=2", "--shard=1/2", "--out", first);
  gander(...DUEL, "--deals=2", "--shard=2/2", "--out", second);
  const before = read(first);
  expect(gander("report", flag, first, second)).toMatchObject(refusal("is left alone"));
  expect(gander(...DUEL, flag, first)).toMatchObject({ ...refusal("is left alone"), stdout: "" });
  expect(read(first)).toBe(before);

  gander("report", first, flag, own);
  const half = read(own);
  expect(gander("report", first, second, flag, own).status).toBe(0);
  expect(read(own)).not.toBe(half);
  const other = flag === "--html" ? "--csv" : "--html";
  expect(gander("report", first, other, own)).toMatchObject(refusal("is left alone"));
});

test("--records never replaces another run's games", () => {
  const folder = scratchFolder();
  const run = (bot) =>
    gander("arena", "ganderpoke", "--bot", bot, "--deals=1", "--seed=s", "--records", folder);
  const bot = scratchFile(FIRST_LEGAL, "bot.mjs");
  run(bot);
  expect(run(bot).status).toBe(0);
  writeFileSync(bot, FIRST_LEGAL.replace("[0]", ".at(-1)"));
  run(bot);
  expect(readdirSync(folder)).toHaveLength(2);

  run("test/fixtures/bots/random.mjs");
  const games = () => readdirSync(folder).map((name) => read(join(folder, name)));
  const before = games();
  expect(run("test/fixtures/bots/random.mjs")).toMatchObject(refusal("another run's game"));
  expect(games()).toEqual(before);
});

test("a second run on one --out is refused, until the first is killed", async () => {
  const out = fresh("run.jsonl");
  const bot = scratchFile(
    `import { existsSync } from "node:fs";
    let deals = 0;
    export default ({ view, legal }) => {
      if (view.turns.length < 2 && !view.gap) deals++;
      return deals > 1 && !existsSync(${JSON.stringify(`${out}.go`)}) ? new Promise(() => {}) : legal[0];
    };`,
    "bot.mjs",
  );
  const run = [
    "arena",
    "ganderpoke",
    "--bot",
    bot,
    "--deals=6",
    "--jobs=1",
    "--move-ms=99999",
    "--out",
    out,
  ];
  const first = spawn(process.execPath, [GANDER, ...run]);
  onTestFinished(() => void first.kill());
  await vi.waitUntil(() => statSync(out, { throwIfNoEntry: false })?.size, 30_000);
  expect(gander(...run)).toMatchObject(refusal("Another run is using"));

  first.kill("SIGKILL");
  await once(first, "exit");
  writeFileSync(`${out}.go`, "");
  expect(JSON.parse(gander(...run, "--json").stdout).setsPlayed).toBe(6);
  expect(existsSync(`${out}.lock`)).toBe(false);
});

test.each([
  ["a module", (file) => file],
  ["a command", (file) => `cmd:node "${file}" none 0 2>> "${file}.log"`],
])("%s that has been edited is not merged with its old self", (kind, specOf) => {
  const source = kind === "a module" ? FIRST_LEGAL : read("test/fixtures/bots/unruly.mjs");
  const bot = scratchFile(source, "my bot.mjs");
  const [first, second] = ["1.jsonl", "2.jsonl"].map(fresh);
  const shard = (index, out) =>
    gander(
      "arena",
      "ganderpoke",
      "--bot",
      specOf(bot),
      "--deals=2",
      "--seed=s",
      `--shard=${index}/2`,
      "--out",
      out,
    );
  appendFileSync(`${bot}.log`, "before");
  shard(1, first);
  appendFileSync(`${bot}.log`, "after");
  expect(shard(1, first).status).toBe(0);
  appendFileSync(bot, "// better");
  expect(shard(1, first)).toMatchObject(refusal("my bot.mjs has changed since"));
  shard(2, second);
  expect(gander("report", first, second)).toMatchObject(refusal("different versions of"));
});

test("a bot has time to save its work once its input ends", () => {
  const saved = fresh("learnt");
  const bot = scratchFile(
    `import { writeFileSync } from "node:fs";
    process.stdin.on("end", () => {
      process.stdout.write("Saving\\n");
      setTimeout(() => writeFileSync(${JSON.stringify(saved)}, "all"), 1500);
    });
    ${FIRST_LEGAL}`,
    "bot.mjs",
  );
  gander("arena", "ganderpoke", "--bot", bot, "--deals=1");
  expect(read(saved)).toBe("all");
});

test
  .runIf(existsSync("/dev/full"))
  .each([
    [[...DUEL, "--deals=1", "--json"]],
    [["replay", "test/fixtures/format-1/hearts.json"]],
    [["chart", "hearts"]],
  ])("%j fails if it cannot print", (args) => {
  expect(inShell('"$@" >/dev/full', ...args)).toMatchObject(refusal("no space left"));
});

test("a report is whole although nothing reads what is printed", () => {
  const html = fresh("report.html");
  expect(inShell('"$@" | true', ...DUEL, "--deals=1", "--html", html).stderr).toBe("");
  expect(read(html)).toMatch(/<\/html>\n$/);
});

test.each(["--log", "--records", "--out", "--html"])(
  "a full disk under %s gets one line",
  (flag) => {
    const run = ["arena", "ganderpoke", "--bot", "test/fixtures/bots/random.mjs", "--matches=3"];
    const full = inShell('ulimit -f 1; "$@"', ...run, flag, fresh("output"));
    expect(full).toMatchObject(refusal("Cannot write to"));
  },
);

test("a results file of the first release is reported and resumed", () => {
  const out = scratchFile(read("test/fixtures/format-1/results.jsonl"), "run.jsonl");
  const { bots, setsPlayed } = JSON.parse(gander("report", out, "--json").stdout);
  expect(setsPlayed).toBe(2);
  expect(bots[0]).toMatchObject({ name: "a", games: 4 });
  expect(JSON.parse(gander(...DUEL, "--deals=3", "--out", out, "--json").stdout).setsPlayed).toBe(
    3,
  );
});
