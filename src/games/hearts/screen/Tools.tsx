import type { ReactNode } from "react";
import { Button } from "../../../statecharts/controls/Button.tsx";
import { MiniCards } from "../../../ui/Card.tsx";
import type { LookedBackAt } from "./LookBack.tsx";
import type { HeartsProps } from "./props.ts";

export interface LookingBack {
  readonly onLook: (subject: LookedBackAt) => void;
}

export function LookBackButton({ at, onLook }: LookingBack & { at: LookedBackAt }): ReactNode {
  const [icon, label] = at === "scores" ? ["sheet", "Score sheet"] : ["history", "Last trick"];
  return (
    <Button look="round" icon={icon} label={label} onClick={() => onLook(at)}>
      <span className="roomy">{label}</span>
    </Button>
  );
}

export function Tools({ view, onLook }: HeartsProps & LookingBack): ReactNode {
  const last = view.tricks.at(-1);
  return (
    <div className="tools">
      <LookBackButton onLook={onLook} at="scores" />
      {last && (
        <>
          <LookBackButton onLook={onLook} at={last} />
          <span className="glance" aria-hidden>
            <MiniCards cards={last.cards} />
          </span>
        </>
      )}
    </div>
  );
}
