import type { ReactNode } from "react";
import { Dialog } from "../statecharts/controls/Dialog.tsx";
import type { GameUi, HowToPlayProps } from "../ui/board.ts";
import { GuidedRoundLink } from "./GuidedRoundLink.tsx";
import { houseRulesOf } from "./house-rules.ts";
import { TableNotes } from "./TableNotes.tsx";

interface RulesDialogProps extends HowToPlayProps {
  readonly ui: GameUi;
  readonly onClose: () => void;
}

export default function RulesDialog({ ui, rules, seats, onClose }: RulesDialogProps): ReactNode {
  return (
    <Dialog title={`How to play ${ui.game.title}`} wide onClose={onClose}>
      <TableNotes houseRules={houseRulesOf(ui, rules)} saveId={null} />
      <GuidedRoundLink game={ui.game.id} />
      <ui.HowToPlay {...{ rules, seats }} />
    </Dialog>
  );
}
