import {
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  getNextTransitions,
} from "xstate";

/** One event with the snapshots on either side. They are the same object if it changed nothing. */
export interface Hop<Snapshot = AnyMachineSnapshot> {
  readonly before: Snapshot;
  readonly event: AnyEventObject;
  readonly after: Snapshot;
}

/** A start, and a plain way to play on from it. The generator leaves it wherever there is more to see. */
export interface Playout<Snapshot = AnyMachineSnapshot> {
  readonly title: string;
  readonly input: unknown;
  /** Undefined once the playout is over. */
  next(snapshot: Snapshot): AnyEventObject | undefined;
}

/** What the generator cannot read from a chart. It holds no path. */
export interface Guide<Snapshot = AnyMachineSnapshot> {
  readonly machine: AnyStateMachine;
  /** For each event that carries data, a few payloads worth trying, good and bad. */
  readonly payloads: Readonly<Record<string, (snapshot: Snapshot) => readonly object[]>>;
  readonly playouts: readonly Playout<Snapshot>[];
  /** Situations that must be reached although they have no state or transition of their own. */
  readonly situations: Readonly<Record<string, (hop: Hop<Snapshot>) => boolean>>;
  /** What the search must tell apart within one state, such as how many cards are chosen. */
  detail?(snapshot: Snapshot): unknown;
  /** A hop as a sentence of a scenario. */
  tell(hop: Hop<Snapshot>): string;
}

/** Every event that the active states handle, timers included, with the guide's payloads. */
export function candidateEvents(guide: Guide, snapshot: AnyMachineSnapshot): AnyEventObject[] {
  const types = new Set(getNextTransitions(snapshot).map(({ eventType }) => eventType));
  types.delete("");
  return [...types].flatMap((type) =>
    (guide.payloads[type]?.(snapshot) ?? [{}]).map((payload) => ({ type, ...payload })),
  );
}
