// The arena's speed figures, through the built command line. For only some of them:
//   npx tsx test/bench/arena.ts [scaling] [overhead] [protocol] [playtest] [memory]
import { spawnSync } from "node:child_process";
import { freshSeed, pickOne, randomFrom } from "../../machines/cards/random.ts";
import { Referee } from "../../machines/match/referee.ts";
import { GAME_IDS, loadGame } from "../../src/games/load.ts";
import { median, report } from "./figures.ts";

const PRINT_PEAK_MEMORY = `data:text/javascript,
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

/** Times the whole process, start-up included. */
function arena(game: string, bots: string[], deals: number, jobs: number, command = "arena") {
  const flags = ["--bot", ...bots, `--deals=${deals}`, `--jobs=${jobs}`, "--seed=bench", "--json"];
  const began = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", PRINT_PEAK_MEMORY, "dist/node/gander.js", command, game, ...flags],
    { encoding: "utf8" },
  );
  const ms = performance.now() - began;
  const moves: number[] = JSON.parse(stdout).bots.map((bot) => bot.moves);
  const msPerMove = ms / moves.reduce((sum, count) => sum + count);
  return { ms, msPerMove, megabytes: Number(stderr) / 1024 };
}

/** Random single deals through the machine, with nothing else. */
function bareMsPerMove(game, deals: number) {
  const players = Array.from({ length: game.seats.usual }, (_player, seat) => `Seat ${seat}`);
  const random = randomFrom(freshSeed());
  const began = performance.now();
  let moves = 0;
  for (let deal = 0; deal < deals; deal++) {
    const referee = new Referee(game, { seed: freshSeed() });
    referee.begin(players, {});
    for (; !referee.snapshot.hasTag("dealOver"); moves++) {
      referee.play(pickOne(game.legalMoves(referee.snapshot), random));
    }
  }
  return (performance.now() - began) / moves;
}

const games = await Promise.all(GAME_IDS.map(loadGame));

const MEASURES = {
  scaling: () =>
    [
      { game: "ganderpoke", bots: ["expert", "medium"], deals: 200 },
      { game: "hearts", bots: ["medium", "easy"], deals: 2500 },
    ].map(({ game, bots, deals }) => {
      const ms = (jobs) => arena(game, bots, deals, jobs).ms;
      const ratios = [1, 2, 3].map(() => ms(1) / ms(2));
      const each = ratios.map((ratio) => ratio.toFixed(2)).join(", ");
      const measure = `Two workers against one, ${game}, ${bots.join(" v ")}`;
      return [measure, `${median(ratios).toFixed(2)}× (${each}) `, "at least 1.8×"];
    }),

  overhead: () =>
    games.map((game) => {
      const shares = [1, 2, 3].map(
        () => (100 * bareMsPerMove(game, 8000)) / arena(game.id, ["random"], 8000, 1).msPerMove,
      );
      const figure = `${median(shares).toFixed(0)}% (${shares.map(Math.round).join(", ")}) `;
      return [`Rate against the bare machine, ${game.id}`, figure, "at least 70%"];
    }),

  protocol: () =>
    GAME_IDS.map((id) => {
      const inside = arena(id, ["random"], 2000, 1);
      const outside = arena(id, ["test/fixtures/bots/random.mjs"], 2000, 1);
      const added = outside.msPerMove - inside.msPerMove;
      return [`The protocol's cost a move, ${id}`, `${added.toFixed(3)} ms`, "under 0.2 ms"];
    }),

  playtest() {
    const [tournament, playtest] = ["arena", "playtest"].map(
      (command) => arena("ganderpoke", ["medium"], 10_000, 2, command).ms,
    );
    const figure = `${(playtest / tournament).toFixed(2)}×`;
    return [["A playtest's time against the arena's, 10,000 deals", figure, "at most 1.5×"]];
  },

  memory() {
    const [small, large] = [10_000, 100_000].map(
      (deals) => arena("hearts", ["random"], deals, 2).megabytes,
    );
    const figure = `${large.toFixed(0)} MB against ${small.toFixed(0)} MB`;
    return [["Peak memory at 100,000 deals and 10,000", figure, "within 20%"]];
  },
};

const chosen = process.argv.slice(2).filter((name) => name in MEASURES);
for (const name of chosen.length > 0 ? chosen : Object.keys(MEASURES)) {
  for (const [measure, figure, target] of MEASURES[name]()) {
    report(measure, figure, target);
  }
}
