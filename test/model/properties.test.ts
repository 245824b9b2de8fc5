import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardNamed, isCardName, nameOf } from "../../machines/cards/card.ts";
import { recordOf } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { loadGame } from "../../src/games/load.ts";
import { loadHints } from "../../src/scenarios/index.ts";
import { candidateEvents } from "../../src/statecharts/paths/events.ts";
import { CheckedMatch, loadExpectations, MODELLED_GAMES } from "./checked-match.ts";
import { leaveRecord } from "./leave-record.ts";

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 6);

const seeds = fc.noBias(fc.tuple(fc.integer(), fc.integer(), fc.integer(), fc.integer()));
const stream = (arbitrary) => fc.infiniteStream(fc.noBias(arbitrary));
const pick = (items, number) => items[number % items.length];

describe.each(MODELLED_GAMES)("%s", async (id) => {
  const [game, hints, expectations] = await Promise.all([
    loadGame(id),
    loadHints(id),
    loadExpectations(id),
  ]);
  const outOfPlace = fc.record({
    type: fc.constantFrom("START", "CONTINUE", "NEXT_DEAL", "PLAY_ON", "PLAY_AGAIN", "NONSENSE"),
  });
  // A number picks among the events that the state handles, and a list of one among its legal moves.
  const impulses = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.nat()) },
    { weight: 2, arbitrary: fc.nat() },
    { weight: 2, arbitrary: expectations.events },
    outOfPlace,
  );

  function eventFor(impulse, { snapshot, model }) {
    if (impulse.type) return impulse;
    const legal = Array.isArray(impulse) && model.isAwaitingMove ? model.legal : [];
    if (legal.length > 0) return game.moveEvent(pick(legal, impulse[0]), snapshot);
    return pick(candidateEvents(snapshot, hints), Number(impulse));
  }

  /** Plays whole matches of legal and illegal events, and calls `check` after each. */
  function forEveryEvent(name, numRuns, check) {
    const property = fc.property(
      seeds,
      expectations.options,
      stream(impulses),
      stream(fc.nat()),
      (seed, options, events, numbers) => {
        const match = new CheckedMatch(game, expectations, { seed });
        const draw = () => numbers.next().value;
        try {
          match.send({ type: "START" });
          match.send({ type: "BEGIN", ...options });
          while (match.model.winners.length === 0 && match.model.deal <= 3) {
            expect(match.steps.length, "every deal ends").toBeLessThan(5000);
            const viewer = pick([...match.model.seats, "public"], draw());
            match.send(eventFor(events.next().value, match), [viewer]);
            check(match, viewer, draw);
          }
        } catch (error) {
          throw leaveRecord(error, game, match.steps, name);
        }
      },
    );
    // The record shows a failure better than the streams that made it.
    const { failed, errorInstance } = fc.check(property, {
      seed: SEED,
      numRuns,
      endOnFailure: true,
    });
    if (failed) throw errorInstance;
  }

  test("in any order of events each card is in one place, refusals change nothing, and deals end", () => {
    const refused = new Set();
    forEveryEvent("any-order", RUNS, ({ steps }) => {
      refused.add(steps.at(-1).after === steps.at(-2).after);
    });
    expect(refused).toEqual(new Set([true, false]));
  });

  test("a record replays to the same state", () => {
    forEveryEvent("replay", Math.ceil(RUNS / 3), ({ snapshot, model }, _viewer, draw) => {
      const isSettled = !snapshot.hasTag("midMove") && !snapshot.hasTag("pause");
      if (!isSettled || (model.winners.length === 0 && draw() % 20 > 0)) return;
      const record = JSON.parse(JSON.stringify(recordOf(game, snapshot.context)));
      const replayed = replay(game, record);
      expect(replayed.value).toEqual(snapshot.value);
      expect(recordOf(game, replayed.context)).toEqual(record);
      for (const viewer of [...model.seats, "all"]) {
        expect(game.view(replayed, viewer)).toEqual(game.view(snapshot, viewer));
      }
    });
  });

  test("shuffling the cards that a seat cannot see never changes its view", () => {
    forEveryEvent("hidden", Math.ceil(RUNS / 3), ({ snapshot, model }, viewer, draw) => {
      const hidden = model.hiddenFrom(viewer).map(cardNamed);
      const others = [...hidden];
      const swaps = new Map(
        hidden.map((card) => [card, others.splice(draw() % others.length, 1)[0]]),
      );
      const swap = (card) => swaps.get(card) ?? card;
      const { value, context } = snapshot;
      const disguised = game.machine.resolveState({
        value,
        context: {
          ...context,
          ...expectations.relabel(context, swap),
          seed: [draw(), draw(), draw(), draw()],
          pack: context.pack.map(swap),
          moves: context.moves.map((move) =>
            isCardName(move) ? nameOf(swap(cardNamed(move))) : move,
          ),
        },
      });
      expect(game.view(disguised, viewer)).toEqual(game.view(snapshot, viewer));
    });
  });
});
