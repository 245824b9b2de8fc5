import { type ReactNode, useState } from "react";
import type { AnyEventObject } from "xstate";
import { homeOf } from "../../charts/diagrams.ts";
import type { Chart } from "../../charts/model.ts";
import type { Moment, TraceStep } from "../history/log.ts";
import type { Offer } from "../history/offers.ts";
import type { Subject } from "../history/timeline.ts";
import { useCoverage } from "../history/use-coverage.ts";
import { eventWords, leavesAt } from "../history/wording.ts";
import { ChartPane } from "./ChartPane.tsx";
import { ChartSwitch } from "./ChartSwitch.tsx";
import type { Lights, Clickable } from "./LitScene.tsx";
import type { DiagramChoice } from "./use-diagram.ts";

interface TracedChartProps {
  readonly subject: Subject;
  readonly choice: DiagramChoice;
  readonly log: readonly Moment[];
  /** Changes with the policy and the machine. */
  readonly logKey: unknown;
  /** The present event's trace, as far as it has been played. */
  readonly played: readonly TraceStep[];
  /** What a click on a transition may send; nothing outside the sandbox. */
  readonly offers: readonly Offer[];
  readonly onSend: (event: AnyEventObject) => void;
  readonly onGoTo: (goal: string) => void;
}

function coverageWords({ root, states, transitions }: Chart, covered: ReadonlySet<string>): string {
  const share = (ids: readonly string[]): string =>
    `${ids.filter((id) => covered.has(id)).length} of ${ids.length}`;
  const inner = [...states.values()].filter((state) => state !== root && state.type !== "history");
  return `${share(inner.map(({ id }) => id))} states · ${share([...transitions.keys()])} transitions`;
}

/** The chart, lit by one event's trace and by all that the log has been through. */
export function TracedChart(props: TracedChartProps): ReactNode {
  const { subject, choice, log, logKey, played, offers, onSend, onGoTo } = props;
  const { chart, diagrams } = subject;
  const { diagram, isFollowing } = choice;
  const [showsCoverage, setShowsCoverage] = useState(false);
  const covered = useCoverage(showsCoverage ? log : null, logKey);
  const now = played.at(-1)!;

  const sendable = new Map(
    offers
      .flatMap(({ fates }) => fates ?? [])
      .flatMap(({ transitions, events }) => transitions.map((id) => [id, events[0]!] as const)),
  );
  const lights: Lights = {
    active: new Set(now.states),
    current: new Set(now.transitions),
    trail: new Set(played.flatMap(({ states, transitions }) => [...states, ...transitions])),
    sendable: new Set(sendable.keys()),
    covered: covered && new Set([chart.root.id, ...covered]),
  };

  function labelOf({ kind, id }: Clickable): string {
    if (kind === "signpost") return `Show ${id}`;
    const event = sendable.get(id);
    return event ? `Send ${eventWords(chart, event)} (${id})` : `Go to ${id}`;
  }

  function onPick({ kind, id }: Clickable): void {
    const event = sendable.get(id);
    if (kind === "signpost") choice.select(homeOf(chart, diagrams, id).title);
    else if (event) onSend(event);
    else if (id !== diagram.root) onGoTo(id);
  }

  const follow = isFollowing ? leavesAt(chart, now)[0]!.id : null;
  return (
    <ChartPane {...{ chart, diagram, lights, follow, labelOf, onPick }}>
      <ChartSwitch
        icon="follow"
        name="Follow"
        isOn={isFollowing}
        onClick={choice.toggleFollowing}
      />
      <ChartSwitch
        icon="covered"
        name="Coverage"
        isOn={showsCoverage}
        onClick={() => setShowsCoverage(!showsCoverage)}
      />
      {showsCoverage && (
        <output className="ellipsis">
          {covered ? coverageWords(chart, covered) : "Counting…"}
        </output>
      )}
    </ChartPane>
  );
}
