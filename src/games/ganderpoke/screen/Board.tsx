import "./board.css";
import { useStore } from "@nanostores/react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import type { GanderpokeView } from "../../../../machines/ganderpoke/view.ts";
import type { BoardProps } from "../../../ui/board.ts";
import { onDemand } from "../../../ui/on-demand.ts";
import { Trailing } from "../../../ui/trailing.ts";
import { useCardMotion } from "../../../ui/use-card-motion.ts";
import { Dock } from "./Dock.tsx";
import { Log } from "./Log.tsx";
import { Plates } from "./Plates.tsx";
import { sortSetting } from "./settings.ts";
import { Square } from "./Square.tsx";
import { linesSoFar } from "./worth-so-far.ts";

export type GanderpokeProps = BoardProps<GanderpokeView, GanderpokeRules>;

const Showdown = onDemand(() => import("./Showdown.tsx"));

export function Board(props: GanderpokeProps): ReactNode {
  const { view, rules } = props;
  const sortBy = useStore(sortSetting.value);
  const root = useCardMotion<HTMLDivElement>(view, view.seat, sortBy);
  const lines = useMemo(() => linesSoFar(view.square, rules), [view, rules]);
  const [litLine, setLitLine] = useState<number | null>(null);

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
      <Trailing seat={view.seat}>
        <Log {...props} />
      </Trailing>
      {view.showdown ? (
        <Showdown {...props} hands={view.showdown} lines={lines} onLight={setLitLine} />
      ) : (
        <Dock {...props} />
      )}
    </div>
  );
}
