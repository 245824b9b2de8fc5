import type { ReactNode } from "react";
import { narrate } from "../../../../machines/ganderpoke/narration.ts";
import type { GanderpokeProps } from "./props.ts";

const LENGTH = 6;

export function Log({ view, players }: GanderpokeProps): ReactNode {
  const lines = narrate(view, players);
  const latest = lines.pop() ?? `${players[view.dealer]} has dealt`;
  return (
    <section className="log" aria-label="Last moves">
      <h2 className="eyebrow">Last moves</h2>
      <p aria-live="polite">{`${latest}.`}</p>
      {lines
        .map((line, turn) => <p key={turn}>{`${line}.`}</p>)
        .slice(1 - LENGTH)
        .reverse()}
    </section>
  );
}
