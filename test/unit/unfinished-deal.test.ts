import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pickOne, shuffled } from "../../machines/cards/random.ts";
import { Referee } from "../../machines/match/referee.ts";
import { recordOf } from "../../machines/record/record.ts";
import { recordedTimeline } from "../../src/app/inspector/recorded.ts";
import { loadSubjects } from "../../src/app/inspector/subjects.ts";
import { GAME_IDS } from "../../src/games/load.ts";
import { playersFor } from "../../src/scenarios/playout.ts";
import { endOf, sendAt } from "../../src/statecharts/inspector/history/timeline.ts";
import { seeded } from "../support/ganderpoke-bots.ts";

// Two saves that differ only in an unfinished deal must hand every screen the very same values.

const subjects = await loadSubjects();

afterEach(() => void vi.restoreAllMocks());

/** Makes every fresh seed the same, so that any difference between two results came from the saves. */
const fixChance = () =>
  vi.spyOn(crypto, "getRandomValues").mockImplementation((array) => array.fill(7));

/** Some whole deals that `seed` decides, and some moves of one more that `secret` decides. */
function matchOf(game, { seed, deals, moves }, secret) {
  const [shared, own] = [seeded(seed), seeded(secret)];
  const packs = Array.from({ length: deals }, () => shuffled(game.pack, shared));
  const referee = new Referee(game, { seed: own.getState(), packs });
  referee.begin(playersFor(game.seats.usual), {});
  const play = (random) => referee.play(pickOne(game.legalMoves(referee.snapshot), random));
  for (let deal = 0; deal < deals; deal++) {
    while (referee.snapshot.hasTag("awaitingMove")) play(shared);
    if (moves >= 0 || deal < deals - 1) referee.nextDeal();
  }
  for (let move = 0; move < moves; move++) play(own);
  return referee;
}

const contextsIn = (timeline) =>
  [timeline.start, ...timeline.hops.map(({ after }) => after)].map((s) => s.context);

describe.each(GAME_IDS)("%s", (id) => {
  const subject = subjects[id];
  const { game } = subject;
  const saveOf = (plan, secret) => recordOf(game, matchOf(game, plan, secret).snapshot.context);
  const plans = fc.record({ seed: fc.nat(), deals: fc.nat(2), moves: fc.nat(20) });

  test("nothing of an unfinished deal reaches the sandbox, unless it is revealed", () => {
    fixChance();
    const sandboxOf = (record) => contextsIn(recordedTimeline(subject, record, ""));
    fc.assert(
      fc.property(plans, (plan) => {
        const [one, other] = [saveOf(plan, 1), saveOf(plan, 2)];
        expect(sandboxOf(one)).toEqual(sandboxOf(other));
        expect(sandboxOf(one).at(-1).scores).toHaveLength(plan.deals);
        const revealed = sandboxOf({ ...one, revealed: true }).at(-1);
        expect(recordOf(game, revealed)).toEqual(one);
      }),
      { seed: 13, numRuns: 12 },
    );
  });

  test("a copy made between deals cannot foretell the next", () => {
    const real = matchOf(game, { seed: 5, deals: 1, moves: -1 }, 1);
    const copy = recordedTimeline(subject, recordOf(game, real.snapshot.context), "");
    expect(JSON.stringify(contextsIn(copy))).not.toContain(String(real.snapshot.context.seed));
    const dealt = sendAt(copy, copy.hops.length, { type: "NEXT_DEAL" });
    real.nextDeal();
    const { pack, earlierDeals } = endOf(dealt).context;
    expect(earlierDeals).toEqual(real.snapshot.context.earlierDeals);
    expect(pack).not.toEqual(real.snapshot.context.pack);
  });
});
