import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseCard } from "../../machines/cards/notation.ts";
import { readRecord } from "../../machines/record/read.ts";
import { RecordError, recordOf } from "../../machines/record/record.ts";
import { outcomeOf, replay } from "../../machines/record/replay.ts";
import { loadGame } from "../../src/games/load.ts";
import { DEAL, recordWith, turningUp } from "../support/records.ts";

const bytesOf = (file) =>
  Buffer.from(typeof file === "string" || Buffer.isBuffer(file) ? file : JSON.stringify(file));

async function open(file) {
  const record = readRecord(bytesOf(file));
  const game = await loadGame(record.game);
  const match = replay(game, record);
  return { outcome: outcomeOf(game, match), record: recordOf(game, match.context) };
}

/** The message for a bad file. Any other kind of error would reach the user as a stack trace. */
const faultIn = (file) =>
  open(file).then(
    () => null,
    (error) => (error instanceof RecordError ? error.located : Promise.reject(error)),
  );

const withDeal = (changes) => recordWith("", { deals: [{ ...DEAL, moves: "", ...changes }] });
const clean = recordWith("c3 TS e5 JK", { players: ["Zoë", "Ben"] });
const pretty = JSON.stringify(clean, null, 2).replaceAll("\n", "\r\n");
const retyped = (change) => ({
  ...clean,
  deals: clean.deals.map(({ square, hands, moves }) => ({
    square: change(square),
    hands: hands.map(change),
    moves: change(moves),
  })),
});

test.each([
  ["CRLF and a byte-order mark", `\uFEFF${pretty}`],
  ["UTF-16", Buffer.from(`\uFEFF${pretty}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${pretty}`, "utf16le").swap16()],
  ["lower case", retyped((text) => text.toLowerCase())],
  ["upper case", retyped((text) => text.toUpperCase())],
  ["10 and Joker", retyped((text) => text.replaceAll("T", "10").replace("JK", "Joker"))],
  [
    "suit signs",
    retyped((text) => text.replace(/[CDHS]\b/g, (suit) => "♣♦♥♠"["CDHS".indexOf(suit)])),
  ],
  ["emoji suit signs", retyped((text) => text.replaceAll("H", "♥\uFE0F"))],
  ["commas and odd spaces", retyped((text) => ` ${text.replaceAll(" ", ",\t\u00A0\r\n")},`)],
  ["the game's name capitalised", { ...clean, game: "Ganderpoke" }],
  [
    "keys of its own",
    { ...clean, comment: "A friendly game", name: "Final", result: { rounds: 1 } },
  ],
  ["capitalised keys", pretty.replace(/"(\w)(\w+":)/g, (_all, a, b) => `"${a.toUpperCase()}${b}`)],
  ["cards as lists", retyped((text) => text.split(" "))],
  ["cards as rows", retyped((text) => text.match(/(\S+ ?){1,5}/g).map((row) => row.split(" ")))],
])("a record with %s reads as a clean one", async (_form, file) => {
  expect(await open(file)).toEqual(await open(clean));
});

test.each([
  ["", "The file is empty"],
  [pretty.slice(0, 150), "The file is cut off"],
  [pretty.replace('"game"', "game"), "The file is not valid JSON at line 3, column 3"],
  [pretty.replace('"Ben"', '"Ben",'), "not valid JSON at line 7, column 3: value expected"],
  [pretty.replace('"deals"', '"rules": {}, "deals"'), '"rules" is repeated on line 11'],
  [recordWith("", { Rules: {} }), '"rules" is given twice'],
  [recordWith("", { rules: { rounds: 1, Rounds: 2 } }), 'The rule "rounds" is given twice'],
  [pretty.replace("rules", "ruels"), 'There is no key "ruels". Is "rules" meant?'],
  [pretty.replace("rules", "houseRules"), 'The rule "rounds" belongs inside "rules"'],
  [recordWith("", { acelow: true }), 'The rule "aceLow" belongs inside "rules"'],
  [withDeal({ aceLow: true }), 'The rule "aceLow" belongs inside "rules"'],
  [Buffer.from(pretty, "latin1"), "The file is not UTF-8"],
  ["[".repeat(200_000) + "]".repeat(200_000), "The file is not a game record"],
  [`${'{"deals":'.repeat(100_000)}1${"}".repeat(100_000)}`, "The file is not a game record"],
  [recordWith("", { format: 2 }), '"format" is 2, which needs a later version of Gander'],
  [recordWith("", { game: "snap" }), '"game" must be "ganderpoke" or "hearts"'],
  [recordWith("", { players: ["Ada", 7] }), 'Each item of "players" must be text'],
  [recordWith("", { players: ["Ada"] }), "The game takes 2 players, not 1"],
  [recordWith("", { rules: [] }), '"rules" must be an object'],
  [
    recordWith("", { rules: { aceLo: true } }),
    'There is no rule "aceLo". The rules are rounds, jokerInSquare, aceLow',
  ],
  [recordWith("", { rules: { aceLow: "yes" } }), 'The rule "aceLow" must be true or false'],
  [recordWith("", { deals: [] }), '"deals" must hold at least one deal'],
  [withDeal({ moves: [3] }), 'Deal 1: "moves" must be text or a list of texts'],
  [withDeal({ moves: undefined, move: "c3" }), 'Deal 1: There is no key "move". Is "moves" meant?'],
  [withDeal({ hands: [DEAL.hands[0]] }), "Deal 1: There must be 2 hands, not 1"],
  [withDeal({ square: DEAL.square.replace("5H", "TC") }), "Deal 1: TC is dealt twice"],
  [
    withDeal({ square: DEAL.square.replace("5H", "2H") }),
    "Deal 1: 2H is not in the Ganderpoke pack",
  ],
  [
    withDeal({ square: DEAL.square.replace("5H", "5X") }),
    'Deal 1: "5X" in the square is not a card',
  ],
  [
    withDeal({ square: DEAL.square.slice(3) }),
    "Deal 1: There must be 25 cards in the square, not 24",
  ],
  [recordWith("c3 6S f1"), 'Deal 1, move 3: "f1" is not a move in Ganderpoke'],
  [recordWith(`${turningUp(25)} a1`), "Deal 1, move 51: The match is over"],
  [
    recordWith("", {
      deals: [
        { ...DEAL, moves: "c3" },
        { ...DEAL, moves: "" },
      ],
    }),
    "Deal 1: Only the last deal may be unfinished",
  ],
  [
    recordWith("", {
      deals: [
        { ...DEAL, moves: turningUp(25) },
        { ...DEAL, moves: "" },
      ],
    }),
    "Deal 2: The match is over",
  ],
])("bad file %# is told its cause", async (file, message) => {
  expect(await faultIn(file)).toContain(message);
});

describe("records of format 1 open in every release", () => {
  test.each([
    [
      "ganderpoke",
      {
        scores: [
          [21, 0],
          [20, 10],
        ],
        winners: [0],
      },
    ],
    [
      "hearts",
      {
        scores: [
          [-10, 4, 7, 15],
          [16, 3, -4, 1],
          [-3, 17, 1, 1],
          [17, -2, 0, 1],
          [13, 5, -9, 7],
        ],
        winners: [2],
      },
    ],
  ])("%s", async (name, outcome) => {
    const file = readFileSync(`test/fixtures/format-1/${name}.json`);
    const opened = await open(file);
    expect(opened.outcome).toMatchObject(outcome);
    expect(opened.record.deals).toEqual(JSON.parse(String(file)).deals);
  });
});

describe("fuzzing", () => {
  const runs = { seed: 1, numRuns: 400 };
  const hearts = JSON.parse(readFileSync("test/fixtures/format-1/hearts.json", "utf8"));
  const record = fc.constantFrom(recordWith(turningUp(6)), {
    ...hearts,
    deals: hearts.deals.slice(0, 1),
  });
  const expectResultOrMessage = async (file) =>
    expect((await faultIn(file)) ?? "opens").not.toMatch(/undefined|\[object/);

  test("text is a card in its usual form, or no card", () => {
    const text = fc.string({
      unit: fc.constantFrom(..."0 1 5 t J K o ker ♠ h \uFE0F _".split(" ")),
      maxLength: 4,
    });
    fc.assert(
      fc.property(text, (typed) => {
        expect(parseCard(typed) ?? "JK").toMatch(/^([2-9TJQKA][CDHS]|JK)$/);
      }),
      runs,
    );
  });

  test("a record with any bytes spliced in gives a result or a message", async () => {
    await fc.assert(
      fc.asyncProperty(
        record,
        fc.nat(),
        fc.nat(4),
        fc.uint8Array({ maxLength: 3 }),
        (json, place, cut, added) => {
          const bytes = bytesOf(json);
          const at = place % bytes.length;
          return expectResultOrMessage(
            Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]),
          ).then(() => true);
        },
      ),
      runs,
    );
  });

  test("a record with any value in any field gives a result or a message", async () => {
    const key = fc.constantFrom(
      "format",
      "players",
      "rules",
      "deals",
      "bots",
      "square",
      "hands",
      "moves",
      "rounds",
      "passing",
      "__proto__",
      "constructor",
    );
    await fc.assert(
      fc.asyncProperty(record, key, fc.jsonValue(), fc.nat(2), (json, name, value, depth) => {
        const change = { [name]: value };
        const changed = [change, { rules: change }, { deals: [{ ...json.deals[0], ...change }] }][
          depth
        ];
        return expectResultOrMessage({ ...json, ...changed }).then(() => true);
      }),
      runs,
    );
  });
});
