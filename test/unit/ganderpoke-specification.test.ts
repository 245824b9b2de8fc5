import { describe, expect, test } from "vitest";
import { JOKER, rankOf, RANKS, suitOf, SUITS } from "../../machines/cards/card.ts";
import { game } from "../../machines/ganderpoke/game.ts";
import { holdsJoker } from "../../machines/ganderpoke/rules/moves.ts";
import { DEFAULT_RULES } from "../../machines/ganderpoke/rules/options.ts";
import { combinationOf, highAndLow } from "../../machines/ganderpoke/rules/poker.ts";
import { valueLine } from "../../machines/ganderpoke/rules/scoring.ts";
import { step } from "../../machines/match/step.ts";
import { cards, dealing, Match, names, namesOf, SPECIFIED } from "../model/ganderpoke/fixture.ts";
import { squareValue } from "../model/ganderpoke/poker.ts";

const specified = (rounds = 1) => Match.begun({ rounds }, SPECIFIED);
/** Player 1 has drawn the Joker and kept it. 6♠ lies face up at e5, and Player 1 is to move. */
const withJokerInHand = () => specified().moves("e5 6S a1 TC");
/** The Joker lies face up at e5, and Player 1 is to move. */
const withJokerFaceUp = () => specified().moves("e5 JK a1 TC");

const valueOf = (match) => squareValue(match.square, DEFAULT_RULES);
const TWINS = dealing("5C 5D 7C 8D TC JD KC AD", "5H 5S 7H 8S TH JS KH AS");
const SEVEN_TO_ACE = cards("7H 8H 9H TH JH QH KH AH");

describe("Acceptance Test #1", () => {
  test("UC01 T1: a player enters a valid integer for the number of rounds", () => {
    const match = new Match(SPECIFIED);
    match.send({ type: "START" });
    const enter = (rounds) => match.send({ type: "BEGIN", players: ["A", "B"], rules: { rounds } });
    for (const rounds of [0, -1, 2.5, 100, NaN, "3", null]) {
      expect(enter(rounds)).toBe('The rule "rounds" must be a whole number from 1 to 99');
      expect(match.snapshot.value).toEqual({ startGame: "askOptions" });
    }
    expect(enter(99)).toBeNull();
    expect(match.snapshot.context.rules.rounds).toBe(99);
  });

  test("UC01 T2: the current round is 1 when the players start playing", () => {
    expect(specified(3).view).toMatchObject({ deal: 1, toAct: 0, dealer: 1 });
  });
});

describe("Acceptance Test #2", () => {
  test("UC02 T1: a face-up card without the Joker is an invalid move, and the player selects again", () => {
    const match = specified().moves("c3 6S");
    expect(match.play("c3")).toBe("c3 is face up, and Player 2 does not hold the Joker");
    expect(match.snapshot.value).toEqual({ playerTurn: "pickFromSquare" });
    expect(match.play("d3")).toBeNull();
  });

  test("UC02 T2: a face-up card with the Joker in hand prompts the player to select the Joker", () => {
    const match = withJokerInHand().moves("a1");
    expect(match.snapshot.value).toEqual({
      playerTurn: { fillGap: { jokerBranch: "leaveJoker" } },
    });
    expect(game.legalMoves(match.snapshot)).toEqual(["JK"]);
    expect(match.play("7H")).toBe("Only the Joker can replace a face-up card");
  });

  test("UC02 T3: the card that replaces the Joker on the square is placed face down", () => {
    expect(withJokerFaceUp().moves("e5 6S").stateOf("6S")).toBe("FACE_DOWN");
  });

  test("UC02 T4: the card that replaces a normal card is placed face up", () => {
    expect(specified().moves("c3 6S").stateOf("6S")).toBe("FACE_UP");
  });

  test("UC02 T5: when a player has completed a turn, the current player switches", () => {
    const match = specified().moves("c3");
    match.send({ type: "CHOOSE", card: "6S" });
    match.send({ type: "CONFIRM" });
    expect(match.view.toAct).toBe(0);
    match.send({ type: "END_TURN" });
    expect(match.view.toAct).toBe(1);
    expect(match.moves("a1 TC").view.toAct).toBe(0);
  });
});

describe("Acceptance Test #3", () => {
  test("UC03 T1: while any card is face down, control passes to the next player", () => {
    const { view } = specified().turnUp(1);
    expect(view.square.filter(Boolean)).toHaveLength(24);
    expect(view).toMatchObject({ toAct: 0, scores: [], showdown: null });
  });

  test("UC03 T2: with rounds left to play, the system refreshes for another round", () => {
    const match = specified(2).turnUp();
    expect(match.view.winners).toEqual([]);
    match.send({ type: "NEXT_DEAL" });
    expect(match.view).toMatchObject({ deal: 2, toAct: 1, turns: [], showdown: null });
    expect(match.view.square).toEqual(Array(25).fill(null));
    expect(match.snapshot.context.pack).not.toEqual(SPECIFIED);
  });

  test("UC03 T3: a player who holds the Joker loses, even with the higher total", () => {
    const fourAces = dealing("AC AD AH AS 5C 6D 7H 8S", "KC KD QH QS JC JD TH TS");
    const joker = dealing("JK AC AD AH AS KC KD KH", "5C 6D 7H 8S TC JD QH KS");
    const match = Match.begun({ rounds: 2 }, fourAces, joker).turnUp();
    const value = valueOf(match);
    match.nextDeal();
    expect(match.turnUp().view).toMatchObject({ totals: [3 * value, 0], winners: [1] });
  });

  test("UC03 T4: if both players hold the same score, the system displays a draw", () => {
    const match = Match.begun({ rounds: 1 }, TWINS).turnUp();
    const each = 3 * valueOf(match);
    expect(match.snapshot.value).toEqual({ finishedRound: "draw" });
    expect(match.view).toMatchObject({ totals: [each, each], winners: [0, 1], mayPlayOn: true });
  });

  test("UC03 T5: a player with no poker combination scores 0", () => {
    const pack = dealing("5C 6D 7H 8S TC JD QH AS", "KC KD KH QC QD JC JH 9S");
    const match = Match.begun({ rounds: 1 }, pack).turnUp();
    const value = valueOf(match);
    expect(match.view.scores).toEqual([[0, 3 * value]]);

    const withoutTheRule = Match.begun({ rounds: 1, needCombination: false }, pack).turnUp();
    expect(withoutTheRule.view.scores).toEqual([[value, 2 * value]]);
  });
});

// The specification's objects pass through half-way states, such as a card picked up and not yet
// added. A move does both halves at once, so each case checks the move that contains it.
describe("Test Case: Picking up a card", () => {
  test.each([
    ["A-HEARTS", "c3", "AH"],
    ["JOKER", "e5", "JK"],
  ])("player1.pickUpCard(%s) shows it to the player, in one of 25 cells", (_name, cell, card) => {
    const match = specified();
    expect(match.stateOf(card)).toBe("FACE_DOWN");
    const view = game.view(match.moves(cell).snapshot, 0);
    expect(view.gap).toEqual({ cell, take: "faceDown", taken: card });
    expect(view.square).toHaveLength(25);
  });
});

test("Test Case: Adding a card: hand1.addCard(A-HEARTS)", () => {
  const match = specified().moves("c3");
  expect(match.hands[0].toSorted()).toEqual(names("TS 7H 6S 7C JS 5D QS KH AH").sort());
  expect(match.square).toHaveLength(24);
  expect(match.stateOf("AH")).toBe("IN_HAND");
});

test("Test Case: Removing a card: hand1.removeCard(SIX-SPADES)", () => {
  const match = specified().moves("c3");
  match.send({ type: "CHOOSE", card: "6S" });
  expect(match.hands[0]).toHaveLength(9);
  expect(match.view.chosen).toBe("6S");
  match.send({ type: "CONFIRM" });
  expect(match.stateOf("6S")).toBe("FACE_UP");
});

test("Test Case: Placing a card: player1.placeCard(SIX-SPADES)", () => {
  const match = specified().moves("c3 6S");
  expect(match.hands[0].toSorted()).toEqual(names("TS 7H 7C JS 5D QS KH AH").sort());
  expect(match.stateOf("6S")).toBe("FACE_UP");
  expect(match.square).toHaveLength(25);
  expect(match.square[12]).toBe("6S");
});

describe("Test Case: Is the card valid?", () => {
  test.each([
    ["(A-HEARTS, SIX-SPADES) is true", specified, "c3", "6S", true],
    ["(JOKER, SIX-SPADES) is true", specified, "e5", "6S", true],
    ["(SIX-SPADES, JOKER), the Joker face up, is true", withJokerInHand, "e5", "JK", true],
    ["(SIX-SPADES, JOKER), the Joker face down, is false", withJokerFaceUp, "e5", "JK", false],
  ])("player1.isValid%s", (_name, position, cell, card, isValid) => {
    expect(position().moves(cell).play(card) === null).toBe(isValid);
  });
});

describe("Test Case: Does the player’s hand contain a Joker?", () => {
  test.each([
    ["TS 7H 7C JS 5D QS KH AH", false],
    ["TS 7H 7C JK 5D QS KH AH", true],
  ])("player1.jokerInHand(%s) is %s", (hand, expected) => {
    expect(holdsJoker(cards(hand))).toBe(expected);
  });
});

test("Test Case: Getting the highest Poker combination from a hand", () => {
  const { high } = highAndLow(SEVEN_TO_ACE, false);
  expect(namesOf(high.cards)).toEqual(names("TH JH QH KH AH"));
  expect([combinationOf(high.strength), valueLine(high.cards, DEFAULT_RULES).points]).toEqual([
    "straight flush",
    10,
  ]);
});

test("Test Case: Getting the lowest Poker combination from a hand", () => {
  const { low } = highAndLow(SEVEN_TO_ACE, false);
  expect(namesOf(low.cards)).toEqual(names("7H 8H 9H TH QH"));
  expect([combinationOf(low.strength), valueLine(low.cards, DEFAULT_RULES).points]).toEqual([
    "flush",
    5,
  ]);
});

test("Test Case: Does a hand contain a Joker?", () => {
  expect(holdsJoker(SEVEN_TO_ACE)).toBe(false);
});

test("Test Case: Compare score between two players: 432 beats 328", () => {
  // The last turn of a last round in which neither scores, after rounds that gave those totals.
  const barren = dealing("5C 6D 7H 8S TC JD QH AS", "5D 6H 7S 8C TD JH QS AC");
  const { value, context } = Match.begun({ rounds: 1 }, barren).turnUp(1).moves("a1").snapshot;
  const before = game.machine.resolveState({
    value,
    context: { ...context, scores: [[432, 328]] },
  });
  const { after } = step(game, before, { type: "PLACE", card: namesOf(barren)[0] });
  expect(game.view(after, "all")).toMatchObject({ totals: [432, 328], winners: [0] });
});

describe("Invariants", () => {
  const EVERY_KIND_OF_TURN = names("e5 6S a1 TC a1 JK a1 6C b1 5H");
  const afterEachMove = (check) => {
    const match = specified();
    return EVERY_KIND_OF_TURN.map((move) => check(match.moves(move)));
  };

  test("a turn of a game belongs to one of that game's players", () => {
    expect(afterEachMove(({ view }) => view.toAct)).toEqual([0, 1, 1, 0, 0, 1, 1, 0, 0, 1]);
  });

  test("a card in the square is face up or face down", () => {
    const states = afterEachMove((match) => match.square.map((card) => match.stateOf(card)));
    expect(new Set(states.flat())).toEqual(new Set(["FACE_UP", "FACE_DOWN"]));
  });

  test("a card in a hand is in hand", () => {
    const states = afterEachMove((match) => match.hands.flat().map((card) => match.stateOf(card)));
    expect(new Set(states.flat())).toEqual(new Set(["IN_HAND"]));
  });

  test("a square has an initial value of 0, in every round", () => {
    const match = specified(2);
    expect(match.snapshot.context.squareValue).toBe(0);
    expect(match.turnUp().snapshot.context.squareValue).toBe(valueOf(match));
    match.nextDeal();
    expect(match.snapshot.context.squareValue).toBe(0);
  });

  test.each([
    ["straight flush", 10, "9D 5D 7D 6D 8D"],
    ["four of a kind", 8, "9C 9D 5C 9H 9S"],
    ["full house", 5, "9C 5D 9H 5S 9S"],
    ["flush", 5, "5S 7S 9S JS KS"],
    ["straight", 5, "AC TD QH JS KC"],
    ["triplet", 3, "9C 9D 9H 5S 7C"],
    ["two pairs", 2, "9C 9D 5H 5S 7C"],
    ["pair", 1, "9C 9D 5H 6S 7C"],
    ["high card", 0, "AC 5D 6H 7S 8C"],
  ])("a combo of %s has a score of %i", (combination, points, line) => {
    expect(valueLine(cards(line), DEFAULT_RULES)).toEqual({ combination, points, jokerAs: null });
  });

  test("the Joker's suit is not relevant", () => {
    expect(SUITS[suitOf(JOKER)]).toBeUndefined();
    const blank = { ...DEFAULT_RULES, jokerInSquare: "blank" };
    const lines = SUITS.map((suit) => cards(`5${suit} 7${suit} 9${suit} K${suit} JK`));
    expect(lines.map((line) => valueLine(line, blank).points)).toEqual([0, 0, 0, 0]);
  });

  test("the Joker's rank is not relevant", () => {
    expect(RANKS[rankOf(JOKER)]).toBeUndefined();
    const blank = { ...DEFAULT_RULES, jokerInSquare: "blank" };
    expect(valueLine(cards("JC QD KH AS JK"), blank).points).toBe(0);
    expect(valueLine(cards("AC AD AH 5S JK"), blank).points).toBe(3);
  });
});
