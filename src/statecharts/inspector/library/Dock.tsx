import { useStore } from "@nanostores/react";
import { Component, type ReactNode, useState } from "react";
import { Button } from "../../controls/Button.tsx";
import { createSandbox, type Sandbox } from "../history/sandbox.ts";
import type { Subject } from "../history/timeline.ts";
import { Inspector } from "../Inspector.tsx";
import { ActorsPanel } from "./ActorsPanel.tsx";
import { HintsExport } from "./HintsExport.tsx";
import type { Watched, Watcher } from "./watcher.ts";

interface WatchingProps {
  /** At least one is a machine that has started. */
  readonly actors: readonly Watched[];
  readonly sandbox: Sandbox;
  readonly takesFocus: boolean;
  readonly onClose: () => void;
}

const hasStarted = ({ machine }: Watched): boolean => Boolean(machine?.live());

function Watching({ actors, sandbox, takesFocus, onClose }: WatchingProps): ReactNode {
  const [chosen, setChosen] = useState<Subject>();
  const started = actors.filter(hasStarted);
  const machines = started.map(({ machine }) => machine!);
  // Until one is chosen, an actor that a hot reload has stopped gives way to its successor.
  const isRunning = ({ parent, actor }: Watched): boolean =>
    !parent && actor.getSnapshot().status !== "stopped";
  const watched =
    machines.find((each) => each.subject === chosen) ??
    (started.find(isRunning) ?? started[0]!).machine!;
  const live = watched.live()!;
  const subjects = machines.map((each) => each.subject);
  function watch(wanted: Subject): void {
    setChosen(wanted);
    sandbox.send({ type: "LEAVE" });
  }
  return (
    <Inspector
      className="docked"
      {...{ subjects, sandbox, takesFocus, onClose }}
      running={subjects}
      live={live}
      onWatch={setChosen}
      morePanels={{
        Actors: <ActorsPanel actors={actors} watched={watched.subject} onWatch={watch} />,
      }}
      moreToOpen={(open) => (
        <Button onClick={() => open(() => live.timeline)}>A copy of this actor</Button>
      )}
      moreToExport={(showing) => {
        const shown = machines.find((each) => each.subject === showing.timeline.subject);
        return shown && <HintsExport hints={shown.learnt()} />;
      }}
    />
  );
}

/** A fault in the inspector closes it, and the launcher opens it afresh. */
class ClosingOnFault extends Component<{ onFault: () => void; children: ReactNode }> {
  override state = { hasFailed: false };
  static getDerivedStateFromError = (): object => ({ hasFailed: true });
  override componentDidCatch = (): void => this.props.onFault();
  override render = (): ReactNode => !this.state.hasFailed && this.props.children;
}

interface DockProps {
  readonly watcher: Watcher;
  readonly startsOpen: boolean;
  /** Whether it lies over the page, or fills an element that the page gave it. */
  readonly floats: boolean;
}

/** The inspector in someone else's page, or the button that opens it. */
export function Dock({ watcher, startsOpen, floats }: DockProps): ReactNode {
  const actors = useStore(watcher.actors);
  const [sandbox] = useState(createSandbox);
  // It takes the focus only when somebody has asked for it.
  const [state, setState] = useState<"closed" | "open" | "asked">(startsOpen ? "open" : "closed");
  const onClose = (): void => setState("closed");
  if (!actors.some(({ machine }) => machine)) return null;
  return (
    <div className="dock" data-floats={floats} data-open={state !== "closed"}>
      {state === "closed" ? (
        <div className="launcher">
          <Button look="primary" icon="chart" onClick={() => setState("asked")}>
            Inspector
          </Button>
        </div>
      ) : (
        <ClosingOnFault onFault={onClose}>
          {actors.some(hasStarted) && (
            <Watching {...{ actors, sandbox, onClose }} takesFocus={state === "asked"} />
          )}
        </ClosingOnFault>
      )}
    </div>
  );
}
