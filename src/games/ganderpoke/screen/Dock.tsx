import "./dock.css";
import { useStore } from "@nanostores/react";
import { type ReactNode, useMemo } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import { Button } from "../../../ui/Button.tsx";
import { useFocusOnNext } from "../../../ui/focus.ts";
import { useTrailing } from "../../../ui/trailing.ts";
import { Best } from "./Best.tsx";
import type { GanderpokeProps } from "./Board.tsx";
import { byRank } from "./fives.ts";
import { Hand } from "./Hand.tsx";
import { quickPlaySetting, sortSetting } from "./settings.ts";
import { bestFives, endsHoldingJoker } from "./worth-so-far.ts";

/** The player's side of the table: what to do next, the hand, and its buttons. */
export function Dock(props: GanderpokeProps): ReactNode {
  const { view, rules, act, legal, prompt, cover } = props;
  const { gap, chosen, hand } = view;
  const quickPlay = useStore(quickPlaySetting.value);
  const sortBy = useStore(sortSetting.value);
  const aided = useTrailing(view, view.seat);
  const best = useMemo(
    () => (aided.hand.length > 0 ? bestFives(aided, rules) : null),
    [aided, rules],
  );
  const isLaid = act !== null && legal.length === 0;
  const otherOrder = sortBy === "rank" ? "suit" : "rank";
  useFocusOnNext(`${Boolean(act)} ${gap?.cell} ${chosen} ${isLaid}`);

  function pick(card: CardName): void {
    if (card === chosen) act?.({ type: "CANCEL" });
    // Even quick play stops for the warning.
    else act?.({ type: quickPlay && !endsHoldingJoker(view, card) ? "PLACE" : "CHOOSE", card });
  }
  const confirm = (): void =>
    act?.(quickPlay ? { type: "PLACE", card: chosen } : { type: "CONFIRM" });

  return (
    <>
      <div className="prompt-area">
        <div>{prompt}</div>
      </div>
      {best && <Best best={best} />}
      {cover && <div className="cover-area">{cover}</div>}
      {hand.length > 0 && (
        <>
          <Hand
            {...props}
            cards={sortBy === "rank" ? byRank(hand) : hand}
            best={best}
            onPick={pick}
          />
          <div className="actions clears">
            <Button
              look="round"
              icon="sort"
              label={`Sort by ${otherOrder}`}
              onClick={() => sortSetting.set(otherOrder)}
            />
            {act && chosen && (
              <Button
                look="round"
                icon="undo"
                label="Choose again"
                onClick={() => act({ type: "CANCEL" })}
              />
            )}
            {act && gap && gap.take !== "faceDown" && !chosen && (
              <Button icon="undo" onClick={() => act({ type: "PUT_BACK" })}>
                Put back
              </Button>
            )}
            {act && (chosen || isLaid) && (
              <Button
                look="primary"
                data-next
                onClick={isLaid ? () => act({ type: "END_TURN" }) : confirm}
              >
                {isLaid ? "End turn" : "Confirm"}
              </Button>
            )}
          </div>
        </>
      )}
    </>
  );
}
