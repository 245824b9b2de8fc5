import { type AnyEventObject, type AnyMachineSnapshot, initialTransition } from "xstate";
import { freshSeed } from "../../machines/cards/random.ts";
import type { Game } from "../../machines/match/game.ts";
import type { Draft } from "../../machines/record/draft.ts";
import type { GameRecord } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { resume } from "../../machines/record/resume.ts";
import { playersFor } from "../scenarios/game-guide.ts";
import { generatePaths, microstepsOf } from "../scenarios/index.ts";
import type { Hop } from "../statecharts/paths/guide.ts";
import { logOf } from "./log.ts";
import type { Run, Subject } from "./subject.ts";

// The sandbox's runs. They are plain values, with no actor and no way to a save.

export const snapshotAt = ({ start, hops }: Run, at: number): AnyMachineSnapshot =>
  hops[at - 1]?.after ?? start;

/** The run as far as `at`, and then one event. Throws if the machine does. */
export function sendAt(run: Run, at: number, event: AnyEventObject): Run {
  const before = snapshotAt(run, at);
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

/** Whether a record ends in a deal whose cards are still secret. Throws a `RecordError` if it is bad. */
export const holdsSecrets = (game: Game, record: GameRecord): boolean =>
  record.deals.length > 0 && !record.revealed && !replay(game, record).hasTag("dealOver");

/**
 * The only way from a real match into the sandbox. It deals afresh from the record, because a
 * match's own snapshots hold its later packs and the seed of those to come.
 */
export function recordedRun(
  subject: Subject,
  record: GameRecord,
  title: string,
  draft: Draft | null = null,
): Run {
  const isSecret = holdsSecrets(subject.game!, record);
  const deals = isSecret ? record.deals.slice(0, -1) : record.deals;
  if (deals.length === 0) return freshRun(subject);
  const hops = resume(subject.game!, { ...record, deals }, isSecret ? null : draft).steps as Hop[];
  return { subject, title, start: hops[0]!.before, hops };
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
