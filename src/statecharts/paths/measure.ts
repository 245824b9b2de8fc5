import { type AnyMachineSnapshot, SimulatedClock } from "xstate";
import {
  type Coverage,
  coverageOf,
  type Goal,
  startMeasured,
  type Reach,
  reach,
} from "./coverage.ts";
import { type Path, situationsIn } from "./generate.ts";
import type { Guide } from "./guide.ts";

/** Replays each path's events on a real actor, and trusts nothing that the generator says of them. */
export function measurePaths(
  guide: Guide,
  paths: readonly Path[],
): Coverage & { readonly situations: Reach } {
  const reached = new Set<Goal>();
  for (const { input, steps } of paths) {
    const actor = startMeasured(guide.machine, { input, clock: new SimulatedClock() }, reached);
    for (const { event } of steps) {
      const before: AnyMachineSnapshot = actor.getSnapshot();
      actor.send(event);
      const hop = { before, event, after: actor.getSnapshot() };
      for (const goal of situationsIn(guide, hop)) reached.add(goal);
    }
    actor.stop();
  }
  return {
    ...coverageOf(guide.machine, reached),
    situations: reach(Object.keys(guide.situations), reached),
  };
}
