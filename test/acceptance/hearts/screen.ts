import { expect } from "vitest";
import { DELAYS } from "../../model/delays.ts";
import { shown } from "../../model/match-model.ts";
import { expectButtons, expectForm, expectHome, expectScoreSheet } from "../screens.ts";
import { spoken } from "../sight.ts";

const BUTTONS = [
  "Pass left",
  "Pass right",
  "Pass across",
  "Finish the hand",
  "Take the rest",
  "Next hand",
  "Play again",
  "Exit",
];
const SUIT_WORDS = { C: "club", D: "diamond", H: "heart", S: "spade" };

const signed = (score) => String(score).replace("-", "−");
const isPassing = ({ phase }) => phase === "pass";

/** A person passes three cards at once, so on the page a card passed singly is only chosen so far. */
const passedSingly = (model, viewer) =>
  isPassing(model) && viewer === model.turn ? model.passes[viewer] : [];

/** The button and the prompt of the offer to play the hand out. */
function offerTo({ mayFinish, mayTakeRest }) {
  if (mayFinish) return ["Finish the hand", "No points are left to take"];
  return mayTakeRest ? ["Take the rest", "You must win every trick left"] : [];
}

const perform = {
  CHOOSE(visitor, { card }) {
    const { hand, chosen } = visitor.model;
    return hand.includes(card) && !chosen.includes(card) && visitor.press(spoken(card));
  },
  UNCHOOSE: (visitor, { card }) =>
    visitor.model.chosen.includes(card) && visitor.press(spoken(card)),
  CONFIRM: (visitor) => visitor.press(`Pass ${visitor.model.direction}`),
  async PASS(visitor, { card }) {
    const { model } = visitor;
    if (!isPassing(model) || !model.hand.includes(card)) return false;
    for (const toggled of [...model.chosen, card]) await visitor.press(spoken(toggled));
    if (model.passes[model.turn].length === 2) await perform.CONFIRM(visitor);
  },
  PLAY(visitor, { card }) {
    const { model } = visitor;
    return !isPassing(model) && model.hand.includes(card) && visitor.press(spoken(card));
  },
  CONTINUE: ({ page }) => page.clock.fastForward(DELAYS.readingTime({ pace: "normal" })),
  FINISH_HAND: (visitor) => visitor.model.mayFinish && visitor.press("Finish the hand"),
  TAKE_REST: (visitor) => visitor.model.mayTakeRest && visitor.press(offerTo(visitor.model)[0]),
};

function expectTable(sight, model, viewer) {
  const hidden = model.hiddenFrom(viewer);
  expect(
    sight.faces.filter((card) => hidden.includes(card)),
    "hidden cards that are drawn",
  ).toEqual([]);
  if (model.isScored) return;
  const { hand, chosen, trick, tricks, points, totals, broken, direction, remainder } =
    model.view(viewer);

  const held = sight.inside("toolbar", "Your hand").flatMap((bar) => bar.all("button"));
  const pressed = held.filter(({ flags }) => flags.includes("pressed"));
  const andPassed = (cards) => [...cards, ...passedSingly(model, viewer)].map(spoken).sort();
  expect(held.map(({ name }) => name).sort()).toEqual(andPassed(hand));
  expect(pressed.map(({ name }) => name).sort()).toEqual(andPassed(chosen));

  const { leader, cards } = model.phase === "trickTaken" ? tricks.at(-1) : trick;
  const plays = sight.inside("list", "Trick").flatMap((list) => list.inside("listitem"));
  expect(plays.map(({ text }) => text)).toEqual(
    cards.map((card, at) => `${model.players[(leader + at) % totals.length]}: ${spoken(card)}`),
  );

  expect(
    sight
      .within("list", "Players")
      .inside("listitem")
      .map(({ text }) => text),
  ).toEqual(
    model.players.map(
      (name, seat) => `${name} ${signed(totals[seat])} in all, ${points[seat]} this hand`,
    ),
  );
  const facts = sight.within("list", "This hand");
  expect(facts.text).toContain(direction === "hold" ? "No pass" : `Pass ${direction}`);
  expect(facts.text).toContain(broken ? "Hearts broken" : "Hearts not broken");
  for (const card of remainder ?? []) expect(facts.names("img").join()).toContain(spoken(card));
}

/** The line that says what to do next, unless it is saying why something was refused. */
const turn =
  (prompt) =>
  (sight, { model, refusal }) => {
    const [offer, reason] = offerTo(model);
    expect(sight.within("status").text).toContain(refusal ?? reason ?? prompt(model));
    expectButtons(sight, BUTTONS, [
      ...(isPassing(model) ? [`Pass ${model.direction}`] : []),
      ...(offer ? [offer] : []),
    ]);
  };

const choosing = turn(({ toChoose }) => `Choose ${toChoose} `);

const following = turn(({ hand, trick }) => {
  const suit = trick.cards[0][1];
  return hand.some((card) => card[1] === suit)
    ? `follow with a ${SUIT_WORDS[suit]}`
    : `You have no ${SUIT_WORDS[suit]}s`;
});

const result =
  (verdict, ...buttons) =>
  (sight, { model }) => {
    const moon = model.shooter === null ? [] : [`${model.players[model.shooter]} shoots the moon!`];
    expect(sight.within("alert").names("heading")).toEqual([...moon, ...verdict(model)]);
    expectScoreSheet(sight, model);
    expect(sight.faces).toEqual(expect.arrayContaining(model.remainder));
    expectButtons(sight, BUTTONS, buttons);
  };

/** What a player must see, and must not, in each state where the machine waits. */
const states = {
  "startGame.welcome": (sight) => expectHome(sight, "Hearts"),
  "startGame.askOptions": (sight, { refusal }) => expectForm(sight, "Target score", refusal),
  "pass.chooseCards.noneChosen": choosing,
  "pass.chooseCards.someChosen": choosing,
  "pass.chooseCards.confirm": turn(({ chosen }) => `${chosen.map(shown).join(" ")} to `),
  "trick.firstTrick.openingLead": turn(({ legal }) => `Lead ${shown(legal[0])} to begin`),
  "trick.firstTrick.followOpeningLead": following,
  "trick.laterTrick.lead": turn(() => "Your lead"),
  "trick.laterTrick.follow": following,
  "trick.trickTaken": turn(({ player }) => `${player} takes the trick`),
  "scoreHand.handOver": result(
    ({ deal, shooter }) => (shooter === null ? [`Hand ${deal} is scored`] : []),
    "Next hand",
  ),
  gameOver: result(
    ({ winners, players, totals }) => {
      const names = new Intl.ListFormat("en-GB").format(winners.map((seat) => players[seat]));
      const verb = winners.length > 1 ? "share the win" : "wins";
      return [`${names} ${verb} with ${signed(totals[winners[0]])}`];
    },
    "Play again",
    "Exit",
  ),
};

export const screen = {
  progress: ({ deal, rules }) => `Hand ${deal}, target ${rules.target}`,
  isInReminder: ({ rules }, card) => rules.jackOfDiamonds && card === "JD",
  perform,
  expectTable,
  states,
};
