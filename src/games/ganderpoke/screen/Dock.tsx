import "./dock.css";
import { useStore } from "@nanostores/react";
import type { ReactNode } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import type { GanderpokeEvent } from "../../../../machines/ganderpoke/events.ts";
import { Button } from "../../../statecharts/controls/Button.tsx";
import { useFocusOnNext } from "../../../ui/focus.ts";
import { Best } from "./Best.tsx";
import { byRank } from "./fives.ts";
import { Hand } from "./Hand.tsx";
import { risksJoker } from "./joker-warning.ts";
import type { GanderpokeProps } from "./props.ts";
import { quickPlaySetting, sortSetting } from "./settings.ts";
import { bestFives } from "./worth-so-far.ts";

/** The player's side of the table: what to do next, the hand, and its buttons. */
export function Dock(props: GanderpokeProps): ReactNode {
  const { view, rules, act, can, state, prompt, cover } = props;
  const { chosen, hand } = view;
  const quickPlay = useStore(quickPlaySetting.value);
  const sortBy = useStore(sortSetting.value);
  const best = hand.length > 0 ? bestFives(view, rules) : null;
  const otherOrder = sortBy === "rank" ? "suit" : "rank";
  useFocusOnNext(`${state} ${chosen}`);

  function eventFor(card: CardName): GanderpokeEvent {
    if (card === chosen) return { type: "CANCEL" };
    // Even quick play stops for the warning.
    return { type: quickPlay && !risksJoker(view, card) ? "PLACE" : "CHOOSE", card };
  }
  const confirm: GanderpokeEvent =
    quickPlay && chosen ? { type: "PLACE", card: chosen } : { type: "CONFIRM" };
  const onward = [confirm, { type: "END_TURN" } as const].find(can);

  return (
    <>
      <div className="prompt-area">{prompt}</div>
      {best && <Best best={best} />}
      {cover && <div className="cover-area">{cover}</div>}
      {hand.length > 0 && (
        <>
          <Hand
            {...props}
            cards={sortBy === "rank" ? byRank(hand) : hand}
            best={best}
            eventFor={eventFor}
          />
          <div className="actions">
            <Button
              look="round"
              icon="sort"
              label={`Sort by ${otherOrder}`}
              onClick={() => sortSetting.set(otherOrder)}
            />
            {can({ type: "CANCEL" }) && (
              <Button
                look="round"
                icon="undo"
                label="Choose again"
                onClick={() => act!({ type: "CANCEL" })}
              />
            )}
            {can({ type: "PUT_BACK" }) && !chosen && (
              <Button icon="undo" onClick={() => act!({ type: "PUT_BACK" })}>
                Put back
              </Button>
            )}
            {onward && (
              <Button look="primary" data-next onClick={() => act!(onward)}>
                {onward.type === "END_TURN" ? "End turn" : "Confirm"}
              </Button>
            )}
          </div>
        </>
      )}
    </>
  );
}
