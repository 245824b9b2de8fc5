import { useStore } from "@nanostores/react";
import type { ReactNode } from "react";
import { Dialog } from "../statecharts/controls/Dialog.tsx";
import { OptionField } from "../ui/OptionField.tsx";
import { COMMON_SETTINGS, type Setting } from "../ui/settings.ts";

const SettingField = ({ setting }: { setting: Setting }): ReactNode => (
  <OptionField
    option={setting}
    value={useStore(setting.value)}
    onChange={(value) => setting.set(value)}
  />
);

interface SettingsDialogProps {
  readonly gameSettings: readonly Setting[];
  readonly onClose: () => void;
}

export const SettingsDialog = ({ gameSettings, onClose }: SettingsDialogProps): ReactNode => (
  <Dialog title="Settings" onClose={onClose}>
    {[...gameSettings, ...COMMON_SETTINGS].map((setting) => (
      <SettingField key={setting.key} setting={setting} />
    ))}
  </Dialog>
);
