import { type ReactNode, useEffect, useId, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Problem } from "./controls/Problem.tsx";
import { logOf } from "./history/log.ts";
import type { SecrecyPolicy } from "./history/policy.ts";
import type { Timeline } from "./history/timeline.ts";
import type { StatelyLink } from "./stately.ts";

interface StatelyButtonProps {
  readonly timeline: Timeline;
  readonly policy: SecrecyPolicy;
}

/** Connects Stately's inspector, after asking, and keeps it told of a timeline. */
export function StatelyButton({ timeline, policy }: StatelyButtonProps): ReactNode {
  const id = useId();
  const [link, setLink] = useState<StatelyLink | null>(null);
  const [isAsking, setAsking] = useState(false);
  const [url, setUrl] = useState("https://stately.ai/inspect");
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => link?.update(timeline, logOf(timeline, policy)), [link, timeline, policy]);
  useEffect(() => () => link?.close(), [link]);

  async function connect(): Promise<void> {
    if (!/^https?:\/\//i.test(url))
      throw new Error("The address must begin with https:// or http://");
    const made = (await import("./stately.ts")).connectStately(url, () => setLink(null));
    if (!made) throw new Error("The browser blocked the window. Allow pop-ups, and try again");
    setLink(made);
    setAsking(false);
    setProblem(null);
  }
  return (
    <>
      <Button
        icon="connect"
        label="Stately’s inspector"
        aria-pressed={link !== null}
        onClick={() => (link ? setLink(null) : setAsking(true))}
      />
      {isAsking && (
        <Dialog title="Stately’s inspector" onClose={() => setAsking(false)}>
          <p>
            This opens another site in a window, and posts it the machine, each event and the
            context after it. It is shown: <b>{policy.name}</b>.
          </p>
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              connect().catch((error: Error) => setProblem(error.message));
            }}
          >
            <label htmlFor={id}>Address</label>
            <input
              id={id}
              type="url"
              required
              value={url}
              onChange={({ target }) => setUrl(target.value)}
            />
            <Problem text={problem} />
            <div className="row">
              <Button type="submit" look="primary">
                Connect
              </Button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
