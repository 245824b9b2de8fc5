import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { assign, createActor, createMachine } from "xstate";
import { logOf } from "../../src/statecharts/inspector/history/log.ts";
import { plain } from "../../src/statecharts/inspector/history/plain.ts";
import { MOST_HOPS } from "../../src/statecharts/inspector/history/recording.ts";
import {
  createSandbox,
  routeTo,
  sendInSandbox,
} from "../../src/statecharts/inspector/history/sandbox.ts";
import { readTypedEvent } from "../../src/statecharts/inspector/history/typed-event.ts";
import { changeWords, stepWords } from "../../src/statecharts/inspector/history/wording.ts";
import { hintsFrom, hintsSource } from "../../src/statecharts/inspector/library/hints.ts";
import { Watcher } from "../../src/statecharts/inspector/library/watcher.ts";
import { surveyOf } from "../../src/statecharts/paths/survey.ts";
import { effects, player } from "../fixtures/player.js";

beforeEach(() => void effects.splice(0));

/** Runs a machine for real, and gives what the inspector then knows. */
async function watch(machine, events, input = { owner: "Ada" }) {
  const watcher = new Watcher();
  const actor = createActor(machine, { input, inspect: watcher.hear }).start();
  onTestFinished(() => void actor.stop());
  for (const event of events) {
    actor.send(event);
    await Promise.resolve();
  }
  const actors = await vi.waitUntil(() => watcher.actors.get()[0] && watcher.actors.get());
  const { subject, live, learnt } = actors[0].machine;
  return { actor, actors, subject, learnt, timeline: live().timeline };
}

const PLAY = { type: "PLAY", track: "Honk" };
const turn = (level) => ({ type: "TURN", volume: { level } });

test("a real run is told with its child actors, microsteps, guards and changes", async () => {
  const { actors, subject, timeline } = await watch(player, [
    turn(3),
    { type: "PING" },
    { type: "EJECT" },
    PLAY,
  ]);
  expect(actors.map(({ name, parent }) => [name, parent?.name])).toEqual([
    ["player", undefined],
    ["load", "player"],
    ["disc", "player"],
  ]);
  const [, turned, pinged, ejected, played, loaded] = logOf(timeline);
  expect(turned.trace[0].answers).toMatchObject([{ guard: "isLoud", passed: false }]);
  expect([...turned.changes, ...played.changes].map(changeWords)).toEqual(["5 → 3", "+ Honk"]);
  expect([pinged.refusal, ejected.refusal]).toEqual([null, "No active state handles it"]);
  expect(loaded.trace.map((step) => [stepWords(subject.chart, step), step.raised])).toEqual([
    ["loading → playing", undefined],
    ["asleep → awake", "WAKE"],
  ]);
});

test("the sandbox runs no effect, even on a copy of a run whose children are alive", async () => {
  const { actor, subject, timeline } = await watch(player, [PLAY]);
  const before = [[...effects], actor.getSnapshot()];
  const sandbox = createSandbox();
  let copy = timeline;
  const loaded = timeline.hops[1].event;
  for (const event of [{ type: "PING" }, { type: "EJECT" }, PLAY, loaded]) {
    sendInSandbox(sandbox, copy, copy.hops.length, event);
    copy = sandbox.getSnapshot().context.bookmark.timeline;
  }
  expect(logOf(copy).at(-1).context).toMatchObject({ queue: ["Honk", "Honk"] });
  expect(logOf(routeTo(subject, "speaker.awake").timeline).at(-1).value).toMatchObject({
    speaker: "awake",
  });
  expect(logOf(subject.fresh())[0].context).toMatchObject({ owner: "Ada" });
  await Promise.resolve();
  expect([effects, actor.getSnapshot()]).toEqual(before);
  expect(actor.getSnapshot().children.disc.getSnapshot().status).toBe("active");
});

test("an event whose payload was never seen costs only that event", async () => {
  const { timeline } = await watch(player, []);
  const fates = Object.fromEntries(
    logOf(timeline)[0].offers.map((offer) => [offer.eventType, offer.fates[0]]),
  );
  expect(fates).toMatchObject({ TURN: { isUnknown: true }, PLAY: { isAllowed: true } });
  expect(() => sendInSandbox(createSandbox(), timeline, 0, { type: "TURN" })).toThrow(
    /needs a payload/,
  );
});

test.each([
  ['TURN {"volume":{"level":2}}', turn(2)],
  ['done load {"seconds":3}', { type: expect.stringContaining("done"), output: { seconds: 3 } }],
  ["error load offline", { type: expect.stringContaining("error"), error: "offline" }],
])("the sandbox reads %s", async (text, event) => {
  const { subject, timeline } = await watch(player, [PLAY]);
  const samples = subject.eventsToTry(timeline.hops[0].after);
  expect(readTypedEvent(text, subject.chart, samples)).toMatchObject(event);
});

test("the hints that it writes are few, and take the generator everywhere with nothing made up", async () => {
  const { learnt } = await watch(player, [turn(3), turn(4), turn(9), PLAY]);
  const source = hintsSource(learnt());
  const { hints } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  expect(hints).toEqual({
    inputs: [{ owner: "Ada" }],
    payloads: {
      TURN: [{ volume: { level: 3 } }, { volume: { level: 9 } }],
      PLAY: [{ track: "Honk" }],
    },
    outputs: { load: [{ seconds: 200 }] },
  });
  const { unreached, madeUp } = surveyOf(player, hints);
  expect([unreached, madeUp]).toEqual([[], []]);
});

test("any value can be shown, and written as a hint", async () => {
  const actor = createActor(createMachine({}), { id: "child" });
  const odd = { big: 1n, set: new Set([1]), map: new Map([["a", 2]]), text: '"\n</script>', actor };
  const cycle = Object.assign({ ...odd }, { self: {} });
  cycle.self = cycle;
  expect(plain(cycle)).toEqual({
    big: "1",
    set: [1],
    map: [["a", 2]],
    text: odd.text,
    actor: "actor child",
    self: "(circular)",
  });
  const source = hintsSource(
    hintsFrom(Object.assign(cycle, { when: new Date(5), error: new Error("no") }), []),
  );
  const { hints } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  expect(hints.inputs).toEqual([
    { ...odd, actor: undefined, when: new Date(5), error: new Error("no") },
  ]);
});

test("a long run forgets its oldest events and stays whole", async () => {
  const counter = createMachine({
    context: { count: 0 },
    on: { TICK: { actions: assign({ count: ({ context }) => context.count + 1 }) } },
  });
  const { timeline } = await watch(
    counter,
    Array.from({ length: MOST_HOPS + 1 }, () => ({ type: "TICK" })),
  );
  const log = logOf(timeline);
  expect([log[0].context, log.at(-1).context]).toEqual([
    { count: MOST_HOPS / 2 },
    { count: MOST_HOPS + 1 },
  ]);
});
