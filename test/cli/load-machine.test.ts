import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { gander, scratchFolder } from "../support/cli.ts";

/** Somebody else's project, with an XState to import. */
function project(files) {
  const folder = scratchFolder();
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return (argument) => gander("chart", join(folder, argument), "--format", "json");
}

const IMPORT = 'import { createMachine } from "xstate";';
const machine = (id) => `createMachine({ id: "${id}", initial: "on", states: { on: {} } })`;
const TWO = `${IMPORT} export const lamp = ${machine("lamp")}, door = ${machine("door")};`;

test.each([
  ["m.mjs", `${IMPORT} export default ${machine("lamp")}`],
  ["m.cjs", `const { createMachine } = require("xstate"); module.exports = ${machine("lamp")}`],
  ["c#/a b.tsx", `${IMPORT} export const m = ${machine("lamp")}, View = (): unknown => <p />`],
  ["m.ts#lamp", TWO],
  ["m.ts", `${TWO} export default lamp;`],
])("finds the machine in %s", (argument, text) => {
  const { stdout } = project({ [argument.replace("#lamp", "")]: text })(argument);
  expect(JSON.parse(stdout).id).toBe("lamp");
});

test("follows the project's path aliases", () => {
  const chart = project({
    "tsconfig.json": '{"compilerOptions":{"paths":{"@/*":["./src/*"]}}}',
    "src/both.ts": TWO,
    "src/m.ts": 'export { door } from "@/both";',
  });
  expect(JSON.parse(chart("src/m.ts").stdout).id).toBe("door");
});

test("what a module prints, leaves running or lets fail does not disturb the command", () => {
  const noise = 'console.log("hello"); setInterval(() => {}, 50); Promise.reject(Error("late"));';
  const { stdout, stderr, status } = project({ "m.ts": `${TWO} ${noise}` })("m.ts#door");
  expect([status, JSON.parse(stdout).id]).toEqual([0, "door"]);
  expect(stderr).toContain("hello");
});

test.each([
  ["gone.ts", "", /no file .*gone\.ts/],
  ["m.ts", "export const a = 1;", /exports no XState 5 machine/],
  ["m.ts", "export default { withConfig() {} };", /XState 4/],
  ["m.ts", TWO, /several machines.*m\.ts#door or .*m\.ts#lamp/],
  ["m.ts#bell", TWO, /no machine "bell".*#lamp/],
  ["m.ts", "export const = ;", /Cannot load .*m\.ts.*Unexpected token/],
  ["m.ts", 'import "./missing";', /Cannot find module '\.\/missing'/],
  ["m.ts", `${IMPORT} setInterval(() => {}, 50); createMachine({ on: { GO: "#far" } });`, /#far/],
])("%s holding %j is bad input, named in one line", (argument, text, message) => {
  const { stdout, stderr, status } = project({ "m.ts": text })(argument);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(message)]);
});
