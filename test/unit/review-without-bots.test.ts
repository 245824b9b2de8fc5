import { expect, test, vi } from "vitest";
import { game } from "../../machines/ganderpoke/game.ts";
import type { Game } from "../../machines/match/game.ts";
import { RecordError } from "../../machines/record/record.ts";
import { adviceFor, hasExpert } from "../../src/bots/advice.ts";
import { reviewOf } from "../../src/review/review.ts";
import { Round } from "../support/ganderpoke-bots.ts";
import { randomMatch } from "../support/records.ts";

vi.mock("../../src/games/index.ts", () => ({ ganderpoke: { game: async () => ({ game }) } }));

test("a game that brings no bots has no hint or review, and the commands can say why", async () => {
  const refusal = new RecordError(
    "There are no hints or reviews for ganderpoke, which brings no bots",
  );
  expect(hasExpert("ganderpoke")).toBe(false);
  await expect(adviceFor(Round.shuffled(1).request)).rejects.toEqual(refusal);
  await expect(reviewOf(game as Game, randomMatch(game as Game, { rounds: 1 }))).rejects.toEqual(
    refusal,
  );
});
