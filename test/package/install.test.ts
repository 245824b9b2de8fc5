import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { copyOfProject, run, tarball } from "./packed.ts";

const BOT = `
import type { BotRequest, HeartsView } from "gander";
export default (request: BotRequest<HeartsView>): string => request.legal[0]!;
// @ts-expect-error The declarations know what a view holds.
export const peek = (view: HeartsView) => view.pack;
`;
const SCRIPT = `
import { freshSeed, ganderpokeMachine } from "gander";
import { createActor } from "xstate";
import { toDirectedGraph } from "xstate/graph";
const actor = createActor(ganderpokeMachine, { input: { seed: freshSeed() } }).start();
actor.send({ type: "START" });
console.log(actor.getSnapshot().matches({ startGame: "askOptions" }));
console.log(toDirectedGraph(ganderpokeMachine).id);
`;

test.each([
  ["npm pack", tarball],
  ["a git URL", () => `git+${pathToFileURL(copyOfProject()).href}`],
])("installed from %s, the commands, machines and types work", async (_source, source) => {
  const home = scratchFolder();
  writeFileSync(join(home, "package.json"), '{"type":"module"}');
  writeFileSync(join(home, "bot.ts"), BOT);
  writeFileSync(join(home, "script.mts"), SCRIPT);
  run(home, "npm", "install", "--prefer-offline", source());
  const gander = join(home, "node_modules/.bin/gander");

  const strictly = ["--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext"];
  run(home, resolve("node_modules/.bin/tsc"), ...strictly, "bot.ts", "script.mts");
  expect(run(home, process.execPath, "--input-type=module", "--eval", SCRIPT)).toBe(
    "true\nganderpoke\n",
  );

  const arena = run(
    home,
    gander,
    ..."arena hearts --bot bot.ts --bot medium --deals 2 --json".split(" "),
  );
  expect(JSON.parse(arena).bots).toMatchObject([{ faults: 0 }, { faults: 0 }]);

  const server = spawn(gander, ["play", "--port", "0"], { cwd: home });
  onTestFinished(() => void server.kill());
  const [greeting] = await once(server.stdout, "data");
  const response = await fetch(/http\S+/.exec(String(greeting))![0]);
  expect(await response.text()).toContain("<title>Gander</title>");
});
