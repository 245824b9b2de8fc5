import type { Game } from "../../machines/match/game.ts";
import { dealNumber } from "../../machines/match/match.ts";
import type { GameRecord } from "../../machines/record/record.ts";
import { outcomeOf, replay } from "../../machines/record/replay.ts";
import { requestFor } from "../bots/request.ts";
import { forEachRecord } from "./record-files.ts";
import { printJson } from "./terminal.ts";

function printRows(file: string, game: Game, record: GameRecord, player?: string): void {
  // A first pass finds the results, and any fault in the record before a row is printed.
  const { scores, totals, winners } = outcomeOf(game, replay(game, record));
  replay(game, record, ({ before, after }) => {
    const { turn: seat, moves } = before.context;
    const move = after.context.moves[moves.length];
    const deal = dealNumber(before.context);
    const row = scores[deal - 1];
    const name = record.players[seat];
    if (!row || move === undefined || !before.hasTag("awaitingMove") || (player ?? name) !== name)
      return;
    const result = { score: row[seat], scores: row, totals, winners };
    printJson({ file, deal, player: name, request: requestFor(game, before), move, result });
  });
}

/** Prints a line of JSON for each move of each finished deal. Faults go to standard error. */
export const rows = (files: readonly string[], { player }: { player?: string }): Promise<void> =>
  forEachRecord(files, {}, (file, game, record) => printRows(file, game, record, player));
