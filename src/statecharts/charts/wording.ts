import { isHidden } from "./arrows.ts";
import { countWords } from "./counts.ts";
import type { Diagram } from "./diagrams.ts";
import type { Chart, ChartState, ChartTransition } from "./model.ts";
import { spelledOut, titleOf, triggerInWords } from "./plain-words.ts";
import { type Paragraph, plainText, type TextStyle, type Word, wordsOf } from "./text.ts";

/** A paragraph in a box or a label. One that words a transition can be lit and chosen. */
export interface Row extends Paragraph {
  readonly transition?: ChartTransition;
}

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
    if (state.defaultTarget) return [wordsOf(`by default →\u00a0${state.defaultTarget}`, "aside")];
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
    return this.#sentence(transition, this.condition(transition));
  }

  /** The label of one way out of a fork, which has already named the event. */
  branch(transition: ChartTransition): Word[] {
    return this.#sentence(transition, this.#guard(transition));
  }

  /** A transition that has no arrow, and is written inside its state. */
  row(transition: ChartTransition): Word[] {
    const { targets, actions } = transition;
    const condition = this.condition(transition);
    return [
      ...this.#sentence(
        transition,
        condition.length > 0 ? condition : this.trigger(transition),
        actions,
      ),
      ...targets.flatMap((id) => wordsOf(`→\u00a0${plainText(this.name(id, "aside"))}`, "aside")),
      ...this.count(transition),
    ];
  }

  count(transition: ChartTransition): Word[] {
    return countWords(transition, this.#diagram.counts);
  }

  /** In plain words an arrow's actions are left out: its target says what follows. */
  #sentence(
    transition: ChartTransition,
    condition: Word[],
    actions = this.#isPlain ? [] : transition.actions,
  ): Word[] {
    const effect = this.#effect(transition, actions);
    const colonAt = this.#isPlain && effect.length > 0 ? condition.length - 1 : -1;
    return [
      ...this.#rank(transition),
      ...condition.map((word, index) =>
        index === colonAt ? { ...word, text: `${word.text}:` } : word,
      ),
      ...effect,
    ];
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

  #effect({ refusal, description }: ChartTransition, actions: readonly string[]): Word[] {
    if (refusal) {
      const text = this.#isPlain ? `refused (${spelledOut(refusal)})` : `refuse: ${refusal}`;
      return [...wordsOf(text, "refusal"), ...wordsOf(description, "aside")];
    }
    const isDescribed = description !== "" && (this.#isPlain || actions.length === 0);
    return isDescribed ? wordsOf(description, "action") : this.#actions(actions);
  }

  #actions(names: readonly string[]): Word[] {
    if (this.#isPlain) return wordsOf(names.map(spelledOut).join(", "), "action");
    return names.flatMap((name) => wordsOf(`/\u00a0${name}`, "action"));
  }
}
