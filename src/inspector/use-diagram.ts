import { useState } from "react";
import { adjusted, type Diagram, homeOf } from "../statecharts/charts/diagrams.ts";
import type { TraceStep } from "./log.ts";
import type { Subject } from "./subject.ts";
import { leafOf } from "./wording.ts";

export interface DiagramChoice {
  /** With whatever has been folded or unfolded in it. */
  readonly diagram: Diagram;
  /** The diagram that the machine is in. */
  readonly home: Diagram;
  readonly isFollowing: boolean;
  readonly select: (title: string) => void;
  readonly toggleFollowing: () => void;
  readonly toggleFold: (state: string) => void;
}

/** A diagram that a trace only touches on its way is not turned to: a signpost lights instead. */
function homeAlong(
  { chart, diagrams }: Subject,
  trace: readonly TraceStep[],
  step: number,
): Diagram {
  const homes = trace.map((taken) => homeOf(chart, diagrams, leafOf(chart, taken)));
  const isStay = (home: Diagram, index: number): boolean =>
    index === homes.length - 1 || home === homes[index + 1] || home === homes[index - 1];
  const source = chart.transitions.get(trace[0]!.transitions[0] ?? "")?.source;
  const origin = source === undefined ? homes.at(-1)! : homeOf(chart, diagrams, source);
  return homes.findLast((home, index) => index <= step && isStay(home, index)) ?? origin;
}

/** Editing a machine under `npm start` reloads the page, which should come back to the same tab. */
const PINNED_KEY = "gander:diagram";
const pinnedBefore = (): { title: string | null; isFollowing: boolean } | null =>
  import.meta.hot ? JSON.parse(sessionStorage.getItem(PINNED_KEY) ?? "null") : null;

export function useDiagram(
  subject: Subject,
  trace: readonly TraceStep[],
  step: number,
): DiagramChoice {
  const [pinned, setPinned] = useState(() => pinnedBefore() ?? { title: null, isFollowing: true });
  const [refolded, setRefolded] = useState<ReadonlyMap<Diagram, Diagram>>(new Map());
  const home = homeAlong(subject, trace, step);
  const chosen = subject.diagrams.find(({ title }) => title === pinned.title);
  const plain = chosen ?? home;
  const isFollowing = pinned.isFollowing || !chosen;
  const diagram = refolded.get(plain) ?? plain;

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
    toggleFollowing: () => pin(isFollowing ? plain.title : null, !isFollowing),
    toggleFold: (state) =>
      setRefolded(
        new Map(refolded).set(plain, adjusted(subject.chart, diagram, { toggled: [state] })),
      ),
  };
}
