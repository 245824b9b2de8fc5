import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Game } from "../../../machines/match/game.ts";
import { levelsOf } from "../../games/load.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import { OptionField } from "../../ui/OptionField.tsx";
import { type Plan, PlanError } from "../plan.ts";
import { type Form, runFrom, usualLevels } from "./form.ts";
import type { KeptRun } from "./kept-runs.ts";
import { RuleFields, VariantFields } from "./RuleFields.tsx";

const UNITS = { deals: "Single deals", matches: "Whole matches" };

interface PlanFormProps {
  readonly game: Game;
  readonly form: Form;
  readonly isRunning: boolean;
  readonly onChange: (change: Partial<Form>) => void;
  readonly onRun: (run: KeptRun) => void;
  readonly onStop: () => void;
}

export function PlanForm({
  game,
  form,
  isRunning,
  onChange,
  onRun,
  onStop,
}: PlanFormProps): ReactNode {
  const { isPlaytest, levels, seats, unit, sets, rules, variants, seed } = form;
  const [problem, setProblem] = useState<string | null>(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isRunning) return onStop();
    try {
      onRun(runFrom(game, form));
      setProblem(null);
    } catch (error) {
      if (!(error instanceof PlanError)) throw error;
      setProblem(`${error.message}.`);
    }
  }

  const toggle = (level: string): void =>
    onChange({
      levels: levels.includes(level)
        ? levels.filter((other) => other !== level)
        : [...levels, level],
    });
  const sizes = Array.from(
    { length: game.seats.max - game.seats.min + 1 },
    (_size, index) => `${game.seats.min + index}`,
  );

  return (
    <form aria-label={isPlaytest ? "Playtest" : "Tournament"} onSubmit={submit} noValidate>
      <fieldset disabled={isRunning} aria-label="Kind of run">
        <div className="segments">
          {[false, true].map((kind) => (
            <Button
              key={`${kind}`}
              aria-pressed={kind === isPlaytest}
              onClick={() =>
                kind !== isPlaytest &&
                onChange({ isPlaytest: kind, levels: usualLevels(game, kind) })
              }
            >
              {kind ? "Playtest" : "Tournament"}
            </Button>
          ))}
        </div>
        {isPlaytest && (
          <VariantFields
            game={game}
            unit={unit}
            value={variants}
            onChange={(typed) => onChange({ variants: typed })}
          />
        )}
      </fieldset>
      <fieldset disabled={isRunning}>
        <legend>{isPlaytest ? "Played by" : "Bots to enter"}</legend>
        <div className="segments">
          {levelsOf(game).map((level) => (
            <Button key={level} aria-pressed={levels.includes(level)} onClick={() => toggle(level)}>
              {level}
            </Button>
          ))}
        </div>
        {sizes.length > 1 && (
          <OptionField
            option={{
              key: "seats",
              label: "Seats",
              choices: Object.fromEntries(sizes.map((size) => [size, size])),
            }}
            value={`${seats}`}
            onChange={(size) => onChange({ seats: Number(size) })}
          />
        )}
        <OptionField
          option={{ key: "unit", label: "Play", choices: UNITS }}
          value={unit}
          onChange={(chosen) => onChange({ unit: chosen as Plan["unit"] })}
        />
        <OptionField
          option={{ key: "sets", label: `How many ${unit}` }}
          isNumber
          value={sets}
          onChange={(text) => onChange({ sets: `${text}` })}
        />
        <details>
          <summary>{isPlaytest ? "Seed" : "House rules and seed"}</summary>
          {!isPlaytest && (
            <RuleFields
              game={game}
              unit={unit}
              value={rules}
              onChange={(typed) => onChange({ rules: typed })}
            />
          )}
          <OptionField
            option={{
              key: "seed",
              label: "Seed",
              help: "One seed gives the same games each time.",
            }}
            value={seed}
            onChange={(text) => onChange({ seed: `${text}` })}
          />
        </details>
      </fieldset>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <Button
        type="submit"
        look={isRunning ? undefined : "primary"}
        icon={isRunning ? "pause" : "play"}
        // The second click of a double click would undo the first.
        onClick={(click) => click.detail > 1 && click.preventDefault()}
      >
        {isRunning ? "Stop" : "Run"}
      </Button>
    </form>
  );
}
