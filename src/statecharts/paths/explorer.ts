import type { AnyEventObject, AnyStateMachine } from "xstate";
import { outlineOf } from "../outline/outline.ts";
import { askGuard } from "../xstate-internals.ts";
import { fingerprintOf, longestFingerprint } from "./fingerprint.ts";
import { type Goal, goalsOf, listGoals, mixesIn, pairsOf, possibleGoals } from "./goals.ts";
import type { AnyHints, Playout } from "./hints.ts";
import { type Die, dieFrom, shorten, wander } from "./random-walk.ts";
import { eventsAt, firstVisit, nextVisit, type Visit } from "./visit.ts";

/** Events to try without a find before a search gives up. It is what stops an unbounded context. */
const PATIENCE = 3000;
/** Stops a playout that a faulty chart never lets finish. */
const LONGEST_PLAYOUT = 2000;
const LONGEST_WALK = 200;

export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/\s*\n\s*/g, " ");

/** Runs a machine in every way that it can think of, and keeps the shortest way to each goal. */
export class Explorer {
  readonly machine: AnyStateMachine;
  readonly hints: AnyHints;
  /** The start for each input that the machine took. */
  readonly starts: readonly Visit[];
  /** For each goal, the earliest visit that reaches it. */
  readonly found = new Map<Goal, Visit>();
  /** Each different thing that an event threw in a state. */
  readonly throws: { from: Visit; event: AnyEventObject; message: string }[] = [];
  /** What the machine threw on starting. */
  startFailure: string | undefined;
  /** Whether every position that these events can lead to was seen. */
  isExhaustive = false;

  readonly #wanted: Set<Goal>;
  readonly #mixesOf: (visit: Visit) => Goal[];
  /** Those that no playout seeks, and so are looked for everywhere. */
  readonly #situations: Goal[];
  readonly #die: Die = dieFrom(1);
  /** The goals that each visit was the first to reach, if any. */
  readonly #finds = new WeakMap<Visit, Goal[]>();
  readonly #seen = new Set<string>();
  #triesSinceFind = 0;
  /** Once a playout has failed to end, the many tries at situations would only do the same. */
  #isEndless = false;

  constructor(machine: AnyStateMachine, hints: AnyHints) {
    const goals = listGoals(machine, hints);
    const sought = new Set(hints.playouts?.map(({ seeks }) => seeks));
    this.machine = machine;
    this.hints = hints;
    this.#wanted = new Set([...possibleGoals(machine), ...goals.situations]);
    this.#mixesOf = mixesIn(machine);
    this.#situations = goals.situations.filter((name) => !sought.has(name));
    this.starts = (hints.inputs ?? [undefined]).flatMap((input) => this.#start(input) ?? []);
  }

  get isDone(): boolean {
    return this.#wanted.size === 0 && !this.hints.thorough;
  }

  /** Whether this is the first time that the key has come up. */
  #isFirst(key: string): boolean {
    return this.#seen.size < this.#seen.add(key).size;
  }

  #isShorter(goal: Goal, visit: Visit): boolean {
    return visit.depth < (this.found.get(goal)?.depth ?? Infinity);
  }

  #goalsOf(visit: Visit): Goal[] {
    const met = this.#situations.filter(
      (name) =>
        visit.previous && this.#isShorter(name, visit) && this.hints.situations![name]!(visit),
    );
    const further = this.hints.thorough ? [...pairsOf(visit), ...this.#mixesOf(visit)] : [];
    return [...goalsOf(visit.microsteps), ...met, ...further];
  }

  #note(visit: Visit, goals = this.#goalsOf(visit)): Visit {
    const fresh = goals.filter((goal) => !this.found.has(goal));
    this.#triesSinceFind = fresh.length > 0 ? 0 : this.#triesSinceFind + 1;
    if (fresh.length > 0) this.#finds.set(visit, fresh);
    for (const goal of goals) if (this.#isShorter(goal, visit)) this.found.set(goal, visit);
    for (const goal of fresh) this.#wanted.delete(goal);
    return visit;
  }

  #start(input: unknown): Visit | undefined {
    try {
      return this.#note(firstVisit(this.machine, input));
    } catch (error) {
      this.startFailure ??= messageOf(error);
      return undefined;
    }
  }

  /** An event that throws costs only itself. */
  #try(from: Visit, event: AnyEventObject): Visit | undefined {
    try {
      return nextVisit(from, event);
    } catch (error) {
      this.#triesSinceFind++;
      const message = messageOf(error);
      const key = `throw ${JSON.stringify(from.after.value)} ${event.type} ${message}`;
      if (this.#isFirst(key)) this.throws.push({ from, event, message });
      return undefined;
    }
  }

  #tryAll(from: Visit): Visit[] {
    return eventsAt(from, this.hints).flatMap((event) => {
      const visit = this.#try(from, event);
      return visit ? this.#note(visit) : [];
    });
  }

  /** Breadth first, through the visits that `isNew` lets in. Returns whether it ran out of them. */
  #search(first: readonly Visit[], isNew: (visit: Visit) => boolean, patience = Infinity): boolean {
    const queue = [...first];
    this.#triesSinceFind = 0;
    for (const from of queue) {
      if (this.isDone || this.#triesSinceFind > patience) return false;
      const moved = this.#tryAll(from).filter(({ before, after }) => after !== before);
      queue.push(...moved.filter(isNew));
    }
    return true;
  }

  /** Looks at each state once, and past each find, so regions in parallel do not multiply. */
  #spread(...first: Visit[]): void {
    const seen = new Set<string>();
    const isNew = (visit: Visit): boolean => {
      const { size } = seen;
      const detail = JSON.stringify(this.hints.detail?.(visit.after));
      for (const state of visit.microsteps.at(-1)!.states) seen.add(state + detail);
      return seen.size > size || this.#finds.has(visit);
    };
    first.forEach(isNew);
    this.#search(first, isNew);
  }

  /** Tells positions in one state apart by what the guards that are still in the way would say there. */
  #searchGuards(): void {
    const inTheWay = outlineOf(this.machine).transitions.filter(
      ({ id, guard }) => guard && this.#wanted.has(id),
    );
    const guards = [
      ...new Map(inTheWay.map(({ guard, definition }) => [guard, definition.guard!])),
    ];
    const isNew = ({ after, event, microsteps }: Visit): boolean => {
      const answers = guards.map(([name, guard]) => `${name} ${askGuard(guard, after, event)}`);
      const keys = ["", ...answers].flatMap((answer) =>
        microsteps.at(-1)!.states.map((state) => `guard ${answer} ${state}`),
      );
      return keys.filter((key) => this.#isFirst(key)).length > 0;
    };
    if (guards.length > 0)
      this.#search(this.starts, (visit) => isNew(visit) || this.#finds.has(visit), 3 * PATIENCE);
  }

  /** Tells positions apart by their context too. */
  #searchContexts(): void {
    const largest = longestFingerprint(this.starts, this.hints);
    const finds: Visit[] = [];
    let isWhole = this.hints.detail === undefined;
    const isNew = (visit: Visit): boolean => {
      const print = fingerprintOf(visit, this.hints);
      if (this.#finds.has(visit)) finds.push(visit);
      if (print === undefined) return true;
      isWhole &&= print.length <= largest;
      return print.length <= largest && this.#isFirst(print);
    };
    this.isExhaustive = this.#search(this.starts, isNew, PATIENCE) && isWhole;
    for (const visit of finds) this.#spread(visit);
  }

  /** Follows a playout, and looks round wherever the events meet a new set of fates. */
  #follow(playout: Playout): void {
    const { seeks } = playout;
    const isWanted = (): boolean =>
      seeks ? !this.found.has(seeks) && !this.#isEndless : !this.isDone;
    // One try at each situation looks round too, in case some of the chart lies only that way.
    const isChartLeft = [...this.#wanted].some((goal) => !this.hints.situations?.[goal]);
    const looksRound = !seeks || (isChartLeft && this.#isFirst(`seeks ${seeks}`));
    let at = isWanted() ? this.#start(playout.input) : undefined;
    for (let tries = 0; at && isWanted(); tries++) {
      if (tries === LONGEST_PLAYOUT) {
        this.#isEndless = true;
        return;
      }
      const fates = looksRound ? this.#tryAll(at) : [];
      const taken = fates.flatMap(({ microsteps }) =>
        microsteps.flatMap((each) => each.transitions),
      );
      const isNew = this.#isFirst([...new Set(taken)].sort().join());
      if (isNew || fates.some((visit) => this.#finds.has(visit))) this.#spread(at);

      const event = playout.next(at.after, this.#die);
      const visit: Visit | undefined = event && this.#try(at, event);
      if (!visit) return;
      const met = seeks && this.hints.situations![seeks]!(visit) ? [seeks] : [];
      if (looksRound || met.length > 0) this.#note(visit, [...this.#goalsOf(visit), ...met]);
      if (met.length > 0 && isChartLeft) this.#spread(at);
      if (visit.after !== visit.before) at = visit;
    }
  }

  /** Random walks reach what lies deep, such as a full board or a counter's limit. */
  #walkAtRandom(): void {
    const largest = longestFingerprint(this.starts, this.hints);
    this.#triesSinceFind = 0;
    while (!this.isDone && this.#triesSinceFind++ < PATIENCE) {
      const origins = [...this.found.values()].filter(({ before, after }) => after !== before);
      origins.push(...this.starts);
      if (origins.length === 0) return;
      const from = origins[this.#die(origins.length)]!;
      const step = (at: Visit, event: AnyEventObject): Visit | undefined => this.#try(at, event);
      for (const visit of wander(from, this.hints, this.#die, step)) {
        const fresh = this.#finds.get(this.#note(visit));
        if (fresh) this.#spread(this.#shortened(from, visit, fresh));
        const isTooFar = visit.depth > from.depth + LONGEST_WALK;
        if (fresh || isTooFar || (fingerprintOf(visit, this.hints)?.length ?? 0) > largest) break;
      }
    }
  }

  #shortened(from: Visit, visit: Visit, goals: readonly Goal[]): Visit {
    const stillReaches = (shorter: Visit): boolean => {
      const reached = this.#goalsOf(shorter);
      return goals.every((goal) => reached.includes(goal));
    };
    return this.#note(shorten(from, visit, stillReaches));
  }

  /** Tries each event in each state that is easily reached. */
  glance(): void {
    this.#spread(...this.starts);
  }

  /** The cheap and sure ways come first. It is deterministic, if the machine is. */
  explore(): this {
    this.glance();
    // A guard may need one input together with one payload, so each different start has its own turn.
    const distinct = new Map(
      this.starts.map((start) => [fingerprintOf(start, this.hints) ?? start, start]),
    );
    if (distinct.size > 1) for (const start of distinct.values()) this.#spread(start);
    for (const playout of this.hints.playouts ?? []) this.#follow(playout);
    this.#searchGuards();
    if (!this.isDone) this.#searchContexts();
    if (!this.isExhaustive) this.#walkAtRandom();
    return this;
  }
}
