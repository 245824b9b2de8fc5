import { type ReactNode, type SubmitEvent, useState } from "react";
import * as v from "valibot";
import { asEntries, rulesFrom } from "../../app/rule-entries.ts";
import { LEVELS } from "../../bots/bot.ts";
import type { GameId } from "../../games/load.ts";
import type { GameUi } from "../../ui/board.ts";
import { Button } from "../../ui/Button.tsx";
import { OptionField } from "../../ui/OptionField.tsx";
import { checkPlan, type Plan, PlanError, readEntrants } from "../plan.ts";
import { seatingsOf } from "../seatings.ts";
import { unguessableSeed } from "../seeds.ts";
import { figure } from "../wording.ts";

/** The page keeps every game, so that any can be opened. */
const MAX_GAMES = 20_000;

const UNITS = { deals: "Single deals", matches: "Whole matches" };

interface PlanFormProps {
  readonly ui: GameUi;
  /** The last tournament of this game, whose settings fill the form. */
  readonly last: Plan | null;
  readonly isRunning: boolean;
  readonly onRun: (plan: Plan) => void;
  readonly onStop: () => void;
}

export function PlanForm({ ui, last, isRunning, onRun, onStop }: PlanFormProps): ReactNode {
  const { game } = ui;
  const { ruleFields } = game;
  const usual = v.parse(game.rulesSchema, {}) as Record<string, unknown>;
  const [levels, setLevels] = useState(last?.bots.map(({ spec }) => spec) ?? ["easy", "medium"]);
  const [seats, setSeats] = useState(last?.seats ?? game.seats.usual);
  const [unit, setUnit] = useState(last?.unit ?? "deals");
  const [sets, setSets] = useState(`${last?.sets ?? 100}`);
  const [entries, setEntries] = useState(asEntries(last?.rules ?? usual));
  const [seed, setSeed] = useState("");
  const [problem, setProblem] = useState<string | null>(null);

  function readPlan(): Plan {
    if (levels.length === 0) throw new PlanError("Choose at least one bot");
    const bots = readEntrants(LEVELS.filter((level) => levels.includes(level)));
    const most = Math.floor(MAX_GAMES / seatingsOf({ bots, seats }).length);
    if (!/^\s*\d+\s*$/.test(sets) || Number(sets) < 1 || Number(sets) > most) {
      throw new PlanError(`These bots can play from 1 to ${figure(most)} ${unit} in the page`);
    }
    return checkPlan(game, {
      game: game.id as GameId,
      bots,
      seats,
      rules: rulesFrom(entries, usual),
      unit,
      sets: Number(sets),
      seed: seed || unguessableSeed(),
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (isRunning) return onStop();
    try {
      onRun(readPlan());
      setProblem(null);
    } catch (error) {
      if (!(error instanceof PlanError)) throw error;
      setProblem(`${error.message}.`);
    }
  }

  const toggle = (level: string): void =>
    setLevels(
      levels.includes(level) ? levels.filter((other) => other !== level) : [...levels, level],
    );
  const sizes = Array.from(
    { length: game.seats.max - game.seats.min + 1 },
    (_size, index) => `${game.seats.min + index}`,
  );
  // The first rule says how long a match is.
  const rulesInPlay = unit === "matches" ? ruleFields : ruleFields.slice(1);

  return (
    <form aria-label="Tournament" onSubmit={submit} noValidate>
      <fieldset disabled={isRunning}>
        <legend>Bots to enter</legend>
        <div className="segments">
          {LEVELS.map((level) => (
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
            onChange={(size) => setSeats(Number(size))}
          />
        )}
        <OptionField
          option={{ key: "unit", label: "Play", choices: UNITS }}
          value={unit}
          onChange={(chosen) => setUnit(chosen as Plan["unit"])}
        />
        <OptionField
          option={{ key: "sets", label: `How many ${unit}` }}
          isNumber
          value={sets}
          onChange={(text) => setSets(`${text}`)}
        />
        <details>
          <summary>House rules and seed</summary>
          {rulesInPlay.map((option) => (
            <OptionField
              key={option.key}
              option={option}
              value={entries[option.key]!}
              isNumber={typeof usual[option.key] === "number"}
              onChange={(entry) => setEntries({ ...entries, [option.key]: entry })}
            />
          ))}
          <OptionField
            option={{
              key: "seed",
              label: "Seed",
              help: "One seed gives the same games each time.",
            }}
            value={seed}
            onChange={(text) => setSeed(`${text}`)}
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
      >
        {isRunning ? "Stop" : "Run"}
      </Button>
    </form>
  );
}
