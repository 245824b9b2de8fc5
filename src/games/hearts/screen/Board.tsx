import "./board.css";
import { type ReactNode, useState } from "react";
import { useFocusOnNext } from "../../../ui/focus.ts";
import { useCardMotion } from "../../../ui/use-card-motion.ts";
import { Announcer } from "./Announcer.tsx";
import { Dock } from "./Dock.tsx";
import { Facts } from "./Facts.tsx";
import { LookBack, type LookedBackAt } from "./LookBack.tsx";
import { Pass } from "./Pass.tsx";
import { placesFrom } from "./places.ts";
import type { HeartsProps } from "./props.ts";
import { Result } from "./Result.tsx";
import { Seats } from "./Seats.tsx";
import { type LookingBack, Tools } from "./Tools.tsx";
import { Trick } from "./Trick.tsx";

function Table(props: HeartsProps & LookingBack): ReactNode {
  const { view, players, cover } = props;
  const root = useCardMotion<HTMLDivElement>(view, view.seat);
  const placeOf = placesFrom(view.seat ?? (cover ? view.toAct! : 0), players.length);

  if (view.phase === "scored") {
    return (
      <div ref={root} className="hearts-result">
        <Result {...props} />
      </div>
    );
  }
  return (
    <div ref={root} className="hearts" data-exposed={view.exposed !== null}>
      <Facts {...props} />
      <div className="ring" data-seats={players.length}>
        <Seats {...props} placeOf={placeOf} />
        <Trick {...props} placeOf={placeOf} />
        <Pass {...props} placeOf={placeOf} />
        <span className="middle" data-anchor="dealer" />
      </div>
      <Dock {...props} />
      <Tools {...props} />
      <Announcer {...props} />
    </div>
  );
}

/** What is being looked back at stays in its dialog, though play goes on or the hand ends. */
export function Board(props: HeartsProps): ReactNode {
  const [subject, setSubject] = useState<LookedBackAt | null>(null);
  // The button that opened the dialog goes with the hand.
  useFocusOnNext(!subject && props.view.phase === "scored");
  return (
    <>
      <Table {...props} onLook={setSubject} />
      {subject && <LookBack {...props} subject={subject} onClose={() => setSubject(null)} />}
    </>
  );
}
