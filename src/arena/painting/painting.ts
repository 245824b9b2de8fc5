import { greatest, sum } from "d3-array";
import type { Game } from "../../../machines/match/game.ts";
import { type Diagram, diagramsOf, homeOf } from "../../statecharts/charts/diagrams.ts";
import { type Chart, chartOf, type ChartTransition } from "../../statecharts/charts/model.ts";
import type { Example, Traffic } from "../playtest/traffic.ts";

/** A playtest's variant, or some records taken together. */
export interface NamedTraffic extends Traffic {
  readonly name: string;
}

/** A game's statechart, with how often each transition was taken. */
export interface Painting {
  readonly game: Game;
  readonly chart: Chart;
  readonly variants: readonly NamedTraffic[];
  /** The transitions that some variant took, by id, in the chart's order. */
  readonly taken: readonly string[];
  readonly neverTaken: readonly string[];
  readonly diagrams: readonly Diagram[];
  /** The one to look at first. */
  readonly focus: Diagram;
}

/** All that `replay` sends besides a game's moves. */
const REFEREE_EVENTS = ["START", "BEGIN", "CONTINUE", "NEXT_DEAL", "PLAY_ON"];

/** A record holds whole moves, so it never goes through a person's steps of choosing and confirming. */
function openToRecords({ moveKinds }: Game, chart: Chart): Set<ChartTransition> {
  const events = [...REFEREE_EVENTS, ...moveKinds.map(({ type }) => type)];
  const isOpen = ({ kind, eventType, refusal }: ChartTransition): boolean =>
    !refusal && (kind !== "event" || events.includes(eventType));
  const entered = new Set([chart.root.id]);
  const open = new Set<ChartTransition>();
  // A set's loop also visits what is added during it.
  for (const id of entered) {
    const { initial, type, states } = chart.states.get(id)!;
    if (initial) entered.add(initial);
    if (type === "parallel") for (const region of states) entered.add(region.id);
    for (const state of chart.lineage.get(id)!) {
      for (const transition of state.transitions.filter(isOpen)) {
        open.add(transition);
        for (const target of transition.targets) entered.add(target);
      }
    }
  }
  return open;
}

/** The diagram that is a transition's home. */
export const diagramOf = (chart: Chart, diagrams: readonly Diagram[], id: string): Diagram =>
  homeOf(chart, diagrams, chart.transitions.get(id)!.source);

export function paintingOf(game: Game, variants: readonly NamedTraffic[]): Painting {
  const chart = chartOf(game.machine);
  const timesOf = (id: string): number[] => variants.map(({ taken }) => taken[id] ?? 0);
  const wasTaken = (id: string): boolean => sum(timesOf(id)) > 0;
  const open = openToRecords(game, chart);
  const counted = [...chart.transitions.values()]
    .filter((transition) => open.has(transition) || wasTaken(transition.id))
    .map(({ id }) => id);
  const counts = variants.map(({ taken }) =>
    Object.fromEntries(counted.map((id) => [id, taken[id] ?? 0])),
  );
  const diagrams = diagramsOf(chart).map((diagram) => ({ ...diagram, counts }));

  /** The gap between the variants, in units of its noise. With no gap, the busiest transition wins. */
  function interestOf(id: string): number {
    const times = timesOf(id);
    const gap = Math.max(...times) - Math.min(...times);
    return gap > 0 ? gap / Math.sqrt(sum(times)) : -1 / sum(times);
  }
  const taken = counted.filter(wasTaken);
  const clearest = greatest(taken, interestOf);
  const neverTaken = counted.filter((id) => !wasTaken(id));
  return {
    game,
    chart,
    variants,
    taken,
    neverTaken,
    diagrams,
    focus: clearest ? diagramOf(chart, diagrams, clearest) : diagrams[0]!,
  };
}

/** The example for a click on a transition: that of the last variant to take it, which is the new rule's. */
export const exampleOf = ({ variants }: Painting, id: string): Example | undefined =>
  variants.findLast(({ examples }) => examples[id])?.examples[id];

export const placeWords = ({ dealNoun }: Game, { deal, move }: Example): string =>
  `${dealNoun} ${deal}, ${move === 0 ? "before the first move" : `at move ${move}`}`;
