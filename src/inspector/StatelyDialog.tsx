import { type ReactNode, useId, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "./Problem.tsx";
import type { StatelyLink } from "./stately.ts";

interface StatelyDialogProps {
  readonly onConnect: (link: StatelyLink) => void;
  readonly onDisconnect: () => void;
  readonly onClose: () => void;
}

export function StatelyDialog({ onConnect, onDisconnect, onClose }: StatelyDialogProps): ReactNode {
  const id = useId();
  const [url, setUrl] = useState("https://stately.ai/inspect");
  const [problem, setProblem] = useState<string | null>(null);
  async function connect(): Promise<void> {
    if (!/^https?:\/\//i.test(url))
      throw new Error("The address must begin with https:// or http://");
    const link = (await import("./stately.ts")).connectStately(url, onDisconnect);
    if (!link) throw new Error("The browser blocked the window. Allow pop-ups, and try again");
    onConnect(link);
  }
  return (
    <Dialog title="Stately’s inspector" onClose={onClose}>
      <p>
        This opens another site in a window, and posts it the machine, the players’ names and each
        event. Of a real match it gets only what an onlooker sees, unless you show everything.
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
  );
}
