import "./board.css";
import { useStore } from "@nanostores/react";
import { type ReactNode, useState } from "react";
import { useCardMotion } from "../../../ui/use-card-motion.ts";
import { Dock } from "./Dock.tsx";
import { Log } from "./Log.tsx";
import { Plates } from "./Plates.tsx";
import type { GanderpokeProps } from "./props.ts";
import { sortSetting } from "./settings.ts";
import { Showdown } from "./Showdown.tsx";
import { Square } from "./Square.tsx";
import { linesSoFar } from "./worth-so-far.ts";

export function Board(props: GanderpokeProps): ReactNode {
  const { view, rules } = props;
  const sortBy = useStore(sortSetting.value);
  const root = useCardMotion<HTMLDivElement>(view, view.seat, sortBy);
  const lines = linesSoFar(view.square, rules);
  const [litLine, setLitLine] = useState<number | null>(null);

  return (
    <div
      ref={root}
      className={`ganderpoke${view.showdown ? " scored" : ""}${view.exposed ? " exposed" : ""}`}
    >
      <Plates {...props} />
      <Square {...props} lines={lines} litLine={view.showdown && litLine} />
      <Log {...props} />
      {view.showdown ? (
        <Showdown {...props} hands={view.showdown} lines={lines} onLight={setLitLine} />
      ) : (
        <Dock {...props} />
      )}
    </div>
  );
}
