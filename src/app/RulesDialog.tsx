import type { ReactNode } from "react";
import type { GameUi } from "../ui/board.ts";
import { Dialog } from "../ui/Dialog.tsx";

export default function RulesDialog({
  ui,
  onClose,
}: {
  ui: GameUi;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title={`How to play ${ui.game.title}`} wide onClose={onClose}>
      <ui.HowToPlay />
    </Dialog>
  );
}
