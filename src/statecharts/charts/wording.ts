import { isHidden } from "./arrows.ts";
import { countWords } from "./counts.ts";
import type { Diagram } from "./diagrams.ts";
import type { Chart, ChartState, ChartTransition } from "./model.ts";
import { spelledOut, titleOf, triggerInWords } from "./plain-words.ts";
import { type TextStyle, type Word, wordsOf } from "./text.ts";

/** What a diagram says of its states and transitions, in the code's names or in plain words. */
export class Wording {
  readonly #chart: Chart;
  readonly #diagram: Diagram;
  readonly #isPlain: boolean;

  constructor(chart: Chart, diagram: Diagram) {
    this.#chart = chart;
    this.#diagram = diagram;
    this.#isPlain = diagram.plainWords;
  }

  name(id: string, style: TextStyle): Word[] {
    const { name } = this.#chart.states.get(id)!;
    return wordsOf(this.#isPlain ? titleOf(name) : name, style);
  }

  /** A line each for what a state does on entry, on exit and while it is active. */
  activities(state: ChartState): Word[][] {
    if (this.#isPlain && state.description) return [];
    const headings = { entry: "On entry:", exit: "On exit:", invoke: "Runs:" };
    return (["entry", "exit", "invoke"] as const)
      .filter((moment) => state[moment].length > 0)
      .map((moment) => [
        ...wordsOf(this.#isPlain ? headings[moment] : moment, "aside"),
        ...this.#actions(state[moment]),
      ]);
  }

  trigger(transition: ChartTransition): Word[] {
    const text = this.#isPlain ? triggerInWords(transition) : transition.trigger;
    return wordsOf(text, transition.kind === "always" ? "aside" : "event");
  }

  /** The event, unless there is none, and the guard. */
  condition(transition: ChartTransition): Word[] {
    const trigger = transition.kind === "always" ? [] : this.trigger(transition);
    return [...trigger, ...this.#guard(transition)];
  }

  /** The label of a whole arrow. */
  arrow(transition: ChartTransition): Word[] {
    return [...this.#rank(transition), ...this.condition(transition), ...this.#effect(transition)];
  }

  /** The label of one way out of a fork, which has already named the event. */
  branch(transition: ChartTransition): Word[] {
    return [...this.#rank(transition), ...this.#guard(transition), ...this.#effect(transition)];
  }

  /** A transition that has no arrow, and is written inside its state. */
  row(transition: ChartTransition): Word[] {
    const { targets, actions } = transition;
    const condition = this.condition(transition);
    return [
      ...this.#rank(transition),
      ...(condition.length > 0 ? condition : this.trigger(transition)),
      ...this.#effect(transition, actions),
      ...targets.flatMap((id) => [...wordsOf("→", "aside"), ...this.name(id, "aside")]),
      ...this.count(transition),
    ];
  }

  count(transition: ChartTransition): Word[] {
    return countWords(transition, this.#diagram.counts);
  }

  /** The transitions on show for the same state and event, in the order that they are tried. */
  #rivals({ source, eventType }: ChartTransition): ChartTransition[] {
    const { transitions } = this.#chart.states.get(source)!;
    return transitions.filter(
      (rival) => rival.eventType === eventType && !isHidden(this.#chart, this.#diagram, rival),
    );
  }

  /** The order of an "if" and an "else" goes without saying. */
  #rank(transition: ChartTransition): Word[] {
    const rivals = this.#rivals(transition);
    const isObvious = rivals.slice(1).every(({ guard }) => guard === null) && rivals.length < 3;
    return isObvious ? [] : wordsOf(`${rivals.indexOf(transition) + 1}.`, "aside");
  }

  #guard(transition: ChartTransition): Word[] {
    const { guard, guardDescription } = transition;
    if (guard !== null) {
      return wordsOf(this.#isPlain ? `if ${guardDescription}` : `[${guard}]`, "guard");
    }
    const isLastResort = this.#rivals(transition).indexOf(transition) > 0;
    return isLastResort ? wordsOf(this.#isPlain ? "otherwise" : "[else]", "guard") : [];
  }

  /** In plain words, a description takes the place of an arrow's actions. */
  #effect(transition: ChartTransition, actions = this.#isPlain ? [] : transition.actions): Word[] {
    const { refusal, description } = transition;
    if (refusal) {
      const text = this.#isPlain ? `refused: ${spelledOut(refusal)}` : `refuse: ${refusal}`;
      return [...wordsOf(text, "refusal"), ...wordsOf(description, "aside")];
    }
    if (this.#isPlain) return wordsOf(description || actions.map(spelledOut).join(", "), "action");
    return [...this.#actions(actions), ...wordsOf(description, "aside")];
  }

  #actions(names: readonly string[]): Word[] {
    if (this.#isPlain) return wordsOf(names.map(spelledOut).join(", "), "action");
    return names.flatMap((name) => wordsOf(`/\u00a0${name}`, "action"));
  }
}
