import { sum } from "d3-array";
import { type Cost, keptCosts } from "./costs.ts";
import { nameKey } from "./names.ts";
import { isFinished, type Save } from "./store.ts";

export const FINISHES = ["won", "drawn", "lost"] as const;
export type Finish = (typeof FINISHES)[number];

/** How one finished match went for one person. */
export interface Result {
  readonly id: string;
  readonly save: Save;
  readonly finish: Finish;
  /** Null until the match has been reviewed. */
  readonly cost: Cost | null;
}

export interface PlayerResults {
  /** As it was last spelt. */
  readonly player: string;
  readonly game: string;
  /** The oldest first. */
  readonly results: readonly Result[];
}

export const countOf = (results: readonly Result[], wanted: Finish): number =>
  results.filter(({ finish }) => finish === wanted).length;

/** In points, over those matches that have been reviewed. Null if none has. */
export function costPerMove(results: readonly Result[]): number | null {
  const judged = sum(results, ({ cost }) => cost?.judged);
  return judged > 0 ? sum(results, ({ cost }) => cost?.points) / judged : null;
}

/** Each person's finished matches, by game. A match whose cards were revealed does not count. */
export function tallyResults(
  entries: readonly { id: string; save: Save | null }[],
): PlayerResults[] {
  const counting = entries
    .flatMap(({ id, save }) =>
      save && isFinished(save) && !save.record.revealed ? { id, save } : [],
    )
    .sort((a, b) => a.save.savedAt - b.save.savedAt);
  // Earlier versions stored a game again each time that it was imported.
  const distinct = new Map(counting.map((entry) => [JSON.stringify(entry.save.record), entry]));
  const tallies = new Map<string, PlayerResults & { results: Result[] }>();
  for (const { id, save } of distinct.values()) {
    const { record, winners } = save;
    const costs = keptCosts(id, save);
    record.players.forEach((player, seat) => {
      if (record.bots?.[seat]) return;
      const key = `${record.game} ${nameKey(player)}`;
      const results = tallies.get(key)?.results ?? [];
      const finish = !winners.includes(seat) ? "lost" : winners.length > 1 ? "drawn" : "won";
      results.push({ id, save, finish, cost: costs?.[seat] ?? null });
      tallies.set(key, { player, game: record.game, results });
    });
  }
  return [...tallies.values()].sort(
    (a, b) =>
      countOf(b.results, "won") - countOf(a.results, "won") || a.player.localeCompare(b.player),
  );
}
