import { useState } from "react";
import { type Diagram, homeOf } from "../../charts/diagrams.ts";
import type { TraceStep } from "../history/log.ts";
import type { Subject } from "../history/timeline.ts";
import { leavesAt } from "../history/wording.ts";

export interface DiagramChoice {
  readonly diagram: Diagram;
  /** The diagram that the machine is in. */
  readonly home: Diagram;
  readonly isFollowing: boolean;
  readonly select: (title: string) => void;
  readonly toggleFollowing: () => void;
}

/** A diagram that a trace only touches on its way is not turned to: a signpost lights instead. */
function homeAlong(
  { chart, diagrams }: Subject,
  trace: readonly TraceStep[],
  step: number,
): Diagram {
  const homes = trace.map((taken) => homeOf(chart, diagrams, leavesAt(chart, taken)[0]!.id));
  const isStay = (home: Diagram, index: number): boolean =>
    index === homes.length - 1 || home === homes[index + 1] || home === homes[index - 1];
  const source = chart.transitions.get(trace[0]!.transitions[0] ?? "")?.source;
  const origin = source === undefined ? homes.at(-1)! : homeOf(chart, diagrams, source);
  return homes.findLast((home, index) => index <= step && isStay(home, index)) ?? origin;
}

/** Editing a machine under a development server reloads the page, which should come back to the same tab. */
const PINNED_KEY = "gander:diagram";
const pinnedBefore = (): { title: string | null; isFollowing: boolean } | null =>
  import.meta.hot ? JSON.parse(sessionStorage.getItem(PINNED_KEY) ?? "null") : null;

export function useDiagram(
  subject: Subject,
  trace: readonly TraceStep[],
  step: number,
): DiagramChoice {
  const [pinned, setPinned] = useState(() => pinnedBefore() ?? { title: null, isFollowing: true });
  const home = homeAlong(subject, trace, step);
  const chosen = subject.diagrams.find(({ title }) => title === pinned.title);
  const diagram = chosen ?? home;
  const isFollowing = pinned.isFollowing || !chosen;

  function pin(title: string | null, isFollowing: boolean): void {
    setPinned({ title, isFollowing });
    if (import.meta.hot) sessionStorage.setItem(PINNED_KEY, JSON.stringify({ title, isFollowing }));
  }

  /** The machine can be followed within a diagram of the whole of it, or in the one that it is in. */
  function select(title: string): void {
    const isWhole = subject.diagrams.some(
      (d) => d.title === title && d.root === subject.chart.root.id,
    );
    if (!isWhole && title === home.title) pin(null, true);
    else pin(title, isWhole);
  }

  return {
    diagram,
    home,
    isFollowing,
    select,
    toggleFollowing: () => pin(isFollowing ? diagram.title : null, !isFollowing),
  };
}
