import { describe, expect, test } from "vitest";
import { initialTransition } from "xstate";
import { nameOf } from "../../machines/cards/card.ts";
import { pickOne, shuffled } from "../../machines/cards/random.ts";
import { actingSeat } from "../../machines/match/match.ts";
import { inspectorsViewer, policyFor } from "../../src/app/inspector/secrecy.ts";
import { loadSubjects } from "../../src/app/inspector/subjects.ts";
import { GAME_IDS } from "../../src/games/load.ts";
import { playersFor } from "../../src/scenarios/playout.ts";
import { logOf } from "../../src/statecharts/inspector/history/log.ts";
import { endOf, sendAt } from "../../src/statecharts/inspector/history/timeline.ts";
import { seeded } from "../support/ganderpoke-bots.ts";

// Two matches that a viewer cannot tell apart at the table must look the same in the inspector.

const subjects = await loadSubjects();

const logFor = (timeline, viewer) => logOf(timeline, policyFor(timeline.subject, viewer));
const sent = (timeline, ...events) =>
  events.reduce((sofar, event) => sendAt(sofar, sofar.hops.length, event), timeline);

const READINGS = ["sender", "event", "refusal", "changes", "context", "value", "trace"];

/** All that the panels, the coverage overlay and Stately can read. */
function everythingShown(timeline, viewer) {
  const log = logFor(timeline, viewer);
  return {
    moments: log.map((moment) => READINGS.map((name) => moment[name])),
    offers: log.slice(-4).map(({ offers }) => offers),
  };
}

function dealt(subject, pack, seats = subject.game.seats.usual) {
  const [start] = initialTransition(subject.game.machine, { seed: [1, 2, 3, 4], packs: [pack] });
  const begin = { type: "BEGIN", players: playersFor(seats), rules: {} };
  return sent({ subject, title: "", start, hops: [] }, { type: "START" }, begin);
}

/** Plays on through whatever the chart offers: confirming steps, second thoughts and refusals. */
function wander(timeline, events, random) {
  while (timeline.hops.length < events && !endOf(timeline).hasTag("dealOver")) {
    const fates = logFor(timeline, "all")
      .at(-1)
      .offers.flatMap((offer) => offer.fates);
    const allowed = fates.filter(({ isAllowed }) => isAllowed);
    timeline = sent(
      timeline,
      pickOne(pickOne(pickOne([fates, allowed, allowed], random), random).events, random),
    );
  }
  return timeline;
}

const viewsAlong = (timeline, viewer) =>
  JSON.stringify(timeline.hops.map(({ after }) => timeline.subject.game.view(after, viewer)));

describe.each(GAME_IDS)("%s", (id) => {
  const subject = subjects[id];
  const { game } = subject;

  test.each([1, 2, 3, 4])(
    "cards that the viewer has not seen make no difference (seed %i)",
    (seed) => {
      const random = seeded(seed);
      const seats = Math.min(game.seats.max, game.seats.min + seed - 1);
      const pack = shuffled(game.pack, random);
      const timeline = wander(dealt(subject, pack, seats), 25 * seed, random);
      let twins = 0;
      for (const viewer of ["public", 0, 1]) {
        const views = viewsAlong(timeline, viewer);
        const shown = everythingShown(timeline, viewer);
        const unseen = pack.filter((card) => !views.includes(`"${nameOf(card)}"`));
        for (const [index, one] of unseen.slice(1).entries()) {
          const other = unseen[index];
          const swapped = (value, a, b) => (value === a ? b : value === b ? a : value);
          // The viewer's own refused tries stay as they were; other seats act on the cards that they now hold.
          const events = timeline.hops
            .slice(2)
            .map(({ before, event }) =>
              "card" in event && actingSeat(before) !== viewer
                ? { ...event, card: swapped(event.card, nameOf(one), nameOf(other)) }
                : event,
            );
          const twinPack = pack.map((card) => swapped(card, one, other));
          const twin = sent(dealt(subject, twinPack, seats), ...events);
          if (viewsAlong(twin, viewer) !== views) continue;
          expect(everythingShown(twin, viewer)).toEqual(shown);
          if (++twins % 5 === 0) break;
        }
      }
      expect(twins).toBeGreaterThan(5);
    },
  );
});

describe("a player's second thoughts", () => {
  const { ganderpoke, hearts, table } = subjects;
  const take = (cell) => ({ type: "TAKE", cell });
  const choose = (card) => ({ type: "CHOOSE", card });
  /** Unshuffled, but for the Joker: seat 1 holds it or else it lies face down. */
  function secondTurn(holdsJoker) {
    const pack = holdsJoker ? ganderpoke.game.pack : ganderpoke.game.pack.toReversed();
    const opened = sent(dealt(ganderpoke, pack), take("c3"));
    const [card] = ganderpoke.game.legalMoves(endOf(opened));
    return sent(opened, { type: "PLACE", card });
  }
  const DITHERING = [
    take("c3"),
    choose("JK"),
    { type: "CANCEL" },
    { type: "PUT_BACK" },
    take("c3"),
  ];

  test.each([true, false])("on a face-up card leave no trace (holding the Joker: %s)", (holds) => {
    const still = secondTurn(holds);
    const tried = sent(still, take("c3"));
    expect(endOf(tried).hasTag("private")).toBe(holds);
    for (const viewer of ["public", 0]) {
      for (let count = 1; count <= DITHERING.length; count++) {
        const timeline = sent(still, ...DITHERING.slice(0, count));
        expect(everythingShown(timeline, viewer)).toEqual(everythingShown(still, viewer));
      }
    }
    expect(logFor(tried, 1).at(-1).event).toEqual(take("c3"));
  });

  test("leave none in the table's log either, though the cover goes down and up", () => {
    const input = { game: ganderpoke.game, match: endOf(secondTurn(true)), bots: [], pace: "fast" };
    const [start] = initialTransition(table.machine, input);
    const lift = [
      { type: start._nodes.flatMap((node) => node.after)[0].eventType },
      { type: "REVEAL" },
    ];
    const seated = sent({ subject: table, title: "", start, hops: [] }, ...lift);
    const act = (event) => ({ type: "ACT", event });
    const cover = [{ type: "HIDE" }, ...lift];
    const dithered = sent(seated, act(take("c3")), ...cover, act({ type: "PUT_BACK" }));
    expect(everythingShown(dithered, "public")).toEqual(
      everythingShown(sent(seated, ...cover), "public"),
    );
    expect([start, endOf(seated)].map(inspectorsViewer)).toEqual(["public", 1]);
  });

  test("while choosing a pass leave no trace", () => {
    const still = dealt(hearts, hearts.game.pack);
    const [first, second] = hearts.game.legalMoves(endOf(still));
    const timeline = sent(still, choose(first), choose(second), { type: "UNCHOOSE", card: first });
    expect(logFor(timeline, 0)).toHaveLength(6);
    expect(everythingShown(timeline, 1)).toEqual(everythingShown(still, 1));
  });
});

test("another seat's event names its card only if the card was laid face up", () => {
  const { ganderpoke } = subjects;
  const opened = sent(
    dealt(ganderpoke, ganderpoke.game.pack.toReversed()),
    { type: "TAKE", cell: "a1" },
    { type: "PLACE", card: "JK" },
    { type: "TAKE", cell: "a1" },
  );
  const [card] = ganderpoke.game.legalMoves(endOf(opened));
  const timeline = sent(opened, { type: "PLACE", card });
  const eventsFor = (viewer) => logFor(timeline, viewer).map(({ event }) => event);
  expect(eventsFor("public").slice(3)).toEqual([
    { type: "TAKE", cell: "a1" },
    { type: "PLACE", card: "JK" },
    { type: "PLACE" },
  ]);
  expect(eventsFor(1).at(-1)).toEqual({ type: "PLACE", card });
});

test("on a bot's turn the one person at the table is shown only public facts, and no answer is tried", () => {
  const { hearts, table } = subjects;
  const match = endOf(dealt(hearts, hearts.game.pack));
  const input = { game: hearts.game, match, bots: ["easy", null, "easy", "easy"], pace: "fast" };
  const [start] = initialTransition(table.machine, input);
  const timer = { type: start._nodes.flatMap((node) => node.after)[0].eventType };
  const thinking = sent({ subject: table, title: "", start, hops: [] }, timer);
  const [output] = hearts.game.legalMoves(match);
  const answered = sent(thinking, { type: "xstate.done.actor.think", output });
  expect(inspectorsViewer(start)).toBe("public");
  expect(JSON.stringify(everythingShown(answered, 1))).not.toContain(`"${output}"`);
  expect(JSON.stringify(everythingShown(answered, "all"))).toContain(`"${output}"`);
});
