import type { ReactNode } from "react";
import { Button } from "../../controls/Button.tsx";

interface ChartSwitchProps {
  readonly icon: string;
  readonly name: string;
  readonly isOn: boolean;
  readonly onClick: () => void;
}

/** A button in the chart's bar. A narrow bar shows only its icon. */
export const ChartSwitch = ({ icon, name, isOn, onClick }: ChartSwitchProps): ReactNode => (
  <Button look="quiet" icon={icon} title={name} aria-pressed={isOn} onClick={onClick}>
    <span>{name}</span>
  </Button>
);
