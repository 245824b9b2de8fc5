import type { ReactNode } from "react";
import type { Game } from "../../machines/match/game.ts";
import { capitalised } from "../../machines/words.ts";
import { levelsOf } from "../games/load.ts";
import { Choices, OptionField } from "../ui/OptionField.tsx";
import type { Sitter } from "./last-table.ts";
import { usualName } from "./seating.ts";

interface SeatFieldsProps {
  readonly sitters: readonly Sitter[];
  readonly game: Game;
  /** The seat whose name an earlier one has taken, or -1. */
  readonly repeatedSeat: number;
  readonly onChange: (sitters: Sitter[]) => void;
}

export function SeatFields({ sitters, game, repeatedSeat, onChange }: SeatFieldsProps): ReactNode {
  const { seats } = game;
  const levels = levelsOf(game);
  const kinds = Object.fromEntries([
    ["", "Person"],
    ...levels.map((level) => [level, `${capitalised(level)} bot`]),
  ]);
  const newcomer = { name: "", bot: levels.includes("medium") ? "medium" : "random" };
  const sizes = Array.from(
    { length: seats.max - seats.min + 1 },
    (_size, index) => seats.min + index,
  );
  const resize = (length: number): void =>
    onChange(Array.from({ length }, (_sitter, seat) => sitters[seat] ?? newcomer));
  return (
    <>
      {sizes.length > 1 && (
        <OptionField
          option={{
            key: "seats",
            label: "Players",
            choices: Object.fromEntries(sizes.map((size) => [size, `${size}`])),
          }}
          value={`${sitters.length}`}
          onChange={(size) => resize(Number(size))}
        />
      )}
      {sitters.map(({ name, bot }, seat) => (
        <div className="field" key={seat}>
          <input
            aria-label={`Player ${seat + 1} name`}
            aria-invalid={seat === repeatedSeat}
            placeholder={usualName(seat, bot)}
            maxLength={20}
            value={name}
            onChange={({ target }) => onChange(sitters.with(seat, { name: target.value, bot }))}
          />
          <select
            aria-label={`Player ${seat + 1} is played by`}
            value={bot ?? ""}
            onChange={({ target }) =>
              onChange(sitters.with(seat, { name, bot: target.value || null }))
            }
          >
            <Choices choices={kinds} />
          </select>
          {seat === repeatedSeat && (
            <p className="problem" role="alert">
              Another player has this name.
            </p>
          )}
        </div>
      ))}
    </>
  );
}
