import { type ReactNode, useEffect, useState } from "react";
import { recordOf } from "../../../machines/record/record.ts";
import type { TableContext } from "../../../machines/table/context.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import { Dialog } from "../../statecharts/controls/Dialog.tsx";
import { noteChallenge } from "./known-deals.ts";
import { challengeCode } from "./link.ts";

interface ChallengeDialogProps {
  readonly table: TableContext;
  readonly onClose: () => void;
}

export default function ChallengeDialog({ table, onClose }: ChallengeDialogProps): ReactNode {
  const { game, match, isRevealed } = table;
  const [status, setStatus] = useState("");
  const link = new URL(`#/challenge/${challengeCode(table)}`, location.href).href;
  useEffect(() => void noteChallenge(recordOf(game, match.context)), [game, match]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setStatus("Copied.");
    } catch {
      setStatus("The browser refused. Select the link and copy it.");
    }
  }
  return (
    <Dialog title="Challenge a friend" onClose={onClose}>
      <p>
        Whoever opens this link takes your seat, with the same cards, computer players and rules. It
        tells them your name{isRevealed ? "" : " and your score"}, and none of your moves.
      </p>
      <input aria-label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
      <div className="row">
        <Button look="primary" onClick={copy}>
          Copy the link
        </Button>
        <p role="status">{status}</p>
      </div>
    </Dialog>
  );
}
