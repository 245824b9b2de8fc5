import type { ReactNode } from "react";
import type { GameRecord } from "../../../machines/record/record.ts";
import { go } from "../../app/route.ts";
import { lendRecord } from "../../saves/library.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import type { PlayedSet } from "../director.ts";
import { tint } from "../report/scale.ts";
import type { Summary } from "../summary.ts";
import { figure } from "../wording.ts";

interface ReplayProps {
  readonly label: string;
  readonly record: GameRecord;
  readonly deal?: number;
}

export const ReplayButton = ({ label, record, deal = 1 }: ReplayProps): ReactNode => (
  <Button
    icon="play"
    look="round"
    label={label}
    onClick={() => go("replay", lendRecord(record), `${deal}`)}
  />
);

interface GameListProps {
  readonly summary: Summary;
  readonly sets: readonly PlayedSet[];
  readonly shown: number;
  readonly onShow: (set: number) => void;
}

/** One set at a time: the same cards, in each seating. */
export function GameList({
  summary: { bots, unit, variants, seatings },
  sets,
  shown,
  onShow,
}: GameListProps): ReactNode {
  const noun = unit === "deals" ? "Deal" : "Match";
  const show = (set: number): void => onShow(Math.max(0, Math.min(sets.length - 1, set)));
  return (
    <section className="panel paper stack across arena-games">
      <header>
        <h3>
          {noun} {figure(shown + 1)} of {figure(sets.length)},{" "}
          {variants ? "under each set of rules" : "in every seating"}
        </h3>
        <div>
          <Button
            icon="previous"
            label={`Previous ${noun.toLowerCase()}`}
            onClick={() => show(shown - 1)}
          />
          <input
            type="range"
            aria-label={noun}
            min={1}
            max={sets.length}
            value={shown + 1}
            onChange={({ target }) => show(target.valueAsNumber - 1)}
          />
          <Button
            icon="next"
            label={`Next ${noun.toLowerCase()}`}
            onClick={() => show(shown + 1)}
          />
        </div>
      </header>
      <ul aria-label="Games">
        {sets[shown]!.games.map(({ record, totals, winners }, leg) => (
          <li key={leg}>
            <p>
              {variants && (
                <span className="soft">{variants[Math.floor(leg / seatings)]!.name}</span>
              )}
              {record.players.map((name, seat) => (
                <span
                  key={seat}
                  className="bot-name"
                  style={tint(bots.findIndex((bot) => bot.name === name))}
                >
                  {name}{" "}
                  <b className={winners.includes(seat) ? "badge gold" : "badge"}>{totals[seat]}</b>
                </span>
              ))}
            </p>
            <ReplayButton
              label={`Replay ${variants ? "game" : "seating"} ${leg + 1}`}
              record={record}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
