import { expect, test } from "vitest";
import { gander, scratchFile } from "../support/cli.ts";
import { playedRecord } from "../support/played.ts";

const fileOf = async (...args: Parameters<typeof playedRecord>) =>
  scratchFile(JSON.stringify(await playedRecord(...args)));
const ganderpoke = (options = {}) =>
  fileOf("ganderpoke", ["easy", "easy"], { deals: 0, moves: 9, ...options });
const hearts = () => fileOf("hearts", ["easy", "easy", "easy"], { deals: 0, moves: 20 });
const linesOf = ({ stdout }: { stdout: string }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("gives a legal move and a reason for each game, the same each time", async () => {
  const files = [await ganderpoke(), await hearts()];
  const run = gander("hint", ...files, "--json");
  const nexts = linesOf(gander("replay", ...files, "--json")).map(({ next }) => next);
  expect(run.status).toBe(0);
  expect(linesOf(run)).toEqual(
    nexts.map(({ seat, legal }, index) => ({
      file: files[index],
      seat,
      move: expect.toBeOneOf(legal),
      moves: [expect.toBeOneOf(legal)],
      reason: expect.stringMatching(/\w.*\.$/),
      reasons: [expect.objectContaining({ kind: expect.any(String) })],
    })),
  );
  const { move, reason } = linesOf(run)[0];
  expect(gander("hint", files[0]!).stdout).toBe(`${files[0]}: ${move} for Ada. ${reason}\n`);
});

test("has no move for a finished deal, and goes on after a bad file", async () => {
  const files = [scratchFile("{"), await ganderpoke({ deals: 1, moves: -1 }), await ganderpoke()];
  const run = gander("hint", ...files, "--json", "--bot", "medium");
  expect(run.status).toBe(1);
  expect(linesOf(run)).toEqual([
    { file: files[0], error: { message: expect.any(String) } },
    { file: files[1], move: null, reason: "The round is over." },
    { file: files[2], move: expect.any(String), seat: 0 },
  ]);
});

test("asks a module or a command", async () => {
  const file = await ganderpoke();
  const { legal } = linesOf(gander("replay", file, "--json"))[0].next;
  const module = scratchFile("export default ({ legal }) => legal.at(-1);", "bot.mjs");
  const program = scratchFile(
    `process.stdin.once("data", (line) => console.log(JSON.stringify({ id: JSON.parse(line).id, move: JSON.parse(line).legal[1] })));`,
    "bot.cjs",
  );
  const moveOf = (spec: string) => linesOf(gander("hint", file, "--json", "--bot", spec))[0].move;
  expect(moveOf(module)).toBe(legal.at(-1));
  expect(moveOf(`Second=cmd:"${process.execPath}" "${program}"`)).toBe(legal[1]);
});

test.each([
  [() => "champion", /There is no bot "champion"/],
  [() => scratchFile(`export default () => "z9";`, "bot.mjs"), /gave no move/],
])("explains a bot that gives no move", async (spec, message) => {
  const { status, stdout, stderr } = gander("hint", await ganderpoke(), "--bot", spec());
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("advises at any move of a record, as it would if the record stopped there", async () => {
  const levels = ["easy", "easy", "easy"] as const;
  const [whole, cut] = [
    await fileOf("hearts", levels, { deals: 2 }),
    await fileOf("hearts", levels, { deals: 1, moves: 3 }),
  ];
  const hintAt = (at: string) => gander("hint", whole, "--json", "--at", at);
  const [pass] = linesOf(hintAt("2:4"));
  expect(pass).toEqual({ ...linesOf(gander("hint", cut, "--json"))[0], file: whole });
  expect([pass.seat, pass.moves.length]).toEqual([1, 3]);

  expect(linesOf(hintAt("3:1"))[0].error).toEqual({ deal: 3, message: "The record has 2 hands" });
  expect(linesOf(hintAt("1:99"))[0].error.message).toBe("This hand has 60 moves");
  expect(hintAt("7").status).toBe(2);
});
