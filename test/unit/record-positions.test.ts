import { describe, expect, test } from "vitest";
import { game as ganderpoke } from "../../machines/ganderpoke/game.ts";
import { game as hearts } from "../../machines/hearts/game.ts";
import { step } from "../../machines/match/step.ts";
import { extendDraft } from "../../machines/record/draft.ts";
import { momentsOf } from "../../machines/record/moments.ts";
import { checkFileSize, readRecord } from "../../machines/record/read.ts";
import { recordOf } from "../../machines/record/record.ts";
import { outcomeOf, replay } from "../../machines/record/replay.ts";
import { resume } from "../../machines/record/resume.ts";
import { dealing, Match } from "../model/ganderpoke/fixture.ts";
import { DEAL, randomMatch, recordWith, turningUp } from "../support/records.ts";

const CHOOSE = { type: "CHOOSE", card: "6S" };
const CONFIRM = { type: "CONFIRM" };

const drawnMatch = () =>
  Match.begun(
    { rounds: 1 },
    dealing("5C 5D 7C 8D TC JD KC AD", "5H 5S 7H 8S TH JS KH AS"),
  ).turnUp();

describe("a draft", () => {
  test("holds the steps of a move under way, and ends with the move", () => {
    let [match, draft] = [replay(ganderpoke, recordWith("c3")), null];
    const drafts = [CHOOSE, CONFIRM, { type: "END_TURN" }].map((event) => {
      const made = step(ganderpoke, match, event);
      match = made.after;
      return (draft = extendDraft(draft, made));
    });
    expect(drafts).toEqual([
      { afterMoves: 1, events: [CHOOSE] },
      { afterMoves: 1, events: [CHOOSE, CONFIRM] },
      null,
    ]);
  });

  test("is played again from where it began", () => {
    const draft = { afterMoves: 1, events: [CHOOSE, CONFIRM] };
    const resumed = resume(ganderpoke, recordWith("c3 6S"), draft);
    expect(resumed).toMatchObject({ match: { value: { playerTurn: "placed" } }, draft });
    expect(resumed.steps.map(({ event }) => event.type).join(" ")).toBe(
      "START BEGIN TAKE CHOOSE CONFIRM",
    );
  });

  test.each([
    ["there is none", "c3", null],
    ["it began after the record ends", "c3", { afterMoves: 2, events: [CHOOSE] }],
    ["the chart refuses it", "c3", { afterMoves: 1, events: [CONFIRM] }],
    ["it lays another card", "c3 7H", { afterMoves: 1, events: [CHOOSE, CONFIRM] }],
  ])("gives way to the record if %s", (_why, moves, draft) => {
    const { match, steps, ...resumed } = resume(ganderpoke, recordWith(moves), draft);
    expect([resumed.draft, match.context.moves.join(" "), match.hasTag("midMove")]).toEqual([
      null,
      moves,
      false,
    ]);
    expect(steps.at(-1).after).toBe(match);
  });

  test("keeps a draw accepted", () => {
    const accepted = step(ganderpoke, drawnMatch().snapshot, { type: "ACCEPT_DRAW" });
    const record = recordOf(ganderpoke, accepted.after.context);
    expect(resume(ganderpoke, record, extendDraft(null, accepted)).match.value).toBe("gameOver");
  });

  test("belongs to the last deal", () => {
    const deals = [turningUp(25), ""].map((moves) => ({ ...DEAL, moves }));
    const record = recordWith("", { rules: { rounds: 2 }, deals });
    const { match, draft } = resume(ganderpoke, record, { afterMoves: 1, events: [CHOOSE] });
    expect([draft, match.context.earlierDeals.length]).toEqual([null, 1]);
  });
});

test("there is a moment for each deal as dealt and after each move, a taken trick shown whole", () => {
  const record = randomMatch(hearts, { target: 20, passing: ["hold"] });
  const deals = momentsOf(hearts, record);
  expect(deals.length).toBeGreaterThan(1);
  expect(deals).toHaveLength(record.deals.length);
  for (const moments of deals) {
    expect(moments[0].context.pack).toHaveLength(52);
    expect(moments.map(({ context }) => context.moves.length)).toEqual([...Array(53).keys()]);
    expect([0, 4, 5, 52].map((move) => hearts.view(moments[move], "all").phase)).toEqual([
      "playing",
      "trickTaken",
      "playing",
      "scored",
    ]);
  }
});

test("the outcome says who moves next, and nobody once the deal is over", () => {
  const next = (moves) => outcomeOf(ganderpoke, replay(ganderpoke, recordWith(moves))).next;
  expect(next(turningUp(23))).toEqual({ seat: 1, legal: ["d5", "e5"] });
  expect(next(turningUp(25))).toBeNull();
});

test("a record with more deals than rounds has played on after a draw", () => {
  const match = drawnMatch();
  expect(match.nextDeal()).toBeNull();
  const replayed = replay(ganderpoke, recordOf(ganderpoke, match.snapshot.context));
  expect(ganderpoke.view(replayed, "all")).toMatchObject({ deal: 2, winners: [], toAct: 1 });
});

test("a file may have 5 MB, and no more", () => {
  expect(() => checkFileSize(5_000_000)).not.toThrow();
  expect(() => checkFileSize(5_000_001)).toThrow("The file is over the limit of 5 MB");
});

const read = (file) =>
  readRecord(Buffer.from(typeof file === "string" ? file : JSON.stringify(file)));

test("a record keeps its bots and its mark, and needs no rules", () => {
  const marks = { bots: [null, "easy"], revealed: true };
  expect(read(recordWith("", { ...marks, rules: undefined }))).toMatchObject({
    ...marks,
    rules: {},
  });
});

test.each([
  [" \r\n", /^The file is empty$/],
  ['\n{"format": 1,\n', /^The file is cut off at line 3$/],
  ['{"format": 1,}\n', /^The file is not valid JSON/],
  ["[1 2]", /^The file is not valid JSON at line 1, column 4: comma expected$/],
  ["null", /^The file is not a game record/],
  ["7", /^The file is not a game record/],
  [recordWith("", { format: 0 }), /^"format" must be the number 1$/],
  [recordWith("", { format: "2" }), /^"format" must be the number 1$/],
  [recordWith("", { players: "Ada" }), /^"players" must be a list$/],
  [recordWith("", { deals: [7] }), /^Each item of "deals" must be an object$/],
  [
    recordWith("", { deals: [{ ...DEAL, hands: [DEAL.hands[0], "5C"], moves: "" }] }),
    /^5C is dealt twice$/,
  ],
  [
    recordWith("", { deals: [{ ...DEAL, hands: [DEAL.hands[0], "6C"], moves: "" }] }),
    /^There must be 8 cards in hand 2, not 1$/,
  ],
  [
    recordWith("", { deals: [{ hands: DEAL.hands, moves: "" }] }),
    /^There must be 25 cards in the square, not 0$/,
  ],
])("bad file %# gets exactly its message", (file, message) => {
  expect(() => replay(ganderpoke, read(file))).toThrow(message);
});

test.each([
  [{ players: ["Ada", 7] }, 'Each item of "players" must be text'],
  [{ deals: [] }, '"deals" must hold at least one deal'],
  [{ deals: [{ ...DEAL, moves: "" }, DEAL] }, 'Deal 2: "moves" is missing'],
])("a fault is placed in a deal only if it lies in one: %#", (changes, located) => {
  expect(() => read(recordWith("", changes))).toThrow(expect.objectContaining({ located }));
});
