import type { HeartsEvent } from "../../../../machines/hearts/events.ts";
import type { HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import type { HeartsView } from "../../../../machines/hearts/view.ts";
import type { BoardProps, GameUi, SeatProps } from "../../../ui/board.ts";

export type HeartsUi = GameUi<HeartsView, HeartsRules, HeartsEvent>;
export type HeartsProps = BoardProps<HeartsView, HeartsRules, HeartsEvent>;
export type HeartsSeatProps = SeatProps<HeartsView, HeartsRules, HeartsEvent>;
