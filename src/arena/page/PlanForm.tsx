import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Game } from "../../../machines/match/game.ts";
import { levelsOf } from "../../games/load.ts";
import { Button } from "../../ui/Button.tsx";
import { OptionField } from "../../ui/OptionField.tsx";
import { type Plan, PlanError } from "../plan.ts";
import { type Form, runFrom, usualRules } from "./form.ts";
import type { KeptRun } from "./kept-runs.ts";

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
  const { levels, seats, unit, sets, rules, seed } = form;
  const usual = usualRules(game);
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
  // The first rule says how long a match is.
  const rulesInPlay = unit === "matches" ? game.ruleFields : game.ruleFields.slice(1);

  return (
    <form aria-label="Tournament" onSubmit={submit} noValidate>
      <fieldset disabled={isRunning}>
        <legend>Bots to enter</legend>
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
          <summary>House rules and seed</summary>
          {rulesInPlay.map((option) => (
            <OptionField
              key={option.key}
              option={option}
              value={rules[option.key]!}
              isNumber={typeof usual[option.key] === "number"}
              onChange={(entry) => onChange({ rules: { ...rules, [option.key]: entry } })}
            />
          ))}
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
