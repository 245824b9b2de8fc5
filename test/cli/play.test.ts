import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join, resolve } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { GANDER, gander, scratchFolder } from "../support/cli.ts";

const { hostname, port } = new URL(inject("site"));

/** Sends the path as it is; `fetch` would tidy the dots away. */
const statusOf = (path: string) =>
  new Promise((resolve) =>
    get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)),
  );

test("it serves the site on the loopback address", async () => {
  expect(hostname).toBe("127.0.0.1");
  expect(await statusOf("/")).toBe(200);
});

test.each([
  "/../node/gander.js",
  "/%2e%2e/%2e%2e/package.json",
  "/..%2fnode/gander.js",
  "/assets/",
  "/%",
])("it serves nothing at %s", async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test("a port in use gets a message", () => {
  const { status, stderr } = gander("play", "--port", port);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Cannot use port \d+ .* Choose another with --port\.\n$/);
});

test("it goes on serving while the site is rebuilt", async () => {
  const home = scratchFolder();
  cpSync("dist/node", join(home, "node"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(home, "node_modules"));
  writeFileSync(join(home, "package.json"), '{"type":"module"}');
  const build = (text) => {
    mkdirSync(join(home, "site"));
    writeFileSync(join(home, "site/index.html"), text);
  };
  build("old");
  const server = spawn(process.execPath, [join(home, "node/gander.js"), "play", "--port=0"]);
  onTestFinished(() => void server.kill());
  const [address] = /http\S+/.exec(String(await once(server.stdout, "data")));
  rmSync(join(home, "site"), { recursive: true });
  expect((await fetch(address)).status).toBe(404);
  build("the new site");
  expect(await (await fetch(address)).text()).toBe("the new site");
});

test("the built command can be run as it is", () => {
  expect(execFileSync(GANDER, ["--version"], { encoding: "utf8" })).toMatch(/^\d+\./);
});

test("the site and the commands carry the licences of what is built into them", async () => {
  const site = await (await fetch(new URL("licences.txt", inject("site")))).text();
  const fonts = ["@fontsource-variable/inter", "@fontsource-variable/fraunces"];
  const others = ["elkjs", "lucide-static", "react-dom", "scheduler", "workbox-core", "The court"];
  for (const name of [...fonts, ...others]) expect(site).toContain(`\n${name} `);
  expect(site).toContain("Eclipse Public License");
  expect(site).toMatch(/SIL OPEN FONT LICENSE/i);
  const commands = readFileSync("dist/node/licences.txt", "utf8");
  for (const name of [...fonts, "commander"]) expect(commands).toContain(`\n${name} `);
});
