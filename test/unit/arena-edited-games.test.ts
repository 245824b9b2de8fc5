import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { game } from "../../machines/ganderpoke/game.ts";
import { formFor, runFrom } from "../../src/arena/page/form.ts";
import { Results } from "../../src/arena/report/Results.tsx";
import { textReport } from "../../src/arena/report/text.ts";
import { levelsOf } from "../../src/games/load.ts";
import { planOf, runPlan } from "../support/arena.ts";

// Here Ganderpoke brings only its machine and view.
const edited = vi.hoisted(() => ({ game: undefined }));
vi.mock("../../src/games/index.ts", () => ({ ganderpoke: { game: async () => edited } }));

test.each([false, true])(
  "a game with no bots or measures runs (playtest: %s)",
  async (isPlaytest) => {
    edited.game = game;
    expect(levelsOf(game)).toEqual(["random"]);
    const { plan } = runFrom(game, {
      ...formFor(game, null),
      isPlaytest,
      sets: "2",
      unit: "matches",
    });
    const { summary } = await runPlan(plan);
    for (const report of [
      textReport(summary, String).join("\n"),
      renderToStaticMarkup(Results({ summary })),
    ]) {
      expect(report).toContain("2 matches");
      expect(report).not.toMatch(/NaN|undefined/);
    }
  },
);

const withGuards = (guards) => ({ machine: game.machine.provide({ guards }) });

test.each([
  [
    "leaves no move legal",
    withGuards({ isValidCard: () => false }),
    /fillGap.*move 2\)\. No move is legal/,
  ],
  ["refuses to begin", withGuards({ areOptionsValid: () => false }), /askOptions/],
  ["refuses a move that it listed", { legalMoves: () => ["AS"] }, /pickFromSquare.*move 1\)/],
])("a chart that %s stops the run with a message", async (_fault, change, message) => {
  edited.game = { ...game, ...change };
  await expect(runPlan(await planOf("ganderpoke", ["random"]))).rejects.toMatchObject({
    name: "PlanError",
    message: expect.stringMatching(message),
  });
});
