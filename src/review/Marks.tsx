import type { ReactNode } from "react";
import type { Prospects } from "../bots/bot.ts";
import type { Fault } from "./verdict.ts";
import { costParts, FAULT_SIGNS, GRADE_WORDS } from "./wording.ts";

export const Sign = ({ fault }: { fault: Fault }): ReactNode => (
  <span
    className="sign"
    data-grade={fault}
    role="img"
    aria-label={GRADE_WORDS[fault]}
    title={GRADE_WORDS[fault]}
  >
    {FAULT_SIGNS[fault]}
  </span>
);

export const Cost = ({ cost }: { cost: Prospects }): ReactNode => (
  <span className="cost">
    <span className="visually-hidden">Costs </span>
    {costParts(cost).map((part) => (
      <span key={part}>{part} </span>
    ))}
  </span>
);
