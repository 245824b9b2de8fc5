import "./board.css";
import { type ReactNode, useEffect } from "react";
import type { HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import type { BoardProps } from "../../../ui/board.ts";
import { onDemand } from "../../../ui/on-demand.ts";
import { Trailing } from "../../../ui/trailing.ts";
import { useCardMotion } from "../../../ui/use-card-motion.ts";
import { Announcer } from "./Announcer.tsx";
import { Dock } from "./Dock.tsx";
import { Facts } from "./Facts.tsx";
import { Pass } from "./Pass.tsx";
import { placesFrom } from "./places.ts";
import { Seats } from "./Seats.tsx";
import { Tools } from "./Tools.tsx";
import { Trick } from "./Trick.tsx";

export type HeartsProps = BoardProps<HeartsView, HeartsRules>;

const Result = onDemand(() => import("./Result.tsx"));

export function Board(props: HeartsProps): ReactNode {
  const { view, players, cover } = props;
  const root = useCardMotion<HTMLDivElement>(view, view.seat);
  const placeOf = placesFrom(view.seat ?? (cover ? view.toAct! : 0), players.length);

  const isUnderWay = view.tricks.length > 0;
  useEffect(() => {
    if (isUnderWay) Result.preload();
  }, [isUnderWay]);

  if (view.phase === "scored") {
    return (
      <div ref={root} className="hearts-result clears">
        <Result {...props} />
      </div>
    );
  }
  return (
    <div ref={root} className="hearts" data-exposed={view.exposed !== null}>
      <Trailing seat={view.seat}>
        <Facts {...props} />
      </Trailing>
      <div className="ring" data-seats={players.length}>
        <Seats {...props} placeOf={placeOf} />
        <Trick {...props} placeOf={placeOf} />
        <Pass {...props} placeOf={placeOf} />
        <span className="middle" data-anchor="dealer" />
      </div>
      <Dock {...props} />
      <Trailing seat={null}>
        <Tools {...props} />
        <Announcer {...props} />
      </Trailing>
    </div>
  );
}
