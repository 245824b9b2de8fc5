import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { examplesOf } from "../../src/arena/examples.ts";
import { BotFault } from "../../src/arena/faults.ts";
import { readReply } from "../../src/arena/protocol.ts";
import { GAME_IDS, loadBotChecks, loadGame } from "../../src/games/load.ts";

const hearts = await loadGame("hearts");
const legal = ["3C", "TS"];

function outcome(line: string) {
  try {
    return readReply(hearts, line, 17, legal);
  } catch (error) {
    if (!(error instanceof BotFault) || error.message.length > 250) throw error;
    return error.cause;
  }
}

describe("a reply", () => {
  test.each([
    ['{"id":17,"move":"3C"}', "3C"],
    ['\uFEFF { "move": "10♠", "id": 17, "why": "ducking" }\r', "TS"],
    ['{"id":17,"move":"ts"}', "TS"],
    ['{"id":17,"move":"QS"}', "illegal"],
    ['{"id":17,"move":"__proto__"}', "illegal"],
    ['{"id":16,"move":"3C"}', "rubbish"],
    ['{"id":"17","move":"3C"}', "rubbish"],
    ['{"id":17,"move":["3C"]}', "rubbish"],
    ['{"id":17,"move":"3C"', "rubbish"],
    ["3C", "rubbish"],
    ["null", "rubbish"],
    ["", "rubbish"],
  ])("%j is read as %s", (line, expected) => {
    expect(outcome(line)).toBe(expected);
  });

  test("that is nested very deeply is rubbish", () => {
    expect(outcome("[".repeat(30_000) + "]".repeat(30_000))).toBe("rubbish");
  });

  test("is a legal move or a short fault, whatever it holds", () => {
    const good = '{"id":17,"move":"3C"}';
    const text = fc.string({ unit: "binary", maxLength: 300 });
    const line = fc.oneof(
      text,
      fc.json(),
      fc
        .record({
          id: fc.oneof(fc.constant(17), fc.jsonValue()),
          move: fc.oneof(text, fc.jsonValue()),
        })
        .map((reply) => JSON.stringify(reply)),
      fc
        .tuple(fc.nat(good.length), fc.nat(3), fc.string({ maxLength: 2 }))
        .map(([at, cut, put]) => good.slice(0, at) + put + good.slice(at + cut)),
    );
    fc.assert(
      fc.property(line, (reply) => {
        expect([...legal, "rubbish", "illegal"]).toContain(outcome(reply));
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});

test.each(GAME_IDS)("every bot check of %s can be reached", async (id) => {
  const game = await loadGame(id);
  for (const position of await loadBotChecks(id)) {
    expect(examplesOf(game, position, 1)[0].legal).not.toHaveLength(0);
  }
});
