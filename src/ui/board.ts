import type { ComponentType, ReactNode } from "react";
import type { Game, GameEvent, Move, SeatView } from "../../machines/match/game.ts";
import type { Option } from "./OptionField.tsx";
import type { Setting } from "./settings.ts";

/** What the viewer may see and do. */
export interface Sight<View = SeatView, Rules = object> {
  readonly view: View;
  readonly rules: Rules;
  readonly players: readonly string[];
  /** Null unless the viewer may act now. */
  readonly act: ((event: GameEvent) => void) | null;
  /** The viewer's legal moves; none unless it is their turn. */
  readonly legal: readonly Move[];
  /** Why the last event was refused. */
  readonly refusal: string | null;
}

export interface PromptLine {
  readonly text: string;
  readonly isWarning?: boolean;
}

/** All that a game's screen is given. It never sees the machine's context. */
export interface BoardProps<View = SeatView, Rules = object> extends Sight<View, Rules> {
  readonly bots: readonly (string | null)[];
  /** The line that `promptFor` words, to draw above the hand. */
  readonly prompt: ReactNode;
  /** The hand-over cover, to draw where the hand would be. */
  readonly cover: ReactNode;
  /** The buttons that follow a scored deal. */
  readonly ending: ReactNode;
  /** Moves to point out: one, or several that are made together. */
  readonly hinted: readonly Move[];
}

/** A game with its screens. */
export interface GameUi<View = SeatView, Rules = object> {
  readonly game: Game;
  Board(this: void, props: BoardProps<View, Rules>): ReactNode;
  /** What to do next, while a deal is being played. Each move must change it. */
  promptFor(this: void, sight: Sight<View, Rules>): PromptLine;
  /** Loaded on demand. */
  readonly HowToPlay: ComponentType;
  /** Where the match stands: "Round 2 of 3". */
  progress(deal: number, rules: Rules): string;
  /** The first is always in sight; the rest are the house rules. A list is typed as words. */
  readonly ruleFields: readonly Option[];
  readonly presets?: Readonly<Record<string, Partial<Rules>>>;
  /** The game's own preferences, which Settings offers at its table. */
  readonly settings?: readonly Setting[];
  /** Who sits down unless the form is changed: a bot's level, or null for a person. */
  readonly usualBots: readonly (string | null)[];
}
