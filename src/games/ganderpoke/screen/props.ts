import type { GanderpokeEvent } from "../../../../machines/ganderpoke/events.ts";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import type { GanderpokeView } from "../../../../machines/ganderpoke/view.ts";
import type { BoardProps, GameUi, SeatProps } from "../../../ui/board.ts";

export type GanderpokeUi = GameUi<GanderpokeView, GanderpokeRules, GanderpokeEvent>;
export type GanderpokeProps = BoardProps<GanderpokeView, GanderpokeRules, GanderpokeEvent>;
export type GanderpokeSeatProps = SeatProps<GanderpokeView, GanderpokeRules, GanderpokeEvent>;
