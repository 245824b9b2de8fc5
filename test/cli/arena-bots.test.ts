import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import which from "which";
import { GANDER, gander, scratchFile, scratchFolder } from "../support/cli.ts";

const unruly = (...args) => `bad=cmd:node test/fixtures/bots/unruly.mjs ${args.join(" ")}`;
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));
const textsIn = (folder) => filesIn(folder).map((file) => readFileSync(file, "utf8"));

function versusRandom(game, bot, ...flags) {
  const run = gander(
    "arena",
    game,
    "--bot",
    bot,
    "--bot",
    "random",
    "--json",
    "--seed=1",
    ...flags,
  );
  expect(run.stderr).toBe("");
  return JSON.parse(run.stdout).bots;
}

/** Three games, in each of which the bot has twenty moves. */
const THREE_GAMES = ["--seats=3", "--bot=random", "--deals=1", "--move-ms=700"];

describe("a bad bot", () => {
  test.each([
    ["crash", "crash", "Error: out of cheese"],
    ["hang", "timeout", "within 700 ms"],
    ["late", "timeout", "within 700 ms"],
    ["longLine", "flood", "over 65536 characters"],
    ["noise", "flood", "standard error"],
    ["twice", "flood", "“hello” when nothing was asked"],
    ["rubbish", "rubbish", "hello"],
    ["illegal", "illegal", "“z9” when the legal moves were"],
  ])("(%s) is charged a %s fault, covered for and restarted", (vice, cause, words) => {
    const records = scratchFolder();
    const [bad, random] = versusRandom(
      "hearts",
      unruly(vice),
      ...THREE_GAMES,
      `--records=${records}`,
    );
    expect(bad).toMatchObject({ faults: 3, disqualified: false });
    expect(bad.faultCauses).toEqual([{ cause, count: 3, first: expect.stringContaining(words) }]);
    expect(random.faults).toBe(0);
    expect(gander("replay", "--json", ...filesIn(records)).stdout).toMatch(
      /^(.*"next":null}\n){3}$/,
    );
  });

  test("is disqualified at its fourth fault in a row, and the games go on", () => {
    const [bad, random] = versusRandom("hearts", unruly("crash", 1), "--deals=3", "--jobs=2");
    expect(bad).toMatchObject({ faults: 4, moves: 4, disqualified: true, rank: 2 });
    expect(random.games).toBe(36);
  });

  test.each([
    ["for (;;);", "timeout"],
    ["process.exit(0);", "crash"],
    ["return undefined;", "rubbish"],
  ])("that is a module doing `%s` is survived", (statement, cause) => {
    const source = `let n = 0; export default (r) => { if (++n === 15) { ${statement} } return r.legal[0]; };`;
    const module = scratchFile(source, "my bot.mjs");
    const [bad] = versusRandom("hearts", module, ...THREE_GAMES);
    expect(bad.faultCauses).toMatchObject([{ cause, count: 3 }]);
  });

  test("that never answers is pointed to check-bot, once", () => {
    const flags = ["--bot", "cmd:sleep 60", "--move-ms=50", "--start-ms=50", "--deals=2", "--json"];
    expect(gander("arena", "ganderpoke", ...flags).stderr).toMatch(
      /^.* flush .*\n.*gander check-bot .*\n$/,
    );
  });

  test("that is only slow to start is not charged", () => {
    const slow = "cmd:sleep 1.5; node test/fixtures/bots/unruly.mjs none 0";
    const [bot] = versusRandom("ganderpoke", slow, "--deals=1", "--move-ms=1000");
    expect(bot.faults).toBe(0);
    expect(bot.slowestMs).toBeLessThan(1000);
  });

  test.each([
    ["cmd:no-such-program", /cannot start.*not found/],
    ["cmd:node no-such-file.js", /cannot start.*Cannot find module/],
    ["test/fixtures/bots", /cannot start/],
    ["docs/starter-bots/bot.py", /Try --bot "cmd:python3 docs\/starter-bots\/bot.py"/],
    ["expret", /There is no bot "expret"/],
  ])("%s is reported, and nothing is played", (spec, message) => {
    const run = gander("arena", "hearts", "--bot", spec, "--deals=100000");
    expect(run).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
    expect(run.stderr.trim().split("\n")).toHaveLength(1);
  });
});

test.each([
  ["SIGINT", 130],
  ["SIGKILL", null],
])("no bot, nor any child of one, outlives %s", async (signal, status) => {
  const log = scratchFolder();
  const flags = ["--bot", unruly("hang", 1), "--jobs=1", "--move-ms=60000", "--log", log];
  const arena = spawn(process.execPath, [GANDER, "arena", "ganderpoke", ...flags]);
  onTestFinished(() => void arena.kill());
  const pids = await vi.waitFor(
    () => /^! pids (\d+) (\d+)$/m.exec(textsIn(log)[0]).slice(1),
    30_000,
  );
  const living = () =>
    spawnSync("ps", ["-o", "stat=", "-p", pids.join()], { encoding: "utf8" }).stdout.match(
      /^[^Z\n]/gm,
    );
  expect(living()).toHaveLength(2);
  arena.kill(signal);
  expect((await once(arena, "exit"))[0]).toBe(status);
  await expect.poll(living, { timeout: 5000 }).toBeNull();
});

test("no process meets a deal twice, changes seat, or is told the seed or a hidden card", () => {
  const [notes, records, log] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const seed = "a secret seed";
  const bots = ["test/fixtures/bots/witness.mjs", "random"];
  const flags = ["--deals=4", "--jobs=1", "--seed", seed, "--records", records, "--log", log];
  execFileSync(process.execPath, [GANDER, "arena", "hearts", "--bot", ...bots, ...flags], {
    env: {
      ...process.env,
      WITNESS: notes,
      SEED: seed,
      npm_lifecycle_script: `gander --seed ${seed}`,
    },
  });
  const deals = textsIn(records).map((text) => JSON.parse(text).deals[0]);
  let seen = 0;
  for (const text of textsIn(notes)) {
    expect(text).not.toContain(seed);
    const requests = text
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => JSON.parse(line));
    expect(new Set(requests.map(({ seat }) => seat)).size).toBe(1);
    const openings = requests.filter(
      ({ view }) => view.hand.length === 13 && !view.received.length,
    );
    const met = openings.map(({ seat, view }) =>
      deals.findIndex(({ hands }) => view.hand.every((card) => hands[seat].includes(card))),
    );
    expect(met).not.toContain(-1);
    expect(new Set(met).size).toBe(met.length);
    seen += met.length;
    for (const { view, ...rest } of requests) {
      expect(Object.keys(rest)).toEqual(["protocol", "id", "game", "seat", "rules", "legal"]);
      const known = [
        view.hand,
        view.passed,
        view.received,
        view.trick.cards,
        ...view.tricks.map(({ cards }) => cards),
      ];
      const named = JSON.stringify(view).match(/(?<=")[2-9TJQKA][CDHS](?=")/g);
      expect(new Set(named)).toEqual(new Set(known.flat()));
    }
  }
  expect(seen).toBe(4 * 6 * 2);
  expect(filesIn(notes)).toHaveLength(6 * 2);
  for (const line of [/^> {"protocol":1,"id":1,/m, /^< {"id":1,"move":/m, /^! thinking$/m]) {
    expect(textsIn(log)[0]).toMatch(line);
  }
});

describe("check-bot", () => {
  test("names the positions that a careless bot gets wrong", () => {
    const careless = scratchFile("export default ({ view }) => view.hand.at(-1);", "bot.mjs");
    const { stdout, status } = gander("check-bot", "hearts", "--bot", careless);
    expect(status).toBe(1);
    expect(stdout).toContain("ok    The last card");
    expect(stdout).toMatch(/FAIL  The forced opening lead\n.*legal moves were 2C\n.*{"protocol":1/);
  });

  test("gives up on a silent bot, and suggests why", () => {
    const flags = ["--bot", "cmd:sleep 60", "--move-ms=50", "--start-ms=50"];
    expect(gander("check-bot", "ganderpoke", ...flags).stdout).toContain("flush its output");
  });
});

describe.each([
  ["TypeScript", "node", () => "docs/starter-bots/bot.ts"],
  ["Python", "python3", () => "cmd:python3 docs/starter-bots/bot.py"],
  [
    "Java",
    "javac",
    () => {
      const classes = scratchFolder();
      execFileSync("javac", ["-d", classes, "docs/starter-bots/Bot.java"]);
      return `cmd:java -cp ${classes} Bot`;
    },
  ],
])("the starter bot in %s", (_language, runtime, prepare) => {
  test.runIf(which.sync(runtime, { nothrow: true }))("passes every check and beats random", () => {
    const spec = prepare();
    for (const game of ["ganderpoke", "hearts"]) {
      expect(gander("check-bot", game, "--bot", spec).stdout).toMatch(/passed (\d+) of \1 checks/);
    }
    const [bot] = versusRandom("ganderpoke", spec, "--deals=20", "--jobs=1");
    expect(bot).toMatchObject({ faults: 0, rank: 1 });
  });
});

test("the searching starter gives the queen away when it can", () => {
  // Ada cannot follow the ace of diamonds, and must choose what to throw on it.
  const hands = [
    "2C 3C 4C 5C 6C 7C 8C 2H 3H 4H 2S 3S QS",
    "AC AD 2D 3D 4D 5D 5H 6H 7H 4S 5S 6S 7S",
    "9C TC 6D 7D 8D 9D 8H 9H TH JH 8S 9S TS",
    "JC QC KC TD JD QD KD QH KH AH JS KS AS",
  ];
  const deals = [{ hands, moves: "2C AC 9C JC AD 6D TD" }];
  const players = ["Ada", "Ben", "Cy", "Dot"];
  const file = scratchFile(
    JSON.stringify({ format: 1, game: "hearts", players, rules: { passing: ["hold"] }, deals }),
  );
  const { stdout } = gander(
    "hint",
    file,
    "--bot",
    "docs/starter-bots/search.ts",
    "--move-ms=60000",
    "--json",
  );
  expect(JSON.parse(stdout).move).toBe("QS");
});
