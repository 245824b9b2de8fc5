import type { ReactNode } from "react";
import type { Game } from "../../../machines/match/game.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import { OptionField } from "../../ui/OptionField.tsx";
import { MAX_VARIANTS, type Plan } from "../plan.ts";
import { variantName } from "../playtest/wording.ts";
import { changesIn, fieldsInPlay, type TypedRules, usualRules } from "./form.ts";

interface FieldsProps<Value> {
  readonly game: Game;
  readonly unit: Plan["unit"];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export const RuleFields = ({ game, unit, value, onChange }: FieldsProps<TypedRules>): ReactNode =>
  fieldsInPlay(game, unit).map((option) => (
    <OptionField
      key={option.key}
      option={option}
      value={value[option.key]!}
      isNumber={typeof usualRules(game)[option.key] === "number"}
      onChange={(entry) => onChange({ ...value, [option.key]: entry })}
    />
  ));

/** A playtest's sets of rules, each folded to the changes that it makes. */
export const VariantFields = ({
  game,
  unit,
  value,
  onChange,
}: FieldsProps<readonly TypedRules[]>): ReactNode => (
  <fieldset className="arena-variants">
    <legend>Rules to compare</legend>
    {value.map((rules, index) => (
      <details key={index}>
        <summary>{variantName(game, changesIn(game, unit, rules))}</summary>
        <RuleFields
          game={game}
          unit={unit}
          value={rules}
          onChange={(typed) => onChange(value.with(index, typed))}
        />
        {value.length > 1 && (
          <Button look="quiet" icon="delete" onClick={() => onChange(value.toSpliced(index, 1))}>
            Remove these rules
          </Button>
        )}
      </details>
    ))}
    {value.length < MAX_VARIANTS && (
      <Button onClick={() => onChange([...value, value[0]!])}>Add a set of rules</Button>
    )}
  </fieldset>
);
