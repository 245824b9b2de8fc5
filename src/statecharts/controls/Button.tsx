import type { ComponentProps, ReactNode } from "react";

/** Takes a name from icons.css. */
export const Icon = ({ name }: { name: string }): ReactNode => (
  <i className="icon" data-icon={name} />
);

interface ButtonProps extends ComponentProps<"button"> {
  readonly look?: "primary" | "quiet" | "round" | undefined;
  readonly icon?: string;
  /** The name and tooltip of a button that shows only its icon, which is quiet unless it has a look. */
  readonly label?: string;
}

export const Button = ({ look, icon, label, children, ...rest }: ButtonProps): ReactNode => (
  <button
    type="button"
    className={`button ${look ?? (label ? "quiet" : "")}`}
    aria-label={label}
    title={label}
    {...rest}
  >
    {icon && <Icon name={icon} />}
    {children}
  </button>
);
