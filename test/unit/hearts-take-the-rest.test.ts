import { expect, test } from "vitest";
import { game } from "../../machines/hearts/game.ts";
import { step } from "../../machines/match/step.ts";
import { recordOf } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { requestFor } from "../../src/bots/request.ts";
import { finishedDeals } from "../../src/review/decisions.ts";
import { HOLD, Match, MIXED } from "../support/hearts.ts";

const TAKE_REST = { type: "TAKE_REST" };
const isOffered = ({ snapshot }) => snapshot.can(TAKE_REST);

const TOP_CARDS = [
  "C:QKA D:JQKA H:QKA S:QKA",
  "C:234 D:234 H:2345 S:234",
  "C:567J D:567 H:678 S:567",
  "C:89T D:89T H:9TJ S:89TJ",
];
const onLead = (hands) => new Match(hands, HOLD).playAll("2C 5C 8C AC");

/** Seat 0 keeps the jack of diamonds, and seat 1 now has the queen. */
const ONE_GAP = [
  "C:QKA D:TJKA H:QKA S:QKA",
  "C:234 D:23Q H:2345 S:234",
  TOP_CARDS[2],
  "C:89T D:489 H:9TJ S:89TJ",
];

test("a leader with only top cards takes the rest, and the record replays to the same score", () => {
  const match = onLead(TOP_CARDS);
  expect(match.send(TAKE_REST)).toBeNull();
  expect(match.state.context.scores).toEqual([[-26, 0, 0, 0]]);
  const record = recordOf(game, match.state.context);
  expect(replay(game, record).context.scores).toEqual([[-26, 0, 0, 0]]);
  const [{ decisions }] = finishedDeals(game, record);
  expect(
    decisions.map(({ move }) => move),
    "only the first trick was anybody's decision",
  ).toEqual([2, 3, 4]);
});

test("one card that could lose is enough to refuse it", () => {
  expect(onLead(ONE_GAP).send(TAKE_REST)).toBe("Another player may still win a trick");
  expect(new Match(MIXED, HOLD).send(TAKE_REST)).toBe("That cannot be done now");
});

test("nobody else's view differs for the offer, and no request mentions it", () => {
  const [sure, unsure] = [onLead(TOP_CARDS), onLead(ONE_GAP)];
  for (const viewer of [2, "public"]) expect(sure.view(viewer)).toEqual(unsure.view(viewer));
  const told = ({ snapshot }) => ({ ...requestFor(game, snapshot).view, hand: [] });
  expect(told(sure)).toEqual(told(unsure));
});

test("the leader who took the remainder knows that its ace is out of play", () => {
  const hands = [
    "C:QKA D:TJQKA H:TJQKA S:TJQK",
    "C:23456 D:2345 H:2345 S:2345",
    "C:789TJ D:6789 H:6789 S:6789",
  ];
  expect(isOffered(new Match(hands, HOLD).playAll("2C 7C AC"))).toBe(true);
});

test("an unseen remainder counts as held, until everyone else has failed to follow its suit", () => {
  const match = new Match(
    [
      "C:3KA D:JQKA H:JQKA S:89TJQK",
      "C:245678 D:2345 H:2345 S:234",
      "C:9TJQ D:6789T H:6789T S:567",
    ],
    HOLD,
  ).playAll("2C 9C 3C 6D AD 2D");
  const offers = ["8S 2S 5S", "9S 3S 6S", "TS 4S 7S", "JS 4C TC"].map((trick) => {
    expect(isOffered(match)).toBe(false);
    return isOffered(match.playAll(trick));
  });
  expect(offers).toEqual([false, false, false, true]);
});

test("whenever it is offered, playing on at random scores the same", () => {
  let offers = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const match = new Match(3 + (seed % 4), { ...HOLD, jackOfDiamonds: seed % 3 === 0 }, seed);
    const claimed = [];
    match.playAtRandom(seed, () => {
      if (isOffered(match) && match.legal.length > 1)
        claimed.push(step(game, match.snapshot, TAKE_REST).after.context.scores);
    });
    for (const scores of claimed) expect(scores).toEqual(match.state.context.scores);
    offers += claimed.length;
  }
  expect(offers).toBeGreaterThan(3);
});
