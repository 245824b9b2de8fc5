import { group, groups } from "d3-array";
import { type Arrow, arrowsOf, isChoice, isHidden, type Waypoint } from "./arrows.ts";
import { timesTaken } from "./counts.ts";
import { type Diagram, refusalsOf } from "./diagrams.ts";
import type { Chart, ChartState, ChartTransition } from "./model.ts";
import { type Paragraph, paragraph, stacked, type Word, wordsOf } from "./text.ts";
import { Wording } from "./wording.ts";

/** A paragraph in a box or a label. One that words a transition can be lit and chosen. */
export interface Row extends Paragraph {
  readonly transition?: ChartTransition;
}

/** A small mark beside a box's title. */
export interface Badge extends Paragraph {
  readonly toggle?: { readonly id: string; readonly label: string };
  /** The transitions that are folded into it. */
  readonly hidden: readonly ChartTransition[];
}

export interface Box {
  readonly id: string;
  /** A frame holds other boxes, and a region is a frame in a parallel state. */
  readonly shape: "state" | "choice" | "frame" | "region" | "folded" | Waypoint["kind"];
  readonly state: ChartState;
  readonly rows: readonly Row[];
  readonly badges: readonly Badge[];
  readonly isInitial?: boolean;
  readonly children: readonly Box[];
  /** A fork's transitions. */
  readonly branches?: readonly ChartTransition[];
}

/** One line from box to box. Transitions share one, unless they are branches of a choice. */
export interface Link {
  readonly from: string;
  readonly to: string;
  /** A trunk leads from a state to its fork. */
  readonly role: "arrow" | "trunk" | "branch";
  readonly transitions: readonly ChartTransition[];
  /** Its label; empty for a lone transition of which there is nothing to say. */
  readonly rows: readonly Row[];
  /** For each variant that was counted, how often its transitions were taken. */
  readonly times: readonly number[];
}

/** What a diagram holds and how big its text is, before anything has a place. */
export interface Sketch {
  readonly boxes: readonly Box[];
  readonly links: readonly Link[];
}

/** The widths at which text wraps. In wide boxes a description runs on from the title. */
export interface Wrapping {
  readonly box: number;
  readonly label: number;
  readonly runsOn: boolean;
}

export const WRAPPINGS: readonly Wrapping[] = [
  { box: 210, label: 180, runsOn: false },
  { box: 430, label: 290, runsOn: true },
  { box: 290, label: 200, runsOn: true },
  { box: 200, label: 140, runsOn: true },
  { box: 150, label: 105, runsOn: false },
  { box: 115, label: 70, runsOn: false },
];

const ROOT_WIDTH = 520;

const badge = (words: Word[], toggle?: Badge["toggle"], hidden: Badge["hidden"] = []): Badge => ({
  ...paragraph(words, Infinity),
  toggle,
  hidden,
});

function badgesOf({ root, folded }: Diagram, state: ChartState): Badge[] {
  const badges: Badge[] = [];
  const refusals = state.transitions.filter(({ refusal }) => refusal);
  if (refusals.length > 0) {
    const id = refusalsOf(state);
    const isFolded = folded.includes(id);
    const count = `${refusals.length} refusal${refusals.length === 1 ? "" : "s"}`;
    const toggle = { id, label: `${isFolded ? "Show" : "Hide"} ${count} of ${state.id}` };
    badges.push(badge(wordsOf(count, "refusals"), toggle, isFolded ? refusals : []));
  }
  if (state.history) badges.push(badge(wordsOf(state.history === "deep" ? "H*" : "H", "event")));
  if (state.type === "parallel") badges.push(badge(wordsOf("parallel", "mark")));
  if (state.states.length > 0 && state.id !== root) {
    const [sign, verb] = folded.includes(state.id) ? ["+", "Expand"] : ["–", "Collapse"];
    badges.push(badge(wordsOf(sign, "event"), { id: state.id, label: `${verb} ${state.id}` }));
  }
  return badges;
}

function waypointBox(say: Wording, { id, kind, state, frame, branches }: Waypoint): Box {
  const pointer = (word: string): Word[] => [
    ...wordsOf(word, "aside"),
    ...say.name(state.id, "event"),
  ];
  const words = branches ? say.trigger(branches[0]!) : pointer(kind);
  if (branches && frame === state.id)
    words.push(...wordsOf("within", "aside"), ...say.name(state.id, "aside"));
  const rows = [paragraph(words, Infinity)];
  return { id, shape: kind, state, rows, badges: [], children: [], branches };
}

/** Where its own state is out of sight, a transition is cut down to what tells it from the rest. */
function labelWords(say: Wording, arrow: Arrow, bundle: readonly Arrow[]): Word[] {
  const { transition, from, isBranch, waypoints } = arrow;
  const { source, eventType, guard } = transition;
  if (isBranch) return say.branch(transition);
  if (from === source || waypoints[0]?.kind === "within") return say.arrow(transition);
  const twins = bundle.filter(
    (other) => other.transition.eventType === eventType && other.transition.guard === guard,
  );
  const condition = eventType || guard ? say.condition(transition) : [];
  if (twins.length === 1 && (condition.length > 0 || bundle.length === 1)) return condition;
  return [...condition, ...wordsOf("via", "aside"), ...say.name(source, "aside")];
}

export function sketchOf(
  chart: Chart,
  diagram: Diagram,
  { wrapping = WRAPPINGS[0]!, keepsArrowsShort = false } = {},
): Sketch {
  const say = new Wording(chart, diagram);
  const arrows = arrowsOf(chart, diagram, keepsArrowsShort);
  const drawnAsArrows = new Set(arrows.map(({ transition }) => transition));
  const waypoints = [...new Map(arrows.flatMap((a) => a.waypoints).map((w) => [w.id, w])).values()];
  const waypointsByFrame = group(waypoints, ({ frame }) => frame);
  const waypointsIn = (frame: string | null): Box[] =>
    waypointsByFrame.get(frame)?.map((waypoint) => waypointBox(say, waypoint)) ?? [];
  const links: Link[] = [];

  function link(
    from: string,
    to: string,
    role: Link["role"],
    transitions: Link["transitions"],
    rows: Row[] = [],
  ): void {
    const counted = transitions.map((transition) => timesTaken(transition, diagram.counts));
    const times = (counted[0] ?? []).map((_, i) =>
      counted.reduce((sum, each) => sum + (each[i] ?? 0), 0),
    );
    links.push({ from, to, role, transitions, rows, times });
  }

  function rowsOf(state: ChartState): Row[] {
    const isRoot = state.id === diagram.root && state.states.length > 0;
    const limit = isRoot ? ROOT_WIDTH : wrapping.box;
    const title = say.name(state.id, "title");
    const description = wordsOf(state.description, "prose");
    const heading = isRoot || wrapping.runsOn ? [[...title, ...description]] : [title, description];
    return [
      ...[...heading, ...say.activities(state)].map((words) => paragraph(words, limit)),
      ...state.transitions
        .filter((each) => !drawnAsArrows.has(each) && !isHidden(chart, diagram, each))
        .map((transition) => ({ ...paragraph(say.row(transition), limit), transition })),
    ].filter(({ lines }, index) => index === 0 || lines.length > 0);
  }

  function boxOf(state: ChartState, parent?: ChartState): Box {
    const isInitial = parent?.initial === state.id;
    const box = {
      id: state.id,
      state,
      isInitial,
      rows: rowsOf(state),
      badges: badgesOf(diagram, state),
    };
    if (state.states.length === 0) {
      return { ...box, shape: isChoice(state) ? "choice" : "state", children: [] };
    }
    if (parent && diagram.folded.includes(state.id))
      return { ...box, shape: "folded", children: [] };

    const children = [
      ...state.states.map((child) => boxOf(child, state)),
      ...waypointsIn(state.id),
    ];
    return { ...box, shape: parent?.type === "parallel" ? "region" : "frame", children };
  }

  const boxes = [boxOf(chart.states.get(diagram.root)!), ...waypointsIn(null)];
  for (const { id, state, frame, branches } of waypoints) {
    if (branches && frame !== state.id) link(state.id, id, "trunk", branches);
  }
  const lineOf = ({ from, to, isBranch, transition }: Arrow): string =>
    [from, to, isBranch && transition.id].join("\n");
  for (const [, bundle] of groups(arrows, lineOf)) {
    const rows = bundle.map((arrow) => {
      const { transition } = arrow;
      const parts = [labelWords(say, arrow, bundle), say.count(transition)];
      if (bundle.length > 1 && parts[0]!.length === 0) parts[0] = say.trigger(transition);
      return { ...stacked(parts, wrapping.label), transition };
    });
    const { from, to, isBranch } = bundle[0]!;
    const transitions = rows.map(({ transition }) => transition);
    link(
      from,
      to,
      isBranch ? "branch" : "arrow",
      transitions,
      rows.filter(({ height }) => height > 0),
    );
  }
  return { boxes, links };
}

export const allBoxes = (boxes: readonly Box[]): Box[] =>
  boxes.flatMap((box) => [box, ...allBoxes(box.children)]);

export const isFrame = ({ children }: Box): boolean => children.length > 0;

export const isWaypoint = ({ shape }: Box): boolean =>
  ["from", "to", "within", "fork"].includes(shape);
