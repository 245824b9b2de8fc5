import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";

// Vitest sets NODE_ENV to "test", which a user's shell would not.
const { NODE_ENV: _unset, ...env } = process.env;
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** A repository of the files as they stand, so that no build here disturbs the checkout. */
function copyOfProject() {
  const folder = scratchFolder();
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard")
    .trim()
    .split("\n");
  for (const file of files.filter((name) => existsSync(name))) cpSync(file, join(folder, file));
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(
    folder,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "Copy",
  );
  return folder;
}

function tarball() {
  const folder = copyOfProject();
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  return join(folder, run(folder, "npm", "pack", "--silent").trim().split("\n").at(-1)!);
}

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
