import type { AnyEventObject, AnyMachineSnapshot } from "xstate";
import { getShortestPaths } from "xstate/graph";
import { microstepsOf } from "../outline/microsteps.ts";
import { coverageOf, type Goal, goalsOf, missedIn, startMeasured } from "./coverage.ts";
import { candidateEvents, type Guide, type Hop, type Playout } from "./guide.ts";

export interface PathStep extends Hop {
  readonly sentence: string;
  /** The goals that no earlier step or path reached. */
  readonly covers: readonly Goal[];
}

export interface Path {
  readonly title: string;
  /** The machine's input. */
  readonly input: unknown;
  readonly steps: readonly PathStep[];
}

interface Trial extends Hop {
  readonly goals: readonly Goal[];
}

/** Stops a playout that a faulty chart never lets finish. */
const MAX_STEPS = 2000;

export const situationsIn = ({ situations }: Guide, hop: Hop): Goal[] =>
  Object.keys(situations).filter((name) => situations[name]!(hop));

class Explorer {
  readonly #guide: Guide;
  readonly #wanted: Set<Goal>;
  /** Kinds of position from which a search has already found nothing. */
  readonly #barren = new Set<string>();

  constructor(guide: Guide) {
    this.#guide = guide;
    const structure = missedIn(coverageOf(guide.machine, new Set()));
    this.#wanted = new Set([...structure, ...Object.keys(guide.situations)]);
  }

  get isDone(): boolean {
    return this.#wanted.size === 0;
  }

  #try(before: AnyMachineSnapshot, event: AnyEventObject): Trial {
    const microsteps = microstepsOf(before, event);
    const hop = { before, event, after: microsteps.at(-1)!.snapshot };
    return { ...hop, goals: [...goalsOf(microsteps), ...situationsIn(this.#guide, hop)] };
  }

  #tryAll(snapshot: AnyMachineSnapshot): Trial[] {
    return candidateEvents(this.#guide, snapshot).map((event) => this.#try(snapshot, event));
  }

  readonly #isNew = ({ goals }: Trial): boolean => goals.some((goal) => this.#wanted.has(goal));

  /** The shortest way to something new, looking at one position for each state. */
  #search(from: AnyMachineSnapshot): Trial[] | undefined {
    const routes = getShortestPaths(this.#guide.machine, {
      fromState: from,
      events: (snapshot) => candidateEvents(this.#guide, snapshot),
      serializeState: (snapshot) =>
        JSON.stringify([snapshot.value, this.#guide.detail?.(snapshot)]),
    });
    for (const { steps } of routes) {
      // With so coarse a key a route's snapshots may not be those that its events produce.
      const trials: Trial[] = [];
      const end = (): AnyMachineSnapshot => trials.at(-1)?.after ?? from;
      for (const { event } of steps.slice(1)) trials.push(this.#try(end(), event));
      const find = this.#tryAll(end()).find(this.#isNew);
      if (find) return [...trials, find];
    }
    return undefined;
  }

  /** Refusals come first, since they cost nothing; then the playout's own event; then a detour. */
  #choose(snapshot: AnyMachineSnapshot, playout: Playout): Trial[] {
    const event = playout.next(snapshot);
    const planned = event ? [this.#try(snapshot, event)] : [];
    const trials = this.#tryAll(snapshot);
    const refused = trials.filter(({ after }) => after === snapshot);
    const find = [...refused, ...planned, ...trials].find(this.#isNew);
    if (find) return [find];

    const kind = [...new Set(trials.flatMap(({ goals }) => goals))].sort().join();
    const detour = this.#barren.has(kind) ? undefined : this.#search(snapshot);
    if (!detour) this.#barren.add(kind);
    return detour ?? planned;
  }

  /** Follows a playout, and cuts the path after the last step that reached something new. */
  walk(playout: Playout): Path {
    const { title, input } = playout;
    const atStart = new Set<Goal>();
    const actor = startMeasured(this.#guide.machine, { input }, atStart);
    let snapshot: AnyMachineSnapshot = actor.getSnapshot();
    actor.stop();
    for (const goal of atStart) this.#wanted.delete(goal);

    const walked: Omit<PathStep, "sentence">[] = [];
    while (!this.isDone && walked.length < MAX_STEPS) {
      const trials = this.#choose(snapshot, playout);
      if (trials.length === 0) break;
      for (const { goals, ...hop } of trials) {
        walked.push({ ...hop, covers: goals.filter((goal) => this.#wanted.delete(goal)) });
        snapshot = hop.after;
      }
    }
    const steps = walked
      .slice(0, walked.findLastIndex(({ covers }) => covers.length > 0) + 1)
      .map((step) => ({ ...step, sentence: this.#guide.tell(step) }));
    return { title, input, steps };
  }
}

/** Walks the guide's playouts, again and again, until they reach nothing new. Deterministic. */
export function generatePaths(guide: Guide): Path[] {
  const explorer = new Explorer(guide);
  const paths: Path[] = [];
  for (let lap = 1; !explorer.isDone; lap++) {
    const found = guide.playouts
      .map((playout) => explorer.walk(playout))
      .filter(({ steps }) => steps.length > 0);
    if (found.length === 0) break;
    paths.push(
      ...found.map((path) => (lap > 1 ? { ...path, title: `${path.title} (${lap})` } : path)),
    );
  }
  return paths;
}
