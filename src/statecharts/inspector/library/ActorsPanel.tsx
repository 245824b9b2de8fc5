import type { ReactNode } from "react";
import { leavesOf } from "../../outline/microsteps.ts";
import { plain } from "../history/plain.ts";
import type { Subject } from "../history/timeline.ts";
import { wordsFor } from "../history/wording.ts";
import type { Watched } from "./watcher.ts";

function statusWords({ actor, machine }: Watched): string {
  const snapshot = actor.getSnapshot();
  const result: unknown = snapshot.error ?? snapshot.output;
  if (result !== undefined) return `${snapshot.status}: ${wordsFor(plain(result))}`;
  if (!machine || snapshot.status !== "active") return snapshot.status;
  return `in ${leavesOf(snapshot)
    .map(({ key }) => key)
    .join(", ")}`;
}

interface ActorsPanelProps {
  readonly actors: readonly Watched[];
  readonly watched: Subject;
  readonly onWatch: (subject: Subject) => void;
}

/** The running actors as a tree. A machine among them can be chosen. */
export function ActorsPanel({ actors, watched, onWatch }: ActorsPanelProps): ReactNode {
  const known = new Set<Watched | undefined>(actors);
  const listOf = (siblings: readonly Watched[]): ReactNode =>
    siblings.length > 0 && (
      <ul className="actors">
        {siblings.map((each) => {
          const subject = each.machine?.subject;
          return (
            <li key={each.name}>
              {subject ? (
                <button
                  type="button"
                  aria-current={subject === watched}
                  onClick={() => onWatch(subject)}
                >
                  {each.name}
                </button>
              ) : (
                <b>{each.name}</b>
              )}{" "}
              <span className="soft">{statusWords(each)}</span>
              {listOf(actors.filter(({ parent }) => parent === each))}
            </li>
          );
        })}
      </ul>
    );
  return (
    <section aria-label="The actors now">
      {listOf(actors.filter(({ parent }) => !known.has(parent)))}
    </section>
  );
}
