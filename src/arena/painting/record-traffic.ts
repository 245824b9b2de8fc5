import type { Game } from "../../../machines/match/game.ts";
import { showablePart } from "../../../machines/record/moments.ts";
import type { GameRecord } from "../../../machines/record/record.ts";
import { counted } from "../../../machines/words.ts";
import { countRecord, noTraffic, type Traffic } from "../playtest/traffic.ts";
import { type Painting, paintingOf } from "./painting.ts";

/** Counts records as they come, game by game. */
export class RecordTraffic {
  readonly #byGame = new Map<Game, Traffic & { records: number }>();

  /** An unfinished deal is left out, since its route tells of hidden cards. Throws a `RecordError`. */
  add(game: Game, record: GameRecord): void {
    const shown = record.deals.length > 0 && showablePart(game, record);
    if (!shown) return;
    const traffic = this.#byGame.get(game) ?? { ...noTraffic(), records: 0 };
    this.#byGame.set(game, traffic);
    countRecord(traffic, game, shown);
    traffic.records++;
  }

  paintings(): Painting[] {
    return [...this.#byGame].map(([game, { records, ...traffic }]) =>
      paintingOf(game, [{ name: counted(records, "game"), ...traffic }]),
    );
  }
}
