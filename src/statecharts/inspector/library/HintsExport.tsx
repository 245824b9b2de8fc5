import { type ReactNode, useState } from "react";
import { Button } from "../../controls/Button.tsx";
import { Problem } from "../controls/Problem.tsx";
import { hintsSource, type LearntHints } from "./hints.ts";

export function HintsExport({ hints }: { hints: LearntHints }): ReactNode {
  const source = hintsSource(hints);
  const [copied, setCopied] = useState<string>();
  const [problem, setProblem] = useState<string | null>(null);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(source);
      setCopied(source);
    } catch {
      setProblem("The browser refused the clipboard. Select the text and copy it");
    }
  }
  return (
    <>
      <p>
        Hints from the live events so far. Paste them under the machine, and{" "}
        <code>gander paths</code> can go where the actor went. They hold its data, so read them
        before you share them.
      </p>
      <textarea className="hints" aria-label="Hints" readOnly wrap="off" rows={9} value={source} />
      <div className="row">
        <Button icon="copy" onClick={copy}>
          {copied === source ? "Copied" : "Copy the hints"}
        </Button>
      </div>
      <Problem text={problem} />
    </>
  );
}
