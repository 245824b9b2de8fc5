import { type AnyEventObject, type AnyMachineSnapshot, initialTransition } from "xstate";
import { freshSeed } from "../../machines/cards/random.ts";
import type { GameRecord } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { playersFor } from "../scenarios/game-guide.ts";
import { generatePaths, microstepsOf } from "../scenarios/index.ts";
import type { Hop } from "../statecharts/paths/guide.ts";
import { logOf } from "./log.ts";
import type { Run, Subject } from "./subject.ts";

// The sandbox's runs. They are plain values, with no actor and no way to a save.

export const snapshotAt = ({ start, hops }: Run, at: number): AnyMachineSnapshot =>
  hops[at - 1]?.after ?? start;

/** A copy of a real match holds the seed of its deals to come, so the sandbox never shuffles from it. */
const reseeded = (snapshot: AnyMachineSnapshot): AnyMachineSnapshot => ({
  ...snapshot,
  context: { ...snapshot.context, seed: freshSeed() },
});

/** The run as far as `at`, and then one event. Throws if the machine does. */
export function sendAt(run: Run, at: number, event: AnyEventObject): Run {
  const snapshot = snapshotAt(run, at);
  const before = run.subject.game ? reseeded(snapshot) : snapshot;
  const after = microstepsOf(before, event).at(-1)!.snapshot;
  return { ...run, hops: [...run.hops.slice(0, at), { before, event, after }] };
}

/** A game just dealt from a fresh shuffle, or a table with nobody at it yet. */
export function freshRun(subject: Subject): Run {
  const { guide, game } = subject;
  const input = game ? { seed: freshSeed() } : guide.playouts[0]!.input;
  const [start] = initialTransition(guide.machine, input);
  const run: Run = { subject, title: game ? "A fresh deal" : "An empty table", start, hops: [] };
  if (!game) return run;
  const begin = { type: "BEGIN", players: playersFor(game.seats.usual), rules: {} };
  return sendAt(sendAt(run, 0, { type: "START" }), 1, begin);
}

/** Throws a `RecordError` if the record does not replay. */
export function recordedRun(subject: Subject, record: GameRecord, title: string): Run {
  const hops: Hop[] = [];
  replay(subject.game!, record, (step) => hops.push(step as Hop));
  return { subject, title, start: hops[0]!.before, hops };
}

/** The run without the deal that is still being played. */
export function finishedPart(run: Run): Run {
  const end = run.hops.findLastIndex(({ after }) => after.hasTag("dealOver")) + 1;
  return { ...run, hops: run.hops.slice(0, end) };
}

const generated = new WeakMap<Subject, Run[]>();

export function generatedRuns(subject: Subject): Run[] {
  if (!generated.has(subject)) {
    const runs = generatePaths(subject.guide).map(({ title, steps }) => ({
      subject,
      title,
      start: steps[0]!.before,
      hops: steps,
    }));
    generated.set(subject, runs);
  }
  return generated.get(subject)!;
}

/** The shortest generated path to a state or transition, and the step of its last trace that gets there. */
export function routeTo(subject: Subject, goal: string): { run: Run; step: number } | undefined {
  const routes = generatedRuns(subject).flatMap((path) => {
    for (const { at, trace } of logOf(path, "all")) {
      const step = trace.findIndex(({ states, transitions }) =>
        [subject.chart.root.id, ...states, ...transitions].includes(goal),
      );
      if (step < 0) continue;
      return { run: { ...path, title: `To ${goal}`, hops: path.hops.slice(0, at) }, step };
    }
    return [];
  });
  return routes.sort((a, b) => a.run.hops.length - b.run.hops.length)[0];
}
