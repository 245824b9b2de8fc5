import type { AnyEventObject } from "xstate";
import { sendAt } from "./runs.ts";
import type { Run } from "./subject.ts";
import type { Cursor } from "./use-playback.ts";

/** The runs opened so far. None is ever overwritten: an event sent in the past starts a branch. */
export interface Sandbox {
  readonly runs: readonly Run[];
  readonly run: Run;
  /** Where playback starts; by default at the end. */
  readonly cursor?: Cursor | undefined;
}

export function withRun(sandbox: Sandbox | null, run: Run, cursor?: Cursor): Sandbox {
  const runs = sandbox?.runs ?? [];
  return { runs: runs.includes(run) ? runs : [...runs, run], run, cursor };
}

export function withEvent(sandbox: Sandbox, at: number, event: AnyEventObject): Sandbox {
  const { runs, run } = sandbox;
  const grown = sendAt(run, at, event);
  const cursor: Cursor = { at: at + 1, step: 0, mode: "live" };
  if (at < run.hops.length) {
    return withRun(sandbox, { ...grown, title: `Branch after event ${at}` }, cursor);
  }
  return { runs: runs.map((each) => (each === run ? grown : each)), run: grown, cursor };
}
