import { describe, expect, test } from "vitest";
import { pickOne, randomFrom, shuffled } from "../../machines/cards/random.ts";
import { loadBotChecks, loadGame } from "../../src/games/load.ts";
import { GanderpokeModel } from "../model/ganderpoke/model.ts";
import { HeartsModel } from "../model/hearts/model.ts";

const isPenalty = (card) => card === "QS" || card.endsWith("H");
const isTaking = ({ phase }) => phase === "take";
const seesJoker = (m) => isTaking(m) && m.square.some(({ card, up }) => up && card === "JK");
const leads = (m) => m.phase === "play" && m.trick.cards.length === 0;
const suitLed = (m) => m.trick.cards[0]?.[1] ?? "";
const isVoid = (m) => suitLed(m) !== "" && !m.hand.some((card) => card.endsWith(suitLed(m)));
const holdsSuit = (m, test) => m.hand.some((card) => test(card[1], suitLed(m)));
const HOLD = { rules: { passing: ["hold"] } };

/** For each position, how its name begins, what it means to the naive model, and its table. */
const MEANINGS = {
  ganderpoke: [
    ["The first move", (m) => m.turns.length === 0],
    ["Filling a gap", (m) => !isTaking(m) && m.legal.length === 9],
    ["Having drawn the Joker", (m) => m.gap?.taken === "JK" && m.legal.includes("JK")],
    [
      "Holding the Joker",
      (m) => isTaking(m) && m.legal.length === 25 && m.hand.includes("JK") && m.turns.length >= 5,
    ],
    ["Only the Joker", (m) => m.legal.join() === "JK"],
    ["The Joker lies face up", seesJoker],
    ["Any card but the Joker", (m) => !isTaking(m) && m.legal.length === 8],
    [
      "The other seat has laid",
      (m) => m.turns.some(({ seat, take }) => seat !== m.turn && take === "joker"),
    ],
    ["One card is left", (m) => isTaking(m) && m.square.filter(({ up }) => up).length === 24],
    ["After 100 turns", (m) => seesJoker(m) && m.turns.length > 99],
    ["A later round", (m) => m.deal === 2],
    [
      "House rules",
      seesJoker,
      { rules: { jokerInSquare: "blank", aceLow: true, needCombination: false } },
    ],
  ],
  hearts: [
    ["The first card of a pass", (m) => m.phase === "pass"],
    ["The third card of a pass", (m) => m.phase === "pass" && m.toChoose === 1],
    ["The forced opening lead", (m) => leads(m) && m.played.length === 0],
    ["A hand with no pass", (m) => m.direction === "hold", HOLD],
    ["Void on the first trick", (m) => m.played.length < 4 && isVoid(m) && m.hand.some(isPenalty)],
    ["Nothing but hearts", (m) => m.hand.every(isPenalty), HOLD],
    [
      "Leading while hearts",
      (m) => leads(m) && m.played.length > 0 && m.hand.some((card) => m.refusePlay(card)),
    ],
    ["Leading unbroken hearts", (m) => leads(m) && !m.broken && m.legal.some(isPenalty)],
    [
      "Following suit",
      (m) =>
        m.tricks.length > 0 &&
        suitLed(m) !== "" &&
        !isVoid(m) &&
        holdsSuit(m, (suit, led) => suit < led) &&
        holdsSuit(m, (suit, led) => suit > led),
    ],
    ["Void in the suit led", (m) => m.played.length > 4 && isVoid(m)],
    ["The last card", (m) => m.tricks.length === 12],
    ["Three seats", (m) => m.hand.length === 17, { seats: 3 }],
    [
      "Five seats",
      (m) => leads(m) && m.played.length === 0 && m.remainder.includes("2C"),
      { seats: 5 },
    ],
    ["Six seats", (m) => m.tricks[0]?.winner === m.turn, { seats: 6 }],
    [
      "House rules",
      (m) => Math.min(...m.totals) < 0,
      {
        rules: {
          moon: "add",
          queenLeadsFreely: true,
          queenBreaksHearts: false,
          jackOfDiamonds: true,
        },
      },
    ],
  ],
};

describe.each([
  [
    "ganderpoke",
    GanderpokeModel,
    (move) => (/^[a-e]/.test(move) ? { type: "TAKE", cell: move } : { type: "PLACE", card: move }),
  ],
  [
    "hearts",
    HeartsModel,
    (card, { phase }) => ({ type: phase === "pass" ? "PASS" : "PLAY", card }),
  ],
])("a bot check of %s is just what its name says", async (id, Model, eventOf) => {
  const [game, positions] = await Promise.all([loadGame(id), loadBotChecks(id)]);

  test.each(
    MEANINGS[id].map(([name, means, table = {}], at) => [name, means, table, positions[at]]),
  )("%s", (name, means, table, position) => {
    expect(position).toMatchObject({ ...table, name: expect.stringContaining(name) });
    const random = randomFrom([1, 2, 3, 4]);
    const players = Array(position.seats ?? game.seats.usual).fill("A");
    let examples = 0;
    for (let games = 0; examples === 0 && games < 100; games++) {
      const model = new Model();
      const send = (event) =>
        model.send(event, event.deals ? (position.pack ?? shuffled(game.pack, random)) : []);
      send({ type: "START" });
      send({ type: "BEGIN", players, rules: position.rules ?? {}, deals: true });
      while (model.deal <= 2 && model.winners.length === 0) {
        if (!model.isAwaitingMove) {
          send(
            model.phase === "dealOver" ? { type: "NEXT_DEAL", deals: true } : { type: "CONTINUE" },
          );
          continue;
        }
        const [view, legal] = [model.view(model.turn), model.legal];
        expect(position.is(view, legal)).toBe(means(model));
        examples += means(model);
        const move = pickOne(position.steer?.(view, legal) ?? legal, random);
        expect(send(eventOf(move, model))).toBeNull();
      }
    }
    expect(examples).toBeGreaterThan(0);
  });
});
