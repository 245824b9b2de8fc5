import { expect, test } from "vitest";
import { gander } from "../support/cli.ts";

test("prints the whole machine as Mermaid by default", () => {
  const { stdout, status } = gander("chart", "ganderpoke");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^stateDiagram-v2\n/);
  expect(stdout).toContain("checkScore_checkSquare --> checkScore_valueSquare : [isAllFaceUp]");
});

test("prints one diagram as SVG, in plain words and with its refusals if asked", () => {
  const trick = ["chart", "hearts", "--format", "svg", "--diagram", "trick"];
  const [usual, asked] = [gander(...trick), gander(...trick, "--plain-words", "--refusals")];
  expect(usual.stdout).toMatch(/^<svg .*<title>hearts: Trick<.*>trickTaken<.*<\/svg>\n$/s);
  expect(usual.stdout).not.toContain("refuse:");
  expect(asked.stdout).toContain(">Trick taken<");
  expect(asked.stdout).toContain("refused");
});

test("prints nested states and their transitions as JSON", () => {
  const root = JSON.parse(gander("chart", "table", "--format", "json").stdout);
  expect(root).toMatchObject({ name: "table", initial: "whoIsNext" });
  expect(root.states[0].transitions[0]).toMatchObject({
    trigger: "always",
    guard: "isGamePaused",
    targets: ["pause"],
  });
});

test.each([
  [["chess"], "ganderpoke, hearts"],
  [["hearts", "--format", "png"], "mermaid, svg, json"],
  [["hearts", "--diagram", "joker-branch"], "overview, start-game"],
])("%j is bad usage, and the choices are listed", (args, choices) => {
  const { stdout, stderr, status } = gander("chart", ...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(choices);
});
