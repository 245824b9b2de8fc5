import { isFinished, type Save } from "./store.ts";

export interface Results {
  readonly player: string;
  readonly game: string;
  won: number;
  drawn: number;
  lost: number;
}

/** Each person's finished matches, by game. A match whose cards were revealed does not count. */
export function tallyResults(saves: readonly Save[]): Results[] {
  const tallies = new Map<string, Results>();
  // Earlier versions stored a game again each time that it was imported.
  const distinct = new Map(
    saves.filter(isFinished).map((save) => [JSON.stringify(save.record), save]),
  );
  for (const { record, winners } of distinct.values()) {
    if (record.revealed) continue;
    record.players.forEach((player, seat) => {
      if (record.bots?.[seat]) return;
      const key = `${record.game} ${player}`;
      const tally = tallies.get(key) ?? { player, game: record.game, won: 0, drawn: 0, lost: 0 };
      tallies.set(key, tally);
      if (!winners.includes(seat)) tally.lost++;
      else if (winners.length > 1) tally.drawn++;
      else tally.won++;
    });
  }
  return [...tallies.values()].sort((a, b) => b.won - a.won || a.player.localeCompare(b.player));
}
