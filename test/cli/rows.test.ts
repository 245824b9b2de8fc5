import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { gander, scratchFile } from "../support/cli.ts";
import { DEAL, recordWith, turningUp } from "../support/records.ts";

const deals = [turningUp(25), "a1"].map((moves) => ({ ...DEAL, moves }));

const linesOf = (...args) =>
  gander(...args)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("each move of a finished deal is a row, with what its seat knew and what came of it", () => {
  const file = scratchFile(JSON.stringify(recordWith("", { rules: {}, deals })));
  const rows = linesOf("rows", join(dirname(file), "*.json"));
  const [{ scores }] = linesOf("replay", "--json", file);
  expect(rows.map(({ move }) => move).join(" ")).toBe(turningUp(25));
  for (const { request, move, result } of rows) {
    expect(request.legal).toContain(move);
    expect(request.view).toMatchObject({ seat: request.seat, exposed: null });
    expect(result).toMatchObject({ score: scores[0][request.seat], winners: [] });
  }
  expect(linesOf("rows", file, "--player", "Ben")).toEqual(
    rows.filter(({ request }) => request.seat === 1),
  );
});
