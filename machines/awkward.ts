import type { Card } from "./cards/card.ts";
import type { Move, SeatView } from "./game.ts";
import type { GameId } from "./games.ts";

/** A kind of position that bots tend to get wrong. Examples are found by playing at random. */
export interface AwkwardPosition<View = SeatView, Rules = object> {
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

const LOADERS: Record<GameId, () => Promise<{ awkward: readonly AwkwardPosition[] }>> = {
  ganderpoke: () => import("./ganderpoke/awkward.ts"),
  hearts: () => import("./hearts/awkward.ts"),
};

export const loadAwkward = async (id: GameId): Promise<readonly AwkwardPosition[]> =>
  (await LOADERS[id]()).awkward;
