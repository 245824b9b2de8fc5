import { type ChangeEvent, type ReactNode, useId } from "react";

/** A setting or house rule to ask for. */
export interface Option<Key = string> {
  readonly key: Key;
  readonly label: string;
  readonly help?: string;
  /** Labels by value, for an option that is one of a few words. */
  readonly choices?: Readonly<Record<string, string>>;
}

interface OptionFieldProps {
  readonly option: Option;
  readonly value: string | boolean;
  readonly isNumber?: boolean;
  readonly problem?: string | undefined;
  readonly onChange: (value: string | boolean) => void;
}

/** A label, the control that suits the value, and beneath them any help or what is wrong. */
export function OptionField({
  option,
  value,
  isNumber,
  problem,
  onChange,
}: OptionFieldProps): ReactNode {
  const id = useId();
  const shared = { id, "aria-invalid": Boolean(problem), "aria-describedby": `${id}note` };
  const onText = ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void =>
    onChange(target.value);
  return (
    <div className="field">
      <label htmlFor={id}>{option.label}</label>
      {typeof value === "boolean" ? (
        <input {...shared} type="checkbox" checked={value} onChange={() => onChange(!value)} />
      ) : option.choices ? (
        <select {...shared} value={value} onChange={onText}>
          <Choices choices={option.choices} />
        </select>
      ) : (
        <input
          {...shared}
          type="text"
          inputMode={isNumber ? "numeric" : "text"}
          value={value}
          onChange={onText}
        />
      )}
      <p id={`${id}note`} className={problem ? "problem" : "soft"} role={problem && "alert"}>
        {problem ?? option.help}
      </p>
    </div>
  );
}

export const Choices = ({ choices }: { choices: Readonly<Record<string, string>> }): ReactNode =>
  Object.entries(choices).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
