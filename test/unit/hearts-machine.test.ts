import { describe, expect, test } from "vitest";
import { game } from "../../machines/hearts/game.ts";
import { Referee } from "../../machines/match/referee.ts";
import { recordOf } from "../../machines/record/record.ts";
import { outcomeOf, replay } from "../../machines/record/replay.ts";
import {
  A_SUIT_EACH,
  ALL_CARDS,
  HOLD,
  Match,
  MIXED,
  NAMES,
  QUEEN_LEFT_OVER,
} from "../support/hearts.ts";

const choose = (match, cards) =>
  cards.split(" ").map((card) => match.send({ type: "CHOOSE", card }));

/** Seat 0 wins the first trick, and is left with the queen as its only card that is no heart. */
const HEARTS_AND_QUEEN = [
  "C:A H:23456789TJQ S:Q",
  "C:2345 D:2345 H:K S:2345",
  "C:6789 D:6789 H:A S:6789",
  "C:TJQK D:TJQKA S:TJKA",
];

describe("starting", () => {
  test.each([
    [2, {}, "The game takes 3 to 6 players, not 2"],
    [4, { target: 0 }, 'The rule "target" must be a whole number from 1 to 1000'],
    [4, { passing: [] }, 'The rule "passing" must be a list of one or more directions'],
  ])("%i players with %j are refused", (seats, rules, message) => {
    const referee = new Referee(game, { seed: [1, 2, 3, 4] });
    expect(referee.begin(NAMES.slice(0, seats), rules)).toBe(message);
  });

  test.each([
    [3, 17, 1],
    [4, 13, 0],
    [5, 10, 2],
    [6, 8, 4],
  ])("%i players get %i cards each, with %i left over", (seats, size, left) => {
    const { exposed, remainder } = new Match(seats).view("all");
    expect(exposed!.hands.map((hand) => hand.length)).toEqual(Array(seats).fill(size));
    expect(remainder).toHaveLength(left);
    expect(new Set([...exposed!.hands.flat(), ...remainder!]).size).toBe(52);
  });
});

describe("passing", () => {
  test.each([
    [4, {}, "left right across hold left"],
    [5, {}, "left right hold left right"],
    [3, { passing: ["across"] }, "hold hold hold hold hold"],
  ])("a table of %i with %j passes %s", (seats, rules, expected) => {
    const match = new Match(seats, { ...rules, target: 1000 });
    const directions = [1, 2, 3, 4, 5].map(() => {
      const { direction } = match.view("public");
      match.playOut().nextDeal();
      return direction;
    });
    expect(directions.join(" ")).toBe(expected);
  });

  test.each([
    ["left", "2S 3S 4S"],
    ["right", "2D 3D 4D"],
    ["across", "2H 3H 4H"],
  ])("passing %s gives seat 0 %s", (direction, cards) => {
    const match = new Match(A_SUIT_EACH, { passing: [direction] });
    match.playAll("2C 3C 4C 2D 3D 4D 2H 3H 4H 4S 3S");
    expect(match.view(0).received).toEqual([]);
    expect(match.view(0).hand).toHaveLength(10);
    match.play("2S");
    expect(match.view(0).received.join(" ")).toBe(cards);
    expect(match.view(0).hand).toHaveLength(13);
  });

  test("a choice can be changed until it is confirmed, and only then is recorded", () => {
    const match = new Match(A_SUIT_EACH);
    expect(choose(match, "2C 2C 2D 3C")).toEqual([
      null,
      "That card is already chosen",
      "Ada does not hold 2♦",
      null,
    ]);
    expect(match.send({ type: "CONFIRM" })).toBe("Choose 1 more card to pass");
    expect(choose(match, "4C 5C")[1]).toMatch(/Only three/);
    match.send({ type: "UNCHOOSE", card: "3C" });
    choose(match, "AC");
    expect(match.snapshot.hasTag("midMove")).toBe(true);
    expect(match.state.context.moves).toEqual([]);
    expect(match.send({ type: "CONFIRM" })).toBeNull();
    expect(match.state.context.moves).toEqual(["2C", "4C", "AC"]);
    expect(match.snapshot.hasTag("midMove")).toBe(false);
    expect(match.view(1).toAct).toBe(1);
  });

  test("a person can finish a pass that a record left half made", () => {
    const match = new Match(A_SUIT_EACH).playAll("2C 3C");
    choose(match, "4C");
    expect(match.send({ type: "CONFIRM" })).toBeNull();
    expect(match.view(0).passed).toEqual(["2C", "3C", "4C"]);
  });

  test("whoever is passed the lowest club leads it", () => {
    const match = new Match(A_SUIT_EACH).playAll("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S");
    expect(outcomeOf(game, match.snapshot).next).toEqual({ seat: 1, legal: ["2C"] });
  });
});

describe("playing", () => {
  test.each([
    ["", "6C", "The first trick must be led with the lowest club, 2♣"],
    ["2C", "3D", "Follow suit: clubs were led"],
    ["2C 3C 4C KC", "JH", "Hearts and Q♠ cannot be led until a heart or Q♠ has been played"],
    ["2C 3C 4C KC JD", "2S", "Follow suit: diamonds were led"],
  ])("after %j, %s is refused: %s", (moves, card, message) => {
    const match = new Match(MIXED, HOLD).playAll(moves);
    const before = match.snapshot;
    expect(match.play(card)).toBe(message);
    expect(match.snapshot).toBe(before);
  });

  test("a finished trick waits to be seen, and its winner leads", () => {
    const match = new Match(MIXED, HOLD).playAll("2C JC 4C");
    match.send({ type: "PLAY", card: "5C" });
    expect(match.view("public")).toMatchObject({
      phase: "trickTaken",
      toAct: null,
      tricks: [{ leader: 0, cards: ["2C", "JC", "4C", "5C"], winner: 1 }],
    });
    match.send({ type: "CONTINUE" });
    expect(match.view("public")).toMatchObject({ phase: "playing", toAct: 1 });
  });

  test("queenLeadsFreely makes a leader with only hearts and the queen lead the queen", () => {
    const legal = (rules) =>
      new Match(HEARTS_AND_QUEEN, { ...HOLD, ...rules }).playAll("2C 6C TC AC").legal;
    expect(legal({})).toHaveLength(12);
    expect(legal({ queenLeadsFreely: true })).toEqual(["QS"]);
  });

  test.each([true, false])("queenBreaksHearts: %s", (queenBreaksHearts) => {
    const match = new Match(MIXED, { ...HOLD, queenBreaksHearts });
    match.playAll("2C 3C 4C KC AS QS 3S 4S");
    expect(match.view("public").broken).toBe(queenBreaksHearts);
    expect(match.legal.includes("JH")).toBe(queenBreaksHearts);
  });

  test.each([3, 4, 5, 6])("at %i seats, the guards allow just the legal moves", (seats) => {
    const match = new Match(seats, { queenLeadsFreely: seats % 2 === 0 });
    match.playAtRandom(seats, () => {
      const accepted = ALL_CARDS.filter((card) =>
        match.snapshot.can(game.moveEvent(card, match.state)),
      );
      expect(accepted).toEqual(match.legal);
    });
  });
});

describe("finishing the hand", () => {
  /** Sheds points early, until the offer is made or the hand ends without one. */
  function untilOffered(seats, rules, seed) {
    const whole = new Match(seats, rules, seed).playOut(
      (legal) => legal.find((card) => /QS|JD|H/.test(card)) ?? legal[0]!,
    );
    const match = new Match(seats, rules, seed);
    for (const move of whole.state.context.moves) {
      if (match.view("public").mayFinish) break;
      expect(match.send({ type: "FINISH_HAND" })).not.toBeNull();
      match.play(move);
    }
    return { match, whole };
  }

  test("scores what playing on would, and leaves a whole record", () => {
    let offers = 0;
    for (let seed = 1; seed <= 24; seed++) {
      const rules = { ...HOLD, jackOfDiamonds: seed % 3 === 0 };
      const { match, whole } = untilOffered(3 + (seed % 4), rules, seed);
      if (!match.view("public").mayFinish) continue;
      offers++;
      expect(match.send({ type: "FINISH_HAND" })).toBeNull();
      expect(match.state.context.scores).toEqual(whole.state.context.scores);
      const replayed = replay(game, recordOf(game, match.state.context));
      expect(replayed.context.scores).toEqual(whole.state.context.scores);
    }
    expect(offers).toBeGreaterThan(3);
  });

  test("is never offered while the remainder hides a point, even to its taker", () => {
    const match = new Match(QUEEN_LEFT_OVER, HOLD);
    match.playOut((legal) => {
      expect(match.view(0).mayFinish).toBe(false);
      return legal.find((card) => card.endsWith("H")) ?? legal[0]!;
    });
  });
});

describe("scoring", () => {
  test.each([
    [{}, [-26, 0, 0, 0]],
    [{ moon: "add" }, [0, 26, 26, 26]],
    [{ jackOfDiamonds: true }, [-36, 0, 0, 0]],
    [{ moon: "add", jackOfDiamonds: true }, [-10, 26, 26, 26]],
  ])("the moon with %j scores %j", (rules, scores) => {
    const match = new Match(A_SUIT_EACH, { ...HOLD, ...rules }).playOut();
    expect(match.view("public")).toMatchObject({ scores: [scores], shooter: 0 });
  });

  test("the remainder counts towards the moon", () => {
    const match = new Match(QUEEN_LEFT_OVER, HOLD).playOut();
    expect(match.view(1)).toMatchObject({ scores: [[-26, 0, 0]], remainder: ["QS"] });
  });

  test("a jack of diamonds in the remainder goes to the winner of the first trick", () => {
    const hands = QUEEN_LEFT_OVER.with(1, "D:23456789TQKA S:2345Q");
    const match = new Match(hands, { ...HOLD, jackOfDiamonds: true }).playOut();
    expect(match.state.context.scores).toEqual([[-36, 0, 0]]);
  });

  test("the match ends at the target, and play again keeps the table", () => {
    const match = new Match(A_SUIT_EACH, { ...HOLD, moon: "add", target: 26 }).playOut();
    expect(match.state.context.winners).toEqual([0]);
    expect(match.nextDeal()).toBe("The match is over");
    match.send({ type: "PLAY_AGAIN" });
    expect(match.view(0)).toMatchObject({ deal: 1, scores: [], winners: [], shooter: null });
    expect(match.state.context.rules.target).toBe(26);
  });
});

describe("faults reported against other programs", () => {
  test("a penalty card cannot be played to the first trick", () => {
    const match = new Match(A_SUIT_EACH, HOLD).playAll("2C 2D");
    expect(match.play("2H")).toBeNull(); // Seat 2 holds nothing else.
    expect(match.legal).not.toContain("QS");
    expect(match.play("QS")).toBe("Hearts and Q♠ cannot be played to the first trick");
  });

  test("one card cannot be passed twice", () => {
    const match = new Match(MIXED).playAll("QS");
    expect(match.legal).not.toContain("QS");
    expect(match.play("QS")).toBe("Ada has already passed Q♠");
  });

  test("a hand with no pass asks for no card to pass, and takes the lead that it asks for", () => {
    const match = new Match(MIXED, HOLD);
    expect(match.view(0).phase).toBe("playing");
    expect(match.send({ type: "PASS", card: "QS" })).toBe("Nobody passes in this hand");
    expect(match.legal).toEqual(["2C"]);
    expect(match.play("2C")).toBeNull();
  });

  test("fewer than 26 points is no moon", () => {
    // Seat 1 takes the first trick, and with it a heart. Seat 0 takes every other point.
    const hands = [
      "C:23456789TJQK D:A S:TJKA",
      "C:A D:23456789TJQK S:234Q",
      "H:3456789TJQKA S:56789",
    ];
    const match = new Match(hands, HOLD).playAll("2C AC 5S 2D 3H AD").playOut();
    expect(match.view(0)).toMatchObject({ scores: [[25, 1, 0]], shooter: null });
  });

  test.each([
    ["3C", "Ada does not hold 3♣"],
    ["JK", "Ada does not hold the Joker"],
    ["ZZ", '"ZZ" is not a card'],
    [undefined, '"undefined" is not a card'],
  ])("playing %s, which is not held, is refused and the game goes on", (card, message) => {
    const match = new Match(MIXED, HOLD);
    expect(match.send({ type: "PLAY", card })).toBe(message);
    expect(match.play("2C")).toBeNull();
  });

  test("there is a move when the queen is the last card", () => {
    const hands = A_SUIT_EACH.with(0, "C:3456789TJQKA S:Q").with(3, "C:2 S:23456789TJKA");
    const match = new Match(hands, HOLD);
    while (match.view(0).tricks.length < 12) match.play(match.legal[0]!);
    expect(outcomeOf(game, match.snapshot).next).toEqual({ seat: 0, legal: ["QS"] });
    expect(match.play("QS")).toBeNull();
  });
});
