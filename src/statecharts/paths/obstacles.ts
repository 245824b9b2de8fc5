import type { Action } from "../outline/names.ts";
import {
  lineOf,
  type Outline,
  outlineOf,
  type OutlineTransition,
  transitionsFor,
} from "../outline/outline.ts";
import { activeNodes, askGuard, readBuiltInAction } from "../xstate-internals.ts";
import { hintNameOf, isHinted, slotOf } from "./events.ts";
import type { Explorer } from "./explorer.ts";
import { answerGoal, type Goal } from "./goals.ts";
import { contextKeysIn, readsAnotherActor, sourceOf } from "./guard-source.ts";
import type { Problem } from "./problems.ts";

/** Something that no path reaches. */
export interface Unreached {
  readonly goal: Goal;
  /** What stood in the way, as a sentence. */
  readonly obstacle: string;
  /** The parts of the hints that could help, such as `payloads.PAY`. Empty if none could. */
  readonly hints: readonly string[];
}

const MOST_HINTS = 3;

type Obstacle = Omit<Unreached, "goal">;

/** Says why an explorer did not reach a goal, and follows the cause back to where a hint would act. */
export class Obstacles {
  readonly #explorer: Explorer;
  readonly #outline: Outline;
  readonly #problems: readonly Problem[];
  readonly #reasons = new Map<Goal, Obstacle | null>();

  constructor(explorer: Explorer, problems: readonly Problem[]) {
    this.#explorer = explorer;
    this.#outline = outlineOf(explorer.machine);
    this.#problems = problems;
  }

  /** The data that may reach these keys of the context, or any: the input, and what actions are handed. */
  hintsForContext(keys: readonly string[] = []): string[] {
    const { machine, hints, found } = this.#explorer;
    const sets = (action: Action): boolean => {
      const name = typeof action === "object" ? action.type : action;
      const builtIn = readBuiltInAction(
        typeof name === "string" ? machine.implementations.actions[name] : name,
      );
      if (!builtIn || !["assign", "enqueueActions"].includes(builtIn.kind)) return false;
      return !keys.length || !builtIn.keys.length || builtIn.keys.some((key) => keys.includes(key));
    };
    const carriesData = ({ id, definition }: OutlineTransition): boolean => {
      const slot = slotOf(definition);
      const actions = [
        ...definition.actions,
        ...(definition.target ?? []).flatMap(({ entry }) => entry),
      ];
      return slot !== null && found.has(id) && isHinted(slot, hints) && actions.some(sets);
    };
    const slots = this.#outline.transitions
      .filter(carriesData)
      .flatMap(({ definition }) => hintNameOf(definition));
    return [...(typeof machine.config.context === "function" ? ["inputs"] : []), ...slots];
  }

  #hintsForGuard({ definition }: OutlineTransition): string[] {
    const { machine, hints, isExhaustive } = this.#explorer;
    if (hints.playouts) return ["playouts"];
    const source = sourceOf(definition.guard, machine);
    const own = /\bevent\b/.test(source) ? hintNameOf(definition) : [];
    const readsContext = /\bcontext\b/.test(source) || own.length === 0;
    const helpful = [...own, ...(readsContext ? this.hintsForContext(contextKeysIn(source)) : [])];
    return helpful.length > 0 || isExhaustive ? helpful : ["playouts"];
  }

  /** A throw is to blame unless the guard answered, and some other transition was chosen or none. */
  #ofThrow({ definition, trigger, guard }: OutlineTransition): Obstacle | undefined {
    const { source, eventType } = definition;
    const { throws, found } = this.#explorer;
    const wasAnswered = guard !== null && found.has(answerGoal(guard, false));
    const thrown = throws.find(
      ({ from, event }) =>
        eventType !== "" &&
        transitionsFor(source, event.type).includes(definition) &&
        activeNodes(from.after).includes(source) &&
        (!wasAnswered || askGuard(definition.guard!, from.after, event)),
    );
    if (!thrown) return undefined;
    const hints = [...hintNameOf(definition), ...this.hintsForContext()];
    return { obstacle: `${trigger} threw: ${thrown.message}`, hints };
  }

  #ofTransition(transition: OutlineTransition): Obstacle {
    const { found, isExhaustive } = this.#explorer;
    const { source, definition, guard, kind } = transition;
    if (definition.source.parent && !found.has(source)) return this.#waitsOn(source);
    const thrown = this.#ofThrow(transition);
    if (thrown) return thrown;
    const tried = isExhaustive
      ? "any position that could be found"
      : "the positions tried before the search stopped";
    if (readsAnotherActor(definition.guard, this.#explorer.machine)) {
      const advice = "Export the machine with a stand-in for the guard, made with `provide`.";
      return {
        obstacle: `Its guard [${guard}] reads another actor, and no actor is run. ${advice}`,
        hints: [],
      };
    }
    if (guard) {
      return {
        obstacle: `Its guard [${guard}] did not let it through in ${tried}.`,
        hints: this.#hintsForGuard(transition),
      };
    }
    if (kind === "stateDone") {
      return { obstacle: `${source} was never done.`, hints: this.hintsForContext() };
    }
    const rivals = this.#outline.transitions.filter(
      (other) =>
        other.guard &&
        [definition.eventType, ""].includes(other.definition.eventType) &&
        lineOf(other.definition.source).includes(definition.source),
    );
    const hints = rivals.flatMap((rival) => this.#hintsForGuard(rival));
    return {
      obstacle: `An earlier transition was taken in ${tried.replace("any", "every")}.`,
      hints,
    };
  }

  #waitsOn(goal: Goal): Obstacle {
    return { obstacle: `It waits on ${goal}.`, hints: this.of(goal)?.hints ?? [] };
  }

  #ofState(state: string): Obstacle {
    const { found } = this.#explorer;
    const { node } = this.#outline.states.find(({ id }) => id === state)!;
    const parent = this.#outline.states.find((each) => each.node === node.parent)?.id;
    if (parent && !found.has(parent)) return this.#waitsOn(parent);
    const ways = this.#outline.transitions.filter(
      ({ id, definition }) =>
        !found.has(id) &&
        !lineOf(definition.source).includes(node) &&
        definition.target?.some(
          (target) => lineOf(target).includes(node) || target === node.parent,
        ),
    );
    const way = ways.find(({ source }) => found.has(source)) ?? ways[0];
    return way ? this.#waitsOn(way.id) : { obstacle: "No transition to it was taken.", hints: [] };
  }

  #ofAnswer(goal: Goal): Obstacle | undefined {
    const { found } = this.#explorer;
    for (const passed of [true, false]) {
      const uses = this.#outline.transitions.filter(
        ({ guard }) => guard && answerGoal(guard, passed) === goal,
      );
      if (uses.length === 0) continue;
      const [first] = uses as [OutlineTransition];
      if (passed || !found.has(answerGoal(first.guard!, true))) return this.#waitsOn(first.id);
      return {
        obstacle: "The guard passed whenever it was asked.",
        hints: this.#hintsForGuard(first),
      };
    }
    return undefined;
  }

  #reasonFor(goal: Goal): Obstacle {
    const { starts, startFailure, found } = this.#explorer;
    if (found.has(goal)) {
      const cause = "so the machine uses chance or the time, or changes its context in place";
      return {
        obstacle: `The events that reached it did not do so a second time, ${cause}.`,
        hints: [],
      };
    }
    if (starts.length === 0) {
      return { obstacle: `The machine threw on starting: ${startFailure}`, hints: ["inputs"] };
    }
    const problem = this.#problems.find(
      ({ kind, state, transition }) => (kind === "unreachable" ? state : transition) === goal,
    );
    if (problem) return { obstacle: problem.message, hints: [] };
    const transition = this.#outline.transitions.find(({ id }) => id === goal);
    if (transition) return this.#ofTransition(transition);
    if (this.#outline.states.some(({ id }) => id === goal)) return this.#ofState(goal);
    return (
      this.#ofAnswer(goal) ?? {
        obstacle: "No position that was tried met it.",
        hints: ["playouts"],
      }
    );
  }

  /** Null while the goal's own reason is being worked out, as when two states wait on each other. */
  of(goal: Goal): Obstacle | null {
    if (!this.#reasons.has(goal)) {
      this.#reasons.set(goal, null);
      const { obstacle, hints } = this.#reasonFor(goal);
      this.#reasons.set(goal, { obstacle, hints: [...new Set(hints)].slice(0, MOST_HINTS) });
    }
    return this.#reasons.get(goal)!;
  }
}
