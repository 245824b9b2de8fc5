import { group, groups } from "d3-array";
import { boxFor, type Diagram, refusalsOf } from "./diagrams.ts";
import { depthsOf } from "./flow.ts";
import type { Chart, ChartState, ChartTransition } from "./model.ts";

/** A small box that an arrow needs at one end, and that is not a state's own. */
export interface Waypoint {
  readonly id: string;
  /**
   * `from` and `to` are signposts to a state outside the diagram, or far off in it.
   * `within` stands for any state of its frame. A fork is where one event's transitions part.
   */
  readonly kind: "from" | "to" | "within" | "fork";
  readonly state: ChartState;
  /** The id of the frame that it stands in, or null for the page. */
  readonly frame: string | null;
}

/** One transition on its way to one of its targets. Each end is the id of a state or a waypoint. */
export interface Arrow {
  readonly transition: ChartTransition;
  readonly from: string;
  readonly to: string;
  /** Whether it is one way out of a choice, and so has a line to itself. */
  readonly isBranch: boolean;
  readonly waypoints: readonly Waypoint[];
}

export const isHidden = (chart: Chart, { folded }: Diagram, transition: ChartTransition): boolean =>
  transition.refusal !== null && folded.includes(refusalsOf(chart.states.get(transition.source)!));

/** A state that the machine leaves at once, by one of several ways, is itself the fork. */
export const isChoice = ({ states, transitions }: ChartState): boolean =>
  states.length === 0 &&
  transitions.every(({ kind }) => kind === "always") &&
  transitions.filter(({ targets }) => targets.length > 0).length > 1;

const holds = (chart: Chart, outer: ChartState, inner: ChartState): boolean =>
  chart.lineage.get(inner.id)!.includes(outer);

const frameAround = (chart: Chart, { root }: Diagram, { id }: ChartState): string | null =>
  id === root ? null : chart.lineage.get(id)!.at(-2)!.id;

/** Each box has waypoints of its own, which keeps their arrows short. */
const waypoint = (
  kind: Waypoint["kind"],
  state: ChartState,
  beside: ChartState,
  frame: string | null,
): Waypoint => ({ id: `${kind} ${state.id} beside ${beside.id}`, kind, state, frame });

/** The arrow for one of a transition's targets. One that stays in its box has none. */
function arrowFor(
  chart: Chart,
  diagram: Diagram,
  transition: ChartTransition,
  target: string,
): Arrow[] {
  const arrow = (start: Waypoint | ChartState, end: Waypoint | ChartState): Arrow[] => {
    const waypoints = [start, end].filter((each) => "kind" in each);
    return [{ transition, from: start.id, to: end.id, isBranch: false, waypoints }];
  };
  const from = boxFor(chart, diagram, transition.source);
  let to = boxFor(chart, diagram, target);
  if (!from) {
    // The initial mark already shows where an arrow to the whole diagram leads.
    if (!to || to.id === diagram.root) return [];
    return arrow(waypoint("from", chart.states.get(transition.source)!, to, diagram.root), to);
  }
  if (!to) {
    const frame = from.id === diagram.root ? null : diagram.root;
    return arrow(from, waypoint("to", chart.states.get(target)!, from, frame));
  }
  while (to !== from && to.initial && holds(chart, to, from)) to = chart.states.get(to.initial)!;
  if (holds(chart, to, from)) return [];
  return arrow(holds(chart, from, to) ? waypoint("within", from, to, from.id) : from, to);
}

/** Makes the arrows of one state's transitions for one event into the branches of a fork. */
function forked(chart: Chart, diagram: Diagram, arrows: readonly Arrow[]): readonly Arrow[] {
  const branches = [...new Set(arrows.map(({ transition }) => transition))];
  const state = chart.states.get(branches[0]!.source)!;
  if (branches.length < 2 || boxFor(chart, diagram, state.id) !== state) return arrows;
  if (isChoice(state)) return arrows.map((arrow) => ({ ...arrow, isBranch: true }));
  const leadsInwards = arrows.some(({ from }) => from !== state.id);
  const fork: Waypoint = {
    id: `fork ${branches[0]!.id}`,
    kind: "fork",
    state,
    frame: leadsInwards ? state.id : frameAround(chart, diagram, state),
  };
  return arrows.map((arrow) => ({
    ...arrow,
    from: fork.id,
    isBranch: true,
    waypoints: [fork, ...arrow.waypoints.filter(({ kind }) => kind !== "within")],
  }));
}

/** The most rows of states that an arrow passes in a large diagram. */
const LONGEST_ARROW = 6;

/** Ends each long arrow at a signpost. No eye could follow hundreds, and they are slow to lay out. */
function shortened(chart: Chart, diagram: Diagram, arrows: readonly Arrow[]): Arrow[] {
  const leaving = group(arrows, ({ from }) => from);
  const depths = depthsOf([...chart.states.keys()], (id) => {
    const onward = leaving.get(id)?.map(({ to }) => to) ?? [];
    const initial = chart.states.get(id)?.initial;
    return initial ? [initial, ...onward] : onward;
  });
  return arrows.map((arrow) => {
    const { from, to, waypoints } = arrow;
    const length = Math.abs(depths.get(from)! - depths.get(to)!);
    if (waypoints.length > 0 || length <= LONGEST_ARROW) return arrow;
    const source = chart.states.get(from)!;
    const frame = frameAround(chart, diagram, source);
    const signpost = waypoint("to", chart.states.get(to)!, source, frame);
    return { ...arrow, to: signpost.id, waypoints: [signpost] };
  });
}

export function arrowsOf(chart: Chart, diagram: Diagram, keepsShort: boolean): Arrow[] {
  const arrows = [...chart.transitions.values()]
    .filter((transition) => !isHidden(chart, diagram, transition))
    .flatMap((transition) =>
      transition.targets.flatMap((target) => arrowFor(chart, diagram, transition, target)),
    );
  return groups(
    keepsShort ? shortened(chart, diagram, arrows) : arrows,
    ({ transition }) => `${transition.source}\n${transition.eventType}`,
  ).flatMap(([, rivals]) => forked(chart, diagram, rivals));
}
