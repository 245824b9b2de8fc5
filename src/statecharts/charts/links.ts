import { groups, sum, transpose } from "d3-array";
import type { Arrow } from "./arrows.ts";
import { timesTaken } from "./counts.ts";
import type { Diagram } from "./diagrams.ts";
import type { ChartTransition } from "./model.ts";
import { stacked, type Word, wordsOf } from "./text.ts";
import type { Row, Wording } from "./wording.ts";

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

/** Where its own state is out of sight, a transition is cut down to what tells it from the rest. */
function labelWords(say: Wording, arrow: Arrow, bundle: readonly Arrow[]): Word[] {
  const { transition, from, isBranch, waypoints } = arrow;
  const { source, eventType, guard } = transition;
  if (isBranch) return say.branch(transition);
  if (from === source || waypoints[0]?.kind === "within") {
    const words = say.arrow(transition);
    return words.length > 0 || bundle.length === 1 ? words : say.trigger(transition);
  }
  const twins = bundle.filter(
    (other) => other.transition.eventType === eventType && other.transition.guard === guard,
  );
  const condition = eventType || guard ? say.condition(transition) : [];
  if (twins.length === 1 && (condition.length > 0 || bundle.length === 1)) return condition;
  return [...condition, ...wordsOf("via", "aside"), ...say.name(source, "aside")];
}

function trunksOf(arrows: readonly Arrow[]): Omit<Link, "times">[] {
  const forks = arrows.filter(({ isBranch }) => isBranch);
  return groups(forks, ({ from }) => from).flatMap(([to, branches]) => {
    const fork = branches[0]!.waypoints.find(({ id }) => id === to);
    // A fork inside its own state stands for any state there, and no line leads to it.
    if (!fork || fork.frame === fork.state.id) return [];
    const transitions = [...new Set(branches.map(({ transition }) => transition))];
    return { from: fork.state.id, to, role: "trunk", transitions, rows: [] };
  });
}

export function linksOf(
  arrows: readonly Arrow[],
  { counts = [] }: Diagram,
  say: Wording,
  labelWidth: number,
): Link[] {
  const lineOf = ({ from, to, isBranch, transition }: Arrow): string =>
    [from, to, isBranch && transition.id].join("\n");
  const lines = groups(arrows, lineOf).map(([, bundle]): Omit<Link, "times"> => {
    const { from, to, isBranch } = bundle[0]!;
    const rows = bundle.map((arrow) => ({
      ...stacked([labelWords(say, arrow, bundle), say.count(arrow.transition)], labelWidth),
      transition: arrow.transition,
    }));
    return {
      from,
      to,
      role: isBranch ? "branch" : "arrow",
      transitions: rows.map(({ transition }) => transition),
      rows: rows.filter(({ height }) => height > 0),
    };
  });
  return [...trunksOf(arrows), ...lines].map((link) => {
    const counted = link.transitions
      .map((transition) => timesTaken(transition, counts))
      .filter((times) => times.length > 0);
    return { ...link, times: transpose<number>(counted).map((times) => sum(times)) };
  });
}
