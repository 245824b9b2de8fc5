import { type ReactNode, type SubmitEvent, useState } from "react";
import * as v from "valibot";
import type { HowToPlayProps } from "../ui/board.ts";
import { Button } from "../ui/Button.tsx";
import { type Option, OptionField } from "../ui/OptionField.tsx";
import { asEntries, rulesFrom } from "./rule-entries.ts";
import { SeatFields, type Sitter } from "./SeatFields.tsx";
import { begin, usualName } from "./seating.ts";
import type { Session } from "./session.ts";

interface SetUpFormProps {
  readonly session: Session;
  /** Draws How to play, if it is open, for the match that the form describes so far. */
  readonly helpFor: (match: HowToPlayProps) => ReactNode;
}

export function SetUpForm({ session, helpFor }: SetUpFormProps): ReactNode {
  const { game, presets = {}, usualBots } = session.ui;
  const { ruleFields } = game;
  const usual = v.parse(game.rulesSchema, {}) as Record<string, unknown>;
  const [sitters, setSitters] = useState<readonly Sitter[]>(
    usualBots.map((bot) => ({ name: "", bot })),
  );
  const [entries, setEntries] = useState(asEntries(usual));
  const [wasSubmitted, setSubmitted] = useState(false);

  const rules = rulesFrom(entries, usual);
  const checked = v.safeParse(game.rulesSchema, rules);
  const issues = (wasSubmitted && checked.issues) || [];
  const players = sitters.map(({ name, bot }, seat) => name.trim() || usualName(seat, bot));
  const repeatedSeat = players.findIndex((name, seat) => players.indexOf(name) < seat);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setSubmitted(true);
    if (repeatedSeat < 0)
      begin(
        session,
        sitters.map(({ bot }) => bot),
        players,
        rules,
      );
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
          <details open={ruleFields.slice(1).some(problemWith) || undefined}>
            <summary>House rules</summary>
            <div className="row">
              {Object.entries(presets).map(([name, preset]) => (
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
