import { useStore } from "@nanostores/react";
import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { type Option, OptionField } from "../ui/OptionField.tsx";
import { type Settings, settings } from "../ui/settings.ts";

const OPTIONS: readonly Option<keyof Settings>[] = [
  { key: "quickPlay", label: "Quick play", help: "Choosing a card lays it and ends the turn." },
  {
    key: "pace",
    label: "Speed",
    help: "How long computer moves and finished tricks wait.",
    choices: { slow: "Slow", normal: "Normal", fast: "Fast" },
  },
  {
    key: "theme",
    label: "Theme",
    choices: { auto: "As the device", light: "Light", dark: "Dark" },
  },
  { key: "fourColour", label: "Four-colour pack", help: "Green clubs and blue diamonds." },
  { key: "reducedMotion", label: "Reduce motion", help: "Always so if the device asks for it." },
];

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const values = useStore(settings);
  return (
    <Dialog title="Settings" onClose={onClose}>
      {OPTIONS.map((option) => (
        <OptionField
          key={option.key}
          option={option}
          value={values[option.key]}
          onChange={(value) => settings.set({ ...values, [option.key]: value })}
        />
      ))}
    </Dialog>
  );
}
