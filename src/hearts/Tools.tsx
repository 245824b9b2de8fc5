import { lazy, type ReactNode, Suspense, useState } from "react";
import type { TakenTrick } from "../../machines/hearts/view.ts";
import { Button } from "../ui/Button.tsx";
import { MiniCards } from "../ui/Card.tsx";
import type { HeartsProps } from "./Board.tsx";

const LookBack = lazy(() => import("./LookBack.tsx"));

/** The buttons that look back. A trick that is being looked at stays, though play goes on. */
export function Tools(props: HeartsProps): ReactNode {
  const [subject, setSubject] = useState<TakenTrick | "scores" | null>(null);
  const last = props.view.tricks.at(-1);
  return (
    <div className="tools">
      <Button icon="sheet" label="Score sheet" onClick={() => setSubject("scores")}>
        <span className="roomy">Score sheet</span>
      </Button>
      {last && (
        <>
          <Button icon="history" label="Last trick" onClick={() => setSubject(last)}>
            <span className="roomy">Last trick</span>
          </Button>
          <span className="glance" aria-hidden>
            <MiniCards cards={last.cards} />
          </span>
        </>
      )}
      <Suspense>
        {subject && <LookBack {...props} subject={subject} onClose={() => setSubject(null)} />}
      </Suspense>
    </div>
  );
}
