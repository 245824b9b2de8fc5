import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { MiniCards } from "../../../ui/Card.tsx";
import { LookBack, type Subject } from "./LookBack.tsx";
import type { HeartsProps } from "./props.ts";

/** A trick that is being looked at stays in its dialog, though play goes on. */
export function LookBackButton({ at, ...props }: HeartsProps & { at: Subject }): ReactNode {
  const [subject, setSubject] = useState<Subject | null>(null);
  const [icon, label] = at === "scores" ? ["sheet", "Score sheet"] : ["history", "Last trick"];
  return (
    <>
      <Button look="round" icon={icon} label={label} onClick={() => setSubject(at)}>
        <span className="roomy">{label}</span>
      </Button>

      {subject && <LookBack {...props} subject={subject} onClose={() => setSubject(null)} />}
    </>
  );
}

export function Tools(props: HeartsProps): ReactNode {
  const last = props.view.tricks.at(-1);
  return (
    <div className="tools">
      <LookBackButton {...props} at="scores" />
      {last && (
        <>
          <LookBackButton {...props} at={last} />
          <span className="glance" aria-hidden>
            <MiniCards cards={last.cards} />
          </span>
        </>
      )}
    </div>
  );
}
