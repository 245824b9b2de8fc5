import * as v from "valibot";
import type { AnyEventObject } from "xstate";
import { logOf } from "./log.ts";
import { sendAt } from "./runs.ts";
import { matchIn, type Run } from "./subject.ts";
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

const seatingSchema = v.object({
  players: v.array(v.string("a player’s name must be text"), "players must be a list"),
  bots: v.optional(
    v.array(v.nullable(v.string("a bot must be a name or null")), "bots must be a list"),
  ),
});

/** A typed event can hold anything, and the machines trust their types. Throws if it cannot be shown. */
function checkLastEvent(run: Run): void {
  const { after } = run.hops.at(-1)!;
  if (after.status !== "active") throw new Error("it would stop the machine");
  const { players } = matchIn(run.subject, after).match.context;
  v.parse(seatingSchema, { players, bots: after.context.bots });
  const moment = logOf(run, "all").at(-1)!;
  // Read what the panels will read, so that a fault comes here and not while they are drawn.
  JSON.stringify([moment.refusal, moment.changes, moment.offers]);
}

/** Throws, and changes nothing, if the machine cannot take the event. */
export function withEvent(sandbox: Sandbox, at: number, event: AnyEventObject): Sandbox {
  const { runs, run } = sandbox;
  const grown = sendAt(run, at, event);
  checkLastEvent(grown);
  const cursor: Cursor = { at: at + 1, step: 0, mode: "live" };
  if (at < run.hops.length) {
    return withRun(sandbox, { ...grown, title: `Branch after event ${at}` }, cursor);
  }
  return { runs: runs.map((each) => (each === run ? grown : each)), run: grown, cursor };
}
