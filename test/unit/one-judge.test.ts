import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { pickOne, randomFrom } from "../../machines/cards/random.ts";
import { game as ganderpoke } from "../../machines/ganderpoke/game.ts";
import { game as hearts } from "../../machines/hearts/game.ts";
import { defineGame } from "../../machines/match/define-game.ts";
import { choiceRule } from "../../machines/match/house-rules.ts";
import { Referee } from "../../machines/match/referee.ts";
import { step } from "../../machines/match/step.ts";
import { recordOf } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { LEVELS } from "../../src/bots/bot.ts";
import { loadBot } from "../../src/bots/index.ts";
import { requestFor } from "../../src/bots/request.ts";
import { loadGame, partsOf } from "../../src/games/load.ts";
import { NAMES } from "../support/hearts.ts";
import { guardsOnMoves } from "../support/records.ts";

const withGuards = (game, guards) =>
  defineGame({ ...game, machine: game.machine.provide({ guards }) });

function begun(game) {
  const referee = new Referee(game, { seed: [1, 2, 3, 4] });
  referee.begin(NAMES.slice(0, game.seats.usual), {});
  return referee;
}

describe.each([ganderpoke, hearts])("$title", (game) => {
  test("`can` is true for exactly the events that are taken, and the legal moves are those", () => {
    const payloads = game.moveKinds.flatMap(({ field, moves }) =>
      [...moves, "nonsense", undefined].map((move) => ({ [field]: move })),
    );
    const types = game.machine.events.filter((type) => type !== "BEGIN");
    const events = types.flatMap((type) => payloads.map((payload) => ({ type, ...payload })));
    const random = randomFrom([5, 6, 7, 8]);
    let { snapshot } = begun(game);
    for (let count = 0; count < 40; count++) {
      const taken = events.filter((event) => !step(game, snapshot, event).refusal);
      expect(events.filter((event) => snapshot.can(event))).toEqual(taken);
      const legal = game.moves.filter((move) => snapshot.can(game.moveEvent(move, snapshot)));
      expect(game.legalMoves(snapshot)).toEqual(legal);
      const { type } = pickOne<{ type: string }>(taken, random);
      const event = pickOne<{ type: string }>(
        taken.filter((other) => other.type === type),
        random,
      );
      snapshot = step(game, snapshot, event).after;
    }
  });

  const edits = guardsOnMoves(game).flatMap((guard) => [
    [guard, true],
    [guard, false],
  ]);
  test.each(edits)("with %s always %s, every bot plays a legal move", async (guard, answer) => {
    const edited = withGuards(game, { [guard]: () => answer });
    // The general bot is slow, and has tests of its own under edited rules.
    const levels = LEVELS.filter((level) => level !== "general");
    const bots = await Promise.all(levels.map((level) => loadBot(game.id, level)));
    const random = randomFrom([5, 6, 7, 8]);
    const referee = begun(edited);
    const refusals: unknown[] = [];
    for (let count = 0; count < 48 && edited.legalMoves(referee.snapshot).length > 0; count++) {
      const bot = bots[(count + (count >> 2)) % bots.length];
      refusals.push(referee.play(bot(requestFor(edited, referee.snapshot), random)));
    }
    expect(refusals.filter(Boolean)).toEqual([]);
  });

  test("a record keeps the order of the whole pack", () => {
    const referee = new Referee(game, { seed: [1, 2, 3, 4] });
    referee.begin(NAMES.slice(0, game.seats.max), {});
    const { context } = referee.snapshot;
    expect(replay(game, recordOf(game, context)).context.pack).toEqual(context.pack);
  });
});

describe("a fault in a game is named", () => {
  test("a part that it lacks", () => {
    expect(() => defineGame({ ...hearts, layOut: undefined as never })).toThrow(
      'The game hearts has no "layOut"',
    );
  });

  test.each([
    ["a rule", v.optional(v.boolean(), false)],
    ["a rule's choice", choiceRule("Peeking", { never: "Never", once: "" })],
  ])("%s with no label", (_name, peek) => {
    const rulesSchema = v.strictObject({ peek });
    expect(() => defineGame({ ...hearts, rulesSchema })).toThrow(
      'The rule "peek" of hearts lacks a label',
    );
  });

  test("a guard that nothing implements", async () => {
    const game = withGuards(ganderpoke, { canSwapForJoker: undefined });
    vi.spyOn(partsOf("ganderpoke"), "game").mockResolvedValueOnce({ game } as never);
    await expect(loadGame("ganderpoke")).rejects.toThrow(
      /^Ganderpoke: The guard "canSwapForJoker" is not implemented.* playerTurn.pickFromSquare$/,
    );
  });

  test("an index that brings no game", async () => {
    vi.spyOn(partsOf("hearts"), "game").mockResolvedValueOnce({} as never);
    await expect(loadGame("hearts")).rejects.toThrow(
      'src/games/hearts/index.ts must bring a part "game"',
    );
  });
});
