import { expect, test } from "vitest";
import { createActor, SimulatedClock } from "xstate";
import { game as ganderpoke } from "../../machines/ganderpoke/game.ts";
import { game as hearts } from "../../machines/hearts/game.ts";
import { defineGame } from "../../machines/match/define-game.ts";
import { recordOf } from "../../machines/record/record.ts";
import { resume } from "../../machines/record/resume.ts";
import { tableMachine } from "../../machines/table/machine.ts";
import { dealing, Match as Round } from "../model/ganderpoke/fixture.ts";
import { HOLD, Match, MIXED, QUEEN_LEFT_OVER } from "../support/hearts.ts";

/** A table at a game that has just been reloaded, with a person in the first seat. */
function reloaded(game, { snapshot }, people = 1) {
  const { match, steps } = resume(game, recordOf(game, snapshot.context), null);
  const bots = match.context.players.map((_name, seat) => (seat < people ? null : "easy"));
  const input = { game, match, bots, pace: "normal", earlier: steps.map(({ before }) => before) };
  const table = createActor(tableMachine, { input, clock: new SimulatedClock() }).start();
  const now = () => table.getSnapshot();
  return {
    now,
    act: (...events) => events.forEach((event) => table.send({ type: "ACT", event })),
    /** The moves that are left, and whether the match is then marked. */
    undo() {
      table.send({ type: "UNDO" });
      table.send({ type: "CONFIRM_UNDO" });
      return [now().context.match.context.moves.join(" "), now().context.isRevealed];
    },
  };
}

const round = () => Round.begun({}, dealing("JK 9C 9D 9H 6S 7S TD QD", "5C 6D 7H 8S TC JD QH AS"));

test("after a reload, each undo goes back one decision, as far as the deal", () => {
  const table = reloaded(ganderpoke, round().moves("a1 9C b1 5C"));
  expect(table.undo()).toEqual(["a1", true]);
  expect(table.undo()).toEqual(["", true]);
  expect(table.now().can({ type: "UNDO" })).toBe(false);
});

test("a card that is laid can be taken back unmarked, and a face-down card that is taken cannot", () => {
  const table = reloaded(ganderpoke, round().moves("a1"));
  table.act({ type: "CHOOSE", card: "9C" }, { type: "CONFIRM" }, { type: "END_TURN" });
  expect(table.undo()).toEqual(["a1", false]);
  expect(table.now().context.match.context.chosen).toBeNull();
  expect(table.undo()).toEqual(["", true]);
});

test("a swap for the Joker shows nothing, and is one decision", () => {
  const table = reloaded(ganderpoke, round().moves("a1 9C b1 5C b1 JK"));
  expect(table.undo()).toEqual(["a1 9C b1 5C", false]);
});

test("finding a card that was seen, and then hidden by the opponent, marks the match", () => {
  const hidden = "a1 JK a1 5C b1 9C b1 JK c1 9D b1 9C";
  expect(reloaded(ganderpoke, round().moves(`${hidden} b1`)).undo()).toEqual([hidden, true]);
});

test("a pass is one decision, which is unmarked until cards are received", () => {
  const passed = () => new Match(MIXED).playAll("2C 6C TC 3C");
  expect(reloaded(hearts, passed()).undo()).toEqual(["", false]);
  expect(reloaded(hearts, passed().playAll("7C JC 4C 8C QC 5C 9C KC")).undo()).toEqual(["", true]);
});

test("a forced card is no decision", () => {
  expect(reloaded(hearts, new Match(MIXED, HOLD).playAll("2C")).now().can({ type: "UNDO" })).toBe(
    false,
  );
});

test("a lead can be taken back unmarked until somebody answers it", () => {
  const led = () => new Match(QUEEN_LEFT_OVER, HOLD).playAll("2C 2D 6S 3C");
  expect(reloaded(hearts, led()).undo()).toEqual(["2C 2D 6S", false]);
  expect(reloaded(hearts, led().playAll("3D")).undo()).toEqual(["2C 2D 6S", true]);
});

test("there is no undo between two people, nor of a deal that is scored", () => {
  const played = () => new Match(QUEEN_LEFT_OVER, HOLD).playAll("2C 2D 6S 3C");
  for (const table of [reloaded(hearts, played(), 2), reloaded(hearts, played().playOut())])
    expect(table.now().can({ type: "UNDO" })).toBe(false);
});

test("a game that does not count the cards seen has those in its view counted", () => {
  const { cardsSeen: _own, ...definition } = ganderpoke;
  const table = reloaded(defineGame(definition), round().moves("a1 9C"));
  expect(table.undo()).toEqual(["a1", false]);
  expect(table.undo()).toEqual(["", true]);
});
