import type { ReactNode } from "react";
import { MACHINE_IDS, type MachineId } from "../scenarios/index.ts";
import { Button } from "../ui/Button.tsx";
import type { Subjects } from "./subject.ts";
import type { Source } from "./use-source.ts";

interface SourceBarProps {
  readonly subjects: Subjects;
  readonly source: Source;
  readonly onOpen: () => void;
  /** Asks before anything is revealed. */
  readonly onReveal: () => void;
}

function viewerWords({ viewer, live }: Source): string {
  if (viewer === "all") return "Every card";
  if (viewer === "public") return "Public facts only";
  return `As ${live!.game.hops.at(-1)!.after.context.players[viewer]}`;
}

export function SourceBar({ subjects, source, onOpen, onReveal }: SourceBarProps): ReactNode {
  const { run, live, sandbox, viewer } = source;
  return (
    <>
      <select
        aria-label="Machine"
        value={run.subject.id}
        onChange={({ target }) => source.showMachine(target.value as MachineId)}
      >
        {MACHINE_IDS.map((id) => (
          <option key={id} value={id}>
            {subjects[id].title}
          </option>
        ))}
      </select>
      <div className="switch" role="group" aria-label="What is inspected">
        <Button aria-pressed={!sandbox} disabled={!live} onClick={source.showLive}>
          Live
        </Button>
        <Button aria-pressed={sandbox !== null} onClick={source.showSandbox}>
          Sandbox
        </Button>
      </div>
      <div className="source">
        {sandbox ? (
          <select
            aria-label="Run"
            value={sandbox.runs.indexOf(run)}
            onChange={({ target }) => source.open(sandbox.runs[Number(target.value)]!)}
          >
            {sandbox.runs.map(({ title }, index) => (
              <option key={index} value={index}>
                {index + 1}. {title}
              </option>
            ))}
          </select>
        ) : (
          <>
            <output className="badge ellipsis" aria-label="Seen by" aria-live="off">
              {viewerWords(source)}
            </output>
            <Button
              look="quiet"
              icon="show"
              label="Show everything"
              aria-pressed={viewer === "all"}
              onClick={live!.isRevealed ? () => source.setShowsAll(viewer !== "all") : onReveal}
            />
          </>
        )}
        <Button look="quiet" icon="open" label="Open in the sandbox" onClick={onOpen} />
      </div>
    </>
  );
}
