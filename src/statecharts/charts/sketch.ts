import { group, groups } from "d3-array";
import { arrowsOf, isChoice, isHidden, type Waypoint } from "./arrows.ts";
import { type Diagram, refusalsOf } from "./diagrams.ts";
import { type Link, linksOf } from "./links.ts";
import type { Chart, ChartState, ChartTransition } from "./model.ts";
import { type Paragraph, paragraph, type TextStyle, type Word, wordsOf } from "./text.ts";
import { type Row, Wording } from "./wording.ts";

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
  /** The transitions that pass through a waypoint. */
  readonly transitions?: readonly ChartTransition[];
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

function waypointBox(
  say: Wording,
  { id, kind, state, frame }: Waypoint,
  transitions: readonly ChartTransition[],
): Box {
  const pointer = (word: string, style: TextStyle): Word[] => [
    ...wordsOf(word, "aside"),
    ...say.name(state.id, style),
  ];
  const words =
    kind === "fork"
      ? [...say.trigger(transitions[0]!), ...(frame === state.id ? pointer("within", "aside") : [])]
      : pointer(kind, "event");
  const rows = [paragraph(words, Infinity)];
  return { id, shape: kind, state, rows, badges: [], children: [], transitions };
}

export function sketchOf(
  chart: Chart,
  diagram: Diagram,
  { wrapping = WRAPPINGS[0]!, keepsArrowsShort = false } = {},
): Sketch {
  const say = new Wording(chart, diagram);
  const arrows = arrowsOf(chart, diagram, keepsArrowsShort);
  const drawnAsArrows = new Set(arrows.map(({ transition }) => transition));
  const visits = arrows.flatMap(({ transition, waypoints }) =>
    waypoints.map((waypoint) => ({ ...waypoint, transition })),
  );
  const visitsByFrame = group(visits, ({ frame }) => frame);
  const waypointsIn = (frame: string | null): Box[] =>
    groups(visitsByFrame.get(frame) ?? [], ({ id }) => id).map(([, same]) =>
      waypointBox(
        say,
        same[0]!,
        same.map(({ transition }) => transition),
      ),
    );

  function rowsOf(state: ChartState): Row[] {
    const isRoot = state.id === diagram.root && state.states.length > 0;
    const limit = isRoot ? ROOT_WIDTH : wrapping.box;
    const title = say.name(state.id, "title");
    const description = wordsOf(state.description, "prose");
    const runsOn = (isRoot || wrapping.runsOn) && description.length > 0;
    const heading = runsOn
      ? [[...title, ...wordsOf("·", "prose"), ...description]]
      : [title, description];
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
    if (parent && diagram.folded.includes(state.id)) {
      return { ...box, shape: "folded", children: [] };
    }
    const children = [
      ...state.states.map((child) => boxOf(child, state)),
      ...waypointsIn(state.id),
    ];
    return { ...box, shape: parent?.type === "parallel" ? "region" : "frame", children };
  }

  const boxes = [boxOf(chart.states.get(diagram.root)!), ...waypointsIn(null)];
  return { boxes, links: linksOf(arrows, diagram, say, wrapping.label) };
}

export const allBoxes = (boxes: readonly Box[]): Box[] =>
  boxes.flatMap((box) => [box, ...allBoxes(box.children)]);

export const isFrame = ({ children }: Box): boolean => children.length > 0;

export const isWaypoint = ({ shape }: Box): boolean =>
  ["from", "to", "within", "fork"].includes(shape);
