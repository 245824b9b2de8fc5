import type { Card } from "../../machines/cards/card.ts";
import type { Move, SeatView } from "../../machines/match/game.ts";

/** A kind of position that bots tend to get wrong. Examples are found by playing at random. */
export interface BotCheck<View = SeatView, Rules = object> {
  readonly name: string;
  /** The usual number, unless given. */
  readonly seats?: number;
  readonly rules?: Partial<Rules>;
  /** The first deal's pack, where chance would take too long to deal it. */
  readonly pack?: readonly Card[];
  /** The moves to choose among on the way, where chance would take too long to make them. */
  steer?(view: View, legal: readonly Move[]): readonly Move[];
  is(view: View, legal: readonly Move[]): boolean;
}

export const PLAIN_CHECKS: readonly BotCheck[] = [{ name: "The first move", is: () => true }];
