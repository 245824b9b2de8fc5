import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import type { Subject } from "./history/timeline.ts";
import type { Source } from "./use-source.ts";

interface SourceBarProps {
  readonly subjects: readonly Subject[];
  readonly source: Source;
  readonly hasLive: boolean;
  /** Shown while a running machine is. */
  readonly liveTools: ReactNode;
  readonly onOpen: () => void;
}

export function SourceBar(props: SourceBarProps): ReactNode {
  const { source, hasLive, liveTools, onOpen } = props;
  const { timeline, bookmark, shelf } = source;
  const subjects = [...new Set([...props.subjects, timeline.subject])];
  return (
    <>
      <select
        aria-label="Machine"
        value={subjects.indexOf(timeline.subject)}
        onChange={({ target }) => source.showSubject(subjects[target.selectedIndex]!)}
      >
        {subjects.map(({ title }, index) => (
          <option key={index} value={index}>
            {title}
          </option>
        ))}
      </select>
      <div className="switch" role="group" aria-label="What is inspected">
        <Button aria-pressed={!bookmark} disabled={!hasLive} onClick={source.showLive}>
          Live
        </Button>
        <Button aria-pressed={bookmark !== null} onClick={source.showSandbox}>
          Sandbox
        </Button>
      </div>
      <div className="source">
        {bookmark ? (
          <select
            aria-label="Timeline"
            value={shelf.indexOf(timeline)}
            onChange={({ target }) => source.open(() => shelf[target.selectedIndex]!)}
          >
            {shelf.map(({ title }, index) => (
              <option key={index} value={index}>
                {index + 1}. {title}
              </option>
            ))}
          </select>
        ) : (
          liveTools
        )}
        <Button icon="open" label="Open in the sandbox" onClick={onOpen} />
      </div>
    </>
  );
}
