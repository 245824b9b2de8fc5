import type { ReactNode } from "react";
import { describeWin } from "../../../../machines/hearts/narration.ts";
import { spokenCard } from "../../../ui/Card.tsx";
import { playsIn } from "./cards.ts";
import type { HeartsProps } from "./props.ts";

/** Tells a screen reader of each card as it falls. Lines are added, so quick plays queue up. */
export function Announcer({ view, players }: HeartsProps): ReactNode {
  const lines = [...view.tricks.slice(-1), view.trick].flatMap((trick, index, { length }) => [
    ...playsIn(trick, players.length).map(({ seat, card }) => ({
      key: card,
      text: `${players[seat]} ${seat === trick.leader ? "leads" : "plays"} the ${spokenCard(card)}`,
    })),
    ...(index < length - 1
      ? [{ key: view.tricks.length, text: describeWin(view.tricks.at(-1)!, players) }]
      : []),
  ]);
  return (
    <div className="visually-hidden" role="log" aria-label="Last moves">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}.</p>
      ))}
    </div>
  );
}
