import { expect, test } from "vitest";
import { game } from "../../machines/ganderpoke/game.ts";
import { innermostState } from "../../machines/match/match.ts";
import { step } from "../../machines/match/step.ts";
import { jokerWarning, risksJoker } from "../../src/games/ganderpoke/screen/joker-warning.ts";
import { dealing, Match } from "../model/ganderpoke/fixture.ts";

const holding = (rules = {}) =>
  Match.begun(rules, dealing("JK 9C 9D 9H 6S 7S TD QD", "5C 6D 7H 8S TC JD QH AS"));

function warningFor({ snapshot }, viewer) {
  const view = game.view(snapshot, viewer);
  const state = view.toAct === viewer ? innermostState(snapshot).key : null;
  return jokerWarning({ view, state, rules: snapshot.context.rules });
}

test("the holder is warned at each step of the last turn that is surely theirs, and nobody else is", () => {
  const match = Match.begun({}, dealing("5C 6D 7H 8S TC JD QH AS", "JK 9C 9D 9H 6S 7S TD QD"));
  match.turnUp(2);
  const heard = [warningFor(match, 1)];
  for (const event of [
    { type: "TAKE", cell: "a1" },
    { type: "CHOOSE", card: "JK" },
    { type: "CHOOSE", card: "9C" },
    { type: "CONFIRM" },
    { type: "END_TURN" },
  ]) {
    expect(match.send(event)).toBeNull();
    heard.push(warningFor(match, 1));
    expect([warningFor(match, 0), warningFor(match, "public")]).toEqual([undefined, undefined]);
  }
  expect(heard).toEqual([
    "Take a card, and lay your Joker: the round is about to end.",
    "The round is about to end. Lay your Joker, or you may score nothing.",
    undefined,
    "Your opponent can end the round with the Joker in your hand: you would score nothing.",
    "End your turn. Your opponent can end the round with the Joker in your hand.",
    "Your opponent can end the round with the Joker in your hand.",
  ]);
});

test("in the last round, the last card costs the match", () => {
  const match = holding({ rounds: 1 }).turnUp(1).moves("a1");
  match.send({ type: "CHOOSE", card: "9C" });
  expect(warningFor(match, 0)).toBe(
    "This ends the round with the Joker in your hand: you will lose the match.",
  );
});

const after = (snapshot, move) => step(game, snapshot, game.moveEvent(move, snapshot)).after;
const onward = (snapshot) => game.legalMoves(snapshot).map((move) => after(snapshot, move));

test("a card is a risk exactly when the machine could then end the round before the holder's next turn", () => {
  const hands = ["JK 9C 9D 9H 6S 7S TD QD", "5C 6D 7H 8S TC JD QH AS"];
  const positions = [1, 2, 3].flatMap((spare) =>
    [hands, hands.toReversed()].map((dealt) => Match.begun({}, dealing(...dealt)).turnUp(spare)),
  );
  const takes = positions.flatMap(({ snapshot }) => onward(snapshot).slice(0, 4));
  const jokerTaken = holding().turnUp(3).moves("a1 JK a1").snapshot;
  const answers = [...takes, jokerTaken].flatMap((snapshot) => {
    const view = game.view(snapshot, snapshot.context.turn);
    return game.legalMoves(snapshot).map((card) => {
      const laid = after(snapshot, card);
      const mayEnd =
        game.view(laid, view.seat).hand.includes("JK") &&
        [laid, ...onward(laid).flatMap(onward)].some((end) => end.hasTag("dealOver"));
      return [risksJoker(view, card), mayEnd];
    });
  });
  expect(answers.filter(([warns, mayEnd]) => warns !== mayEnd)).toEqual([]);
  expect(answers.filter(([warns]) => warns)).toHaveLength(3 * 8);
});
