import type { ReactNode } from "react";
import type { Game, GameEvent, Move, SeatView } from "../../machines/match/game.ts";
import type { Setting } from "./settings.ts";
import type { Cue } from "./sound.ts";

/** What the viewer may see and do. All of it is the machine's own answer. */
export interface SeatProps<View = SeatView, Rules = object, Event = GameEvent> {
  readonly view: View;
  readonly rules: Rules;
  readonly players: readonly string[];
  /** Null unless the viewer may act now. */
  readonly act: ((event: Event) => void) | null;
  /** Whether the viewer may act, and the machine would take this event. */
  can(this: void, event: Event): boolean;
  /** The viewer's legal moves; none unless it is their turn. */
  readonly legal: readonly Move[];
  /** The key of the innermost state. It can betray a card, so it is null unless the viewer may act. */
  readonly state: string | null;
  /** Why the last event was refused. */
  readonly refusal: string | null;
}

export interface PromptLine {
  readonly text: string;
  readonly isWarning?: boolean;
}

/** All that a game's screen is given. It never sees the machine's context. */
export interface BoardProps<View = SeatView, Rules = object, Event = GameEvent> extends SeatProps<
  View,
  Rules,
  Event
> {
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

/** The match that How to play describes. */
export interface HowToPlayProps<Rules = object> {
  readonly rules: Rules;
  readonly seats: number;
}

/** A game with its screens. Its `screen/index.ts` exports any of these parts as `ui`; the rest are plain. */
export interface GameUi<View = SeatView, Rules = object, Event = GameEvent> {
  readonly game: Game;
  Board(this: void, props: BoardProps<View, Rules, Event>): ReactNode;
  /** What has happened and what to do next. Without a line, the state's description is shown. */
  promptFor(this: void, props: SeatProps<View, Rules, Event>): PromptLine | undefined;
  HowToPlay(this: void, props: HowToPlayProps<Rules>): ReactNode;
  /** Where the match stands: "Round 2 of 3". */
  progress(deal: number, rules: Rules): string;
  /** The sounds of its table. A win has one without being listed. */
  readonly cues?: readonly Cue<View>[];
  readonly presets?: Readonly<Record<string, Partial<Rules>>>;
  /** The game's own preferences, which Settings offers at its table. */
  readonly settings?: readonly Setting[];
  /** Who sits down unless the form is changed: a bot's level, or null for a person. */
  readonly usualBots: readonly (string | null)[];
}
