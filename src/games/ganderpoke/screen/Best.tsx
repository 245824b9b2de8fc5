import type { ReactNode } from "react";
import { MiniCards } from "../../../ui/Card.tsx";
import { byRank, describeFive, ENDS } from "./fives.ts";
import type { BestFives } from "./worth-so-far.ts";

export const Best = ({ best }: { best: BestFives }): ReactNode => (
  <section className="best" aria-label="Your best hands">
    {ENDS.map((end) => (
      <div key={end}>
        <h2 className="eyebrow">
          <span>Your best </span>
          {end}
        </h2>
        <p data-ends={end}>{describeFive(best[end])}</p>
        <MiniCards cards={byRank(best[end].cards)} />
      </div>
    ))}
  </section>
);
