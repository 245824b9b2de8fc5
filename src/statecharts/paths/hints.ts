import type {
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  EventFromLogic,
  InputFrom,
  OutputFrom,
  SnapshotFrom,
  StateMachine,
} from "xstate";

/** One event with the snapshots on either side. They are the same object if it changed nothing. */
export interface Hop<Snapshot = AnyMachineSnapshot> {
  readonly before: Snapshot;
  readonly event: AnyEventObject;
  readonly after: Snapshot;
  /** The hop that led to `before`, while paths are being generated. */
  readonly previous?: Hop<Snapshot> | undefined;
}

/** Values worth trying, good and bad. A function can choose them for the position. */
export type Samples<Value, Snapshot = AnyMachineSnapshot> =
  | readonly Value[]
  | ((snapshot: Snapshot) => readonly Value[]);

/** A start and a plain way to play on from it, for positions that lie too deep for a search. */
export interface Playout<Snapshot = AnyMachineSnapshot> {
  readonly input?: unknown;
  /** Undefined once the playout is over. `random(n)` is a seeded whole number below n. */
  next(snapshot: Snapshot, random: (below: number) => number): AnyEventObject | undefined;
  /** Makes it a quick try at one situation, which ends on meeting it and is skipped once it is met. */
  readonly seeks?: string;
}

type ByName<Value, Snapshot> = { readonly [name: string]: Samples<Value, Snapshot> | undefined };

/** Hints, with no knowledge of the machine's own types. */
export interface AnyHints<Snapshot = AnyMachineSnapshot> {
  /** Inputs to start the machine with. */
  readonly inputs?: readonly unknown[];
  /** By the event's type: its other fields. */
  readonly payloads?: ByName<object, Snapshot>;
  /** By an invoked actor's `src` or `id`: what it may resolve with. */
  readonly outputs?: ByName<unknown, Snapshot>;
  /** By an invoked actor's `src` or `id`: what it may fail with. */
  readonly errors?: ByName<unknown, Snapshot>;
  /** By an invoked actor's `src` or `id`: snapshots for its `onSnapshot`. */
  readonly snapshots?: ByName<unknown, Snapshot>;
  /** Also takes every pair of consecutive transitions, and every mix of neighbouring guards. */
  readonly thorough?: boolean;
  /** By name: things that must happen although they have no state or transition of their own. */
  readonly situations?: { readonly [name: string]: (hop: Hop<Snapshot>) => boolean };
  readonly playouts?: readonly Playout<Snapshot>[];
  /** What tells two positions in one state apart. By default it is the whole context. */
  detail?(snapshot: Snapshot): unknown;
  /** A hop as a sentence. */
  tell?(hop: Hop<Snapshot>): string | undefined;
}

// oxfmt-ignore
type ActorsOf<Machine> = Machine extends StateMachine<infer _1, infer _2, infer _3, infer Actors, infer _5, infer _6, infer _7, infer _8, infer _9, infer _10, infer _11, infer _12, infer _13, infer _14> ? Actors : never;

/** What the generator cannot read from a chart. Every part is optional, and none holds a path. */
export interface Hints<Machine extends AnyStateMachine> extends Omit<
  AnyHints<SnapshotFrom<Machine>>,
  "payloads" | "outputs"
> {
  readonly inputs?: readonly InputFrom<Machine>[];
  readonly payloads?: {
    readonly [Event in EventFromLogic<Machine> as Event["type"]]?: Samples<
      Omit<Event, "type">,
      SnapshotFrom<Machine>
    >;
  };
  readonly outputs?: ByName<unknown, SnapshotFrom<Machine>> & {
    readonly [Actor in ActorsOf<Machine> as Actor["src"]]?: Samples<
      OutputFrom<Actor["logic"]>,
      SnapshotFrom<Machine>
    >;
  };
}
