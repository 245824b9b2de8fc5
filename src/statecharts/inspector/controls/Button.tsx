import type { ComponentProps, ReactNode } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  readonly look?: "primary" | "quiet";
  /** A name from icons.css. */
  readonly icon?: string;
  /** The name and tooltip of a button that shows only its icon. */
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
    {icon && <i className="icon" data-icon={icon} />}
    {children}
  </button>
);
