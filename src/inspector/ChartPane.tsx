import type { ReactNode } from "react";
import type { AnyEventObject } from "xstate";
import { boxFor, homeOf } from "../statecharts/charts/diagrams.ts";
import type { Chart } from "../statecharts/charts/model.ts";
import { Button } from "../ui/Button.tsx";
import type { TraceStep } from "./log.ts";
import type { Offer } from "./offers.ts";
import { type Lights, Scene, type Target } from "./Scene.tsx";
import type { Subject } from "./subject.ts";
import type { DiagramChoice } from "./use-diagram.ts";
import { useScene } from "./use-scene.ts";
import { Viewport } from "./Viewport.tsx";
import { eventWords, leafOf } from "./wording.ts";

interface ChartPaneProps {
  readonly subject: Subject;
  readonly choice: DiagramChoice;
  /** The present event's trace, as far as it has been played. */
  readonly played: readonly TraceStep[];
  /** What a click on a transition may send; nothing outside the sandbox. */
  readonly offers: readonly Offer[];
  readonly covered: ReadonlySet<string> | null;
  readonly showsCoverage: boolean;
  readonly onToggleCoverage: () => void;
  readonly onSend: (event: AnyEventObject) => void;
  readonly onGoTo: (goal: string) => void;
}

function coverageWords({ root, states, transitions }: Chart, covered: ReadonlySet<string>): string {
  const share = (ids: readonly string[]): string =>
    `${ids.filter((id) => covered.has(id)).length} of ${ids.length}`;
  const inner = [...states.keys()].filter((id) => id !== root.id);
  return `${share(inner)} states · ${share([...transitions.keys()])} transitions`;
}

export function ChartPane(props: ChartPaneProps): ReactNode {
  const { subject, choice, played, offers, covered, onSend, onGoTo } = props;
  const { chart, diagrams } = subject;
  const { diagram, isFollowing } = choice;
  const scene = useScene(chart, diagram);
  const now = played.at(-1)!;

  const sendable = new Map(
    offers
      .flatMap(({ outcomes }) => outcomes ?? [])
      .flatMap(({ transition, events }) => (transition ? [[transition, events[0]!] as const] : [])),
  );
  const lights: Lights = {
    active: new Set(now.states),
    current: new Set(now.transitions),
    trail: new Set(played.flatMap(({ states, transitions }) => [...states, ...transitions])),
    sendable: new Set(sendable.keys()),
    covered: covered && new Set([chart.root.id, ...covered]),
  };

  function labelOf(target: Target): string {
    const { kind, id } = target;
    if (kind === "toggle") return target.label;
    if (kind === "signpost") return `Show ${id}`;
    const event = sendable.get(id);
    return event ? `Send ${eventWords(chart, event)} (${id})` : `Go to ${id}`;
  }

  function onPick({ kind, id }: Target): void {
    const event = sendable.get(id);
    if (kind === "toggle") choice.toggleFold(id);
    else if (kind === "signpost") choice.select(homeOf(chart, diagrams, id).title);
    else if (event) onSend(event);
    else if (id !== diagram.root) onGoTo(id);
  }

  const leafBox = boxFor(chart, diagram, leafOf(chart, now));
  const follow = isFollowing && leafBox ? `.state[data-id="${CSS.escape(leafBox.id)}"]` : null;

  return (
    <div className="chart" role="tabpanel" aria-label={diagram.title} aria-busy={!scene}>
      <div className="overlays">
        <Button
          look="quiet"
          icon="follow"
          aria-pressed={isFollowing}
          onClick={choice.toggleFollowing}
        >
          Follow
        </Button>
        <Button
          look="quiet"
          icon="covered"
          aria-pressed={props.showsCoverage}
          onClick={props.onToggleCoverage}
        >
          Coverage
        </Button>
        {props.showsCoverage && (
          <output className="ellipsis">
            {covered ? coverageWords(chart, covered) : "Counting…"}
          </output>
        )}
      </div>
      {scene && !(scene instanceof Error) ? (
        <Viewport
          key={`${subject.id} ${diagram.slug}`}
          width={Number(scene.attributes.width)}
          height={Number(scene.attributes.height)}
          follow={follow}
        >
          {(scale) => (
            <Scene
              name={`${diagram.title} statechart`}
              {...{ scene, scale, lights, labelOf, onPick }}
            />
          )}
        </Viewport>
      ) : (
        <p className="waiting soft">{scene ? `${scene.message}.` : "Laying out…"}</p>
      )}
    </div>
  );
}
