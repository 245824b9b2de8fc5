import { expect } from "vitest";
import { CELLS } from "../../model/ganderpoke/model.ts";
import { JOKER, shown } from "../../model/match-model.ts";
import { expectButtons, expectForm, expectHome, expectScoreSheet } from "../screens.ts";
import { spoken } from "../sight.ts";

const BUTTONS = [
  "Put back",
  "Choose again",
  "Confirm",
  "End turn",
  "Next round",
  "Play one more round",
  "Accept the draw",
  "Play again",
  "Exit",
];

const pressCell = ({ page }, cell) =>
  page.getByRole("button", { name: new RegExp(`^${cell}, `) }).click({ force: true });

async function setQuickPlay(visitor, isOn) {
  if (Boolean(visitor.isQuick) !== isOn) await visitor.changeSetting("Quick play", isOn);
  visitor.isQuick = isOn;
}

const faceDownCards = ({ square }) => square.filter((place) => place && !place.up).length;

/** Whether laying the card keeps the Joker, when this turn or the next could end the round. */
const risksJoker = (model, card) =>
  model.gap?.take === "faceDown" &&
  faceDownCards(model) <= 1 &&
  model.hand.includes(JOKER) &&
  card !== JOKER;

const perform = {
  TAKE: (visitor, { cell }) => pressCell(visitor, cell),
  PUT_BACK: (visitor) =>
    visitor.model.gap.take === "faceDown"
      ? pressCell(visitor, visitor.model.gap.cell)
      : visitor.press("Put back"),
  async CHOOSE(visitor, { card }) {
    // A second press on the chosen card would cancel it.
    if (!visitor.model.hand.includes(card) || card === visitor.model.chosen) return false;
    await setQuickPlay(visitor, false);
    await visitor.press(spoken(card));
  },
  async PLACE(visitor, { card }) {
    const { model } = visitor;
    if (!model.hand.includes(card)) return false;
    await setQuickPlay(visitor, true);
    if (card === model.chosen) return visitor.press("Confirm");
    await visitor.press(spoken(card));
    if (!risksJoker(model, card)) return undefined;
    const cost = model.deal < model.rules.rounds ? "score nothing" : "lose the match";
    const fate = `you ${faceDownCards(model) === 0 ? "will" : "would"} ${cost}`;
    await visitor.see((sight) =>
      expect(sight.within("status").text).toContain(`the Joker in your hand: ${fate}`),
    );
    await visitor.press("Confirm");
  },
  CANCEL: (visitor) => visitor.press("Choose again"),
  async CONFIRM(visitor) {
    await setQuickPlay(visitor, false);
    await visitor.press("Confirm");
  },
  END_TURN: (visitor) => visitor.press("End turn"),
};

function expectTable(sight, model, viewer) {
  const { square, gap, hand, chosen, totals, toAct, dealer, turns } = model.view(viewer);
  const lying = (cell, at) =>
    square[at] ? spoken(square[at]) : cell === gap?.cell ? "gap" : "face down";
  expect(sight.within("grid", "The square").names("button")).toEqual(
    CELLS.map((cell, at) => `${cell}, ${lying(cell, at)}`),
  );

  const held = sight.inside("toolbar", "Your hand").flatMap((bar) => bar.all("button"));
  expect(held.map(({ name }) => name).sort()).toEqual(hand.map(spoken).sort());
  expect(held.filter(({ flags }) => flags.includes("pressed")).map(({ name }) => name)).toEqual(
    chosen ? [spoken(chosen)] : [],
  );
  const visible = [...square.filter(Boolean), ...(model.showdown ? model.hands.flat() : hand)];
  expect(sight.faces, "the cards that are drawn").toEqual(visible.sort());

  sight
    .within("list", "Players")
    .inside("listitem")
    .forEach(({ text }, seat) => {
      expect(text).toContain(`${model.players[seat]} ${totals[seat]} points`);
      expect([/to play/i.test(text), /dealer/i.test(text)]).toEqual([
        seat === toAct,
        seat === dealer,
      ]);
    });
  const last = turns.at(-1);
  expect(sight.within("region", "Last moves").text).toMatch(
    last ? new RegExp(`^${model.players[last.seat]} takes [^.]* from ${last.cell} `) : "has dealt",
  );
}

/** The line that says what to do next, unless it is saying why something was refused. */
const turn =
  (prompt, ...buttons) =>
  (sight, { model, refusal }) => {
    expect(sight.within("status").text).toContain(refusal ?? prompt(model));
    expectButtons(sight, BUTTONS, buttons);
  };

const took = (advice) => (model) =>
  risksJoker(model) ? "Lay your Joker" : `You took ${shown(model.gap.taken)}. ${advice}`;
const lay = (face) => (model) =>
  risksJoker(model, model.chosen)
    ? "with the Joker in your hand"
    : `Lay ${shown(model.chosen)} face ${face} on ${model.gap.cell}?`;

const showdown =
  (verdict, ...buttons) =>
  (sight, { model }) => {
    const { value, players } = model;
    expect(sight.within("alert").text).toContain(verdict(model));
    expect(sight.within("table", "The ten lines").names("row").at(-1)).toBe(
      `The square is worth ${value}`,
    );
    model.showdown.forEach(({ winsHigh, winsLow, leftOutFor }, seat) => {
      const { text } = sight.within("region", `${players[seat]}’s hand`);
      expect(text).toContain(`+${model.scores.at(-1)[seat]}`);
      expect({
        winsHigh: text.includes(`2 × ${value} = ${2 * value}`),
        winsLow: text.includes(`1 × ${value} = ${value}`),
        leftOutFor: text.includes("Holds the Joker")
          ? "joker"
          : text.includes("no combination")
            ? "highCard"
            : null,
      }).toEqual({ winsHigh, winsLow, leftOutFor });
    });
    expectScoreSheet(sight, model);
    expectButtons(sight, BUTTONS, buttons);
  };

function result({ winners, players, totals, hands }) {
  const [winner] = winners;
  if (winners.length > 1) return `A draw, ${totals[0]} all`;
  return hands[1 - winner].includes(JOKER)
    ? `${players[winner]} wins: ${players[1 - winner]} was left holding the Joker`
    : `${players[winner]} wins, ${totals[winner]} to ${totals[1 - winner]}`;
}

/** What a player must see, and must not, in each state where the machine waits. */
const states = {
  "startGame.welcome": (sight) => expectHome(sight, "Ganderpoke"),
  "startGame.askOptions": (sight, { refusal }) => expectForm(sight, "Number of rounds", refusal),
  "playerTurn.pickFromSquare": turn((model) =>
    model.hand.includes(JOKER) && faceDownCards(model) <= 2
      ? "lay your Joker"
      : "Take a face-down card",
  ),
  "playerTurn.fillGap.chooseCard": turn(took("Choose a card to lay face up")),
  "playerTurn.fillGap.confirm": turn(lay("up"), "Choose again", "Confirm"),
  "playerTurn.fillGap.jokerBranch.leaveJoker": turn(took("Choose the Joker"), "Put back"),
  "playerTurn.fillGap.jokerBranch.confirmJoker": turn(lay("up"), "Choose again", "Confirm"),
  "playerTurn.fillGap.jokerBranch.chooseFaceDownCard": turn(
    took("Choose a card to lay face down"),
    "Put back",
  ),
  "playerTurn.fillGap.jokerBranch.confirmFaceDown": turn(lay("down"), "Choose again", "Confirm"),
  "playerTurn.placed": turn(() => "End your turn", "End turn"),
  "finishedRound.roundOver": showdown(
    ({ deal, players, scores }) => `Round ${deal}: ${players[0]} scores ${scores.at(-1)[0]}`,
    "Next round",
  ),
  "finishedRound.draw": showdown(result, "Play one more round", "Accept the draw"),
  gameOver: showdown(result, "Play again", "Exit"),
};

export const screen = {
  progress: ({ deal, rules }) =>
    deal > rules.rounds ? `Round ${deal}, to settle a draw` : `Round ${deal} of ${rules.rounds}`,
  perform,
  expectTable,
  states,
};
