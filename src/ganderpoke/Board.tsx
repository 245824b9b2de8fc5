import "./board.css";
import { useStore } from "@nanostores/react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { linesSoFar } from "../../machines/ganderpoke/aids.ts";
import { narrate } from "../../machines/ganderpoke/narration.ts";
import type { GanderpokeRules } from "../../machines/ganderpoke/rules/options.ts";
import type { GanderpokeView } from "../../machines/ganderpoke/view.ts";
import type { BoardProps } from "../ui/board.ts";
import { settings } from "../ui/settings.ts";
import { useCardMotion } from "../ui/use-card-motion.ts";
import { Dock } from "./Dock.tsx";
import { Plates } from "./Plates.tsx";
import { Square } from "./Square.tsx";
import { onDemand } from "../ui/on-demand.ts";

export type GanderpokeProps = BoardProps<GanderpokeView, GanderpokeRules>;

const Showdown = onDemand(() => import("./Showdown.tsx"));

const LOG_LENGTH = 6;

export function Board(props: GanderpokeProps): ReactNode {
  const { view, rules, players } = props;
  const { sortBy } = useStore(settings);
  const root = useCardMotion<HTMLDivElement>(view, view.seat, sortBy);
  const lines = useMemo(() => linesSoFar(view.square, rules), [view, rules]);
  const [litLine, setLitLine] = useState<number | null>(null);
  const log = narrate(view, players);

  const isUnderWay = view.turns.length > 1;
  useEffect(() => {
    if (isUnderWay) Showdown.preload();
  }, [isUnderWay]);

  return (
    <div
      ref={root}
      className={`ganderpoke${view.showdown ? " scored" : ""}${view.exposed ? " exposed" : ""}`}
    >
      <Plates {...props} />
      <Square {...props} lines={lines} litLine={view.showdown && litLine} />
      <section className="log" aria-label="Last moves">
        <h2 className="eyebrow">Last moves</h2>
        <p aria-live="polite">
          {log.length > 0 ? `${log.at(-1)}.` : `${players[view.dealer]} has dealt.`}
        </p>
        {log
          .slice(-LOG_LENGTH, -1)
          .reverse()
          .map((line, age) => (
            <p key={age}>{line}.</p>
          ))}
      </section>
      {view.showdown ? (
        <Showdown {...props} hands={view.showdown} lines={lines} onLight={setLitLine} />
      ) : (
        <Dock {...props} />
      )}
    </div>
  );
}
