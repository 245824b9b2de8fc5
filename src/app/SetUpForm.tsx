import { type ReactNode, type SubmitEvent, useState } from "react";
import * as v from "valibot";
import { nameKey } from "../saves/names.ts";
import { Button } from "../statecharts/controls/Button.tsx";
import type { HowToPlayProps } from "../ui/board.ts";
import { type Option, OptionField } from "../ui/OptionField.tsx";
import { rememberTable } from "./last-table.ts";
import { asEntries, rulesFrom } from "./rule-entries.ts";
import { SeatFields } from "./SeatFields.tsx";
import { begin, namesOf, usualTable } from "./seating.ts";
import type { Session } from "./session.ts";

interface SetUpFormProps {
  readonly session: Session;
  /** Draws How to play, if it is open, for the match that the form describes so far. */
  readonly helpFor: (match: HowToPlayProps) => ReactNode;
}

export function SetUpForm({ session, helpFor }: SetUpFormProps): ReactNode {
  const { game, presets } = session.ui;
  const { ruleFields } = game;
  const usual = v.parse(game.rulesSchema, {}) as Record<string, unknown>;
  const [last] = useState(() => usualTable(session.ui));
  const [sitters, setSitters] = useState(last.sitters);
  const [entries, setEntries] = useState(asEntries({ ...usual, ...last.rules }));
  const [wasSubmitted, setSubmitted] = useState(false);
  const houseKeys = ruleFields.slice(1).map(({ key }) => key);
  // Only the player closes it: it stays open while a bad value is being mended.
  const [areHouseRulesOpen, setHouseRulesOpen] = useState(
    houseKeys.some((key) => key in last.rules),
  );

  const rules = rulesFrom(entries, usual);
  const checked = v.safeParse(game.rulesSchema, rules);
  const issues = (wasSubmitted && checked.issues) || [];
  const names = namesOf(sitters).map(nameKey);
  const repeatedSeat = names.findIndex((name, seat) => names.indexOf(name) < seat);
  const standard = Object.fromEntries(houseKeys.map((key) => [key, usual[key]]));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setSubmitted(true);
    if (checked.issues?.some(({ path }) => houseKeys.some((key) => key === path?.[0].key)))
      setHouseRulesOpen(true);
    if (repeatedSeat >= 0) return;
    const changed = Object.entries(rules).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(usual[key]),
    );
    const plan = { sitters, rules: Object.fromEntries(changed) };
    if (checked.success) rememberTable(game.id, plan);
    begin(session, plan);
  }

  const problemWith = ({ key, label }: Option): string | undefined => {
    const issue = issues.find(({ path }) => path?.[0].key === key);
    return issue && `${label} ${issue.message}.`;
  };
  const [mainRule, ...houseRules] = ruleFields.map((option) => (
    <OptionField
      key={option.key}
      option={option}
      value={entries[option.key]!}
      isNumber={typeof usual[option.key] === "number"}
      problem={problemWith(option)}
      onChange={(entry) => setEntries({ ...entries, [option.key]: entry })}
    />
  ));

  return (
    <>
      <form className="panel paper sheet set-up" aria-label="New game" onSubmit={submit} noValidate>
        <h2>Who is playing?</h2>
        <div className="stack">
          <SeatFields
            sitters={sitters}
            game={game}
            repeatedSeat={wasSubmitted ? repeatedSeat : -1}
            onChange={setSitters}
          />
          {mainRule}
          <details
            hidden={houseRules.length === 0}
            open={areHouseRulesOpen}
            onToggle={({ currentTarget }) => setHouseRulesOpen(currentTarget.open)}
          >
            <summary>House rules</summary>
            <div className="row">
              {Object.entries({ "Standard rules": standard, ...presets }).map(([name, preset]) => (
                <Button key={name} onClick={() => setEntries({ ...entries, ...asEntries(preset) })}>
                  {name}
                </Button>
              ))}
            </div>
            {houseRules}
          </details>
        </div>
        <div className="row">
          <Button onClick={() => session.act({ type: "EXIT" })}>Back</Button>
          <Button type="submit" look="primary" data-next>
            Deal
          </Button>
        </div>
      </form>
      {helpFor({ rules: checked.success ? rules : usual, seats: sitters.length })}
    </>
  );
}
