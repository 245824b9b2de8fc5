import { boxFor, type Diagram } from "./diagrams.ts";
import type { Chart, ChartState, ChartTransition } from "./model.ts";
import { type Paragraph, paragraph, type Word, wordsOf } from "./text.ts";
import { activityWords, conditionWords, transitionWords } from "./wording.ts";

/** A paragraph in a box or a label. One that words a transition can be lit and chosen. */
export interface Row extends Paragraph {
  readonly transition?: ChartTransition;
}

export interface Box {
  readonly id: string;
  /**
   * A frame holds other boxes. A signpost stands for a state outside the diagram, and `within`
   * for any state of its frame.
   */
  readonly shape: "state" | "frame" | "collapsed" | "signpost" | "within" | "initial";
  readonly state: ChartState;
  readonly rows: readonly Row[];
  readonly children: readonly Box[];
}

/** One arrow, for every transition from one box to another. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly rows: readonly Row[];
}

/** What a diagram holds and how big its text is, before anything has a place. */
export interface Sketch {
  readonly boxes: readonly Box[];
  readonly links: readonly Link[];
}

const WIDTH = { state: 200, row: 250, frame: 340, label: 170 };

interface Arrow {
  readonly transition: ChartTransition;
  readonly from: string;
  readonly to: string;
  /** A box that one end needs, and the frame that it stands in. */
  readonly signpost?: Box;
  readonly within?: string | null;
}

/** Each box has signposts of its own, which keeps their arrows short. */
const signpostFor = (
  side: "from" | "to" | "within",
  state: ChartState,
  beside: ChartState,
): Box => ({
  id: `${side} ${state.id} beside ${beside.id}`,
  shape: side === "within" ? side : "signpost",
  state,
  rows: [paragraph([...wordsOf(side, "aside"), ...wordsOf(state.name, "event")], Infinity)],
  children: [],
});

/** The arrow for one of a transition's targets, if the diagram draws it as an arrow. */
function arrowFor(
  chart: Chart,
  diagram: Diagram,
  transition: ChartTransition,
  target: string,
): Arrow[] {
  const from = boxFor(chart, diagram, transition.source);
  let to = boxFor(chart, diagram, target);
  if (!from) {
    // The initial mark already shows where an arrow to the whole diagram leads.
    if (!to || to.id === diagram.root) return [];
    const signpost = signpostFor("from", chart.states.get(transition.source)!, to);
    return [{ transition, from: signpost.id, to: to.id, signpost, within: diagram.root }];
  }
  if (!to) {
    const signpost = signpostFor("to", chart.states.get(target)!, from);
    const within = from.id === diagram.root ? null : diagram.root;
    return [{ transition, from: from.id, to: signpost.id, signpost, within }];
  }
  const holds = (outer: ChartState, inner: ChartState): boolean =>
    chart.lineage.get(inner.id)!.includes(outer);
  while (to !== from && to.initial && holds(to, from)) to = chart.states.get(to.initial)!;
  if (holds(to, from)) return [];
  if (!holds(from, to)) return [{ transition, from: from.id, to: to.id }];
  const signpost = signpostFor("within", from, to);
  return [{ transition, from: signpost.id, to: to.id, signpost, within: from.id }];
}

function innerRow(chart: Chart, transition: ChartTransition, width: number): Row {
  const targets = transition.targets.map((id) => ({
    text: `→ ${chart.states.get(id)!.name}`,
    style: "aside" as const,
  }));
  return { ...paragraph([...transitionWords(transition), ...targets], width), transition };
}

/** Where its own state is out of sight, a transition is cut down to what tells it from the rest. */
function labelRow(
  chart: Chart,
  { transition, from, within }: Arrow,
  bundle: readonly Arrow[],
): Row {
  const { source, eventType, guard } = transition;
  if (from === source || within === source)
    return { ...paragraph(transitionWords(transition), WIDTH.label), transition };
  const via: Word = { text: `via ${chart.states.get(source)!.name}`, style: "aside" };
  const twins = bundle.filter(
    (other) => other.transition.eventType === eventType && other.transition.guard === guard,
  );
  const condition = eventType || guard ? conditionWords(transition) : [];
  const words = condition.length > 0 && twins.length === 1 ? condition : [...condition, via];
  return { ...paragraph(words, WIDTH.label), transition };
}

const linksOf = (chart: Chart, arrows: readonly Arrow[]): Link[] =>
  arrows.flatMap((arrow) => {
    const { from, to } = arrow;
    const bundle = arrows.filter((other) => other.from === from && other.to === to);
    if (arrow !== bundle[0]) return [];
    return [{ from, to, rows: bundle.map((each) => labelRow(chart, each, bundle)) }];
  });

export function sketchOf(chart: Chart, diagram: Diagram): Sketch {
  const arrows = [...chart.transitions.values()].flatMap((transition) =>
    transition.targets.flatMap((target) => arrowFor(chart, diagram, transition, target)),
  );
  const drawnAsArrows = new Set(arrows.map(({ transition }) => transition));
  const entrances: Link[] = [];

  function signpostsIn(frame: string | null): Box[] {
    const boxes = arrows.flatMap(({ signpost, within }) => (within === frame ? signpost! : []));
    return [...new Map(boxes.map((box) => [box.id, box])).values()];
  }

  function boxOf(state: ChartState): Box {
    const isCollapsed = diagram.collapsed.includes(state.id);
    const isFrame = state.states.length > 0 && !isCollapsed;
    const rowWidth = isFrame ? WIDTH.frame : WIDTH.row;
    const inner = [
      ...activityWords(state).map((words) => paragraph(words, rowWidth)),
      ...state.transitions
        .filter((transition) => !drawnAsArrows.has(transition))
        .map((transition) => innerRow(chart, transition, rowWidth)),
    ];
    const proseWidth = Math.max(isFrame ? WIDTH.frame : WIDTH.state, ...inner.map((r) => r.width));
    const rows = [
      paragraph([{ text: state.name, style: "title" }], proseWidth),
      paragraph(wordsOf(state.description, "prose"), proseWidth),
      ...inner,
    ];
    const box = { id: state.id, state, rows };
    if (!isFrame) return { ...box, shape: isCollapsed ? "collapsed" : "state", children: [] };

    const children = [...state.states.map(boxOf), ...signpostsIn(state.id)];
    if (state.initial) {
      const id = `initial ${state.id}`;
      entrances.push({ from: id, to: state.initial, rows: [] });
      children.unshift({ id, shape: "initial", state, rows: [], children: [] });
    }
    return { ...box, shape: "frame", children };
  }

  const boxes = [boxOf(chart.states.get(diagram.root)!), ...signpostsIn(null)];
  return { boxes, links: [...entrances, ...linksOf(chart, arrows)] };
}

export const allBoxes = (boxes: readonly Box[]): Box[] =>
  boxes.flatMap((box) => [box, ...allBoxes(box.children)]);
