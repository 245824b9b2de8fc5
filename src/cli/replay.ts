import type { Game, GameSnapshot } from "../../machines/match/game.ts";
import { dealNumber } from "../../machines/match/match.ts";
import type { GameRecord } from "../../machines/record/record.ts";
import { outcomeOf, replay } from "../../machines/record/replay.ts";
import { capitalised } from "../../machines/words.ts";
import { forEachRecord } from "./record-files.ts";
import { print, printJson } from "./terminal.ts";

function story(file: string, game: Game, record: GameRecord): string[] {
  const { players } = record;
  const accounts: string[][] = [];
  const tell = (snapshot: GameSnapshot): void => {
    accounts[dealNumber(snapshot.context) - 1] = game.narrate(game.view(snapshot, "all"), players);
  };
  // Each deal is told as it ends, since a snapshot kept for each would fill the memory.
  const end = replay(game, record, ({ after }) => {
    if (after.hasTag("dealOver")) tell(after);
  });
  tell(end);
  const { scores, totals, winners, next } = outcomeOf(game, end);
  const byPlayer = (row: readonly number[]): string =>
    row.map((score, seat) => `${players[seat]} ${score}`).join(", ");

  const deals = accounts.flatMap((account, index) => [
    "",
    `${capitalised(game.dealNoun)} ${index + 1}`,
    ...account.map((line) => `  ${line}.`),
    ...(scores[index] ? [`  Scores: ${byPlayer(scores[index])}`] : []),
  ]);
  const names = winners.map((seat) => players[seat]).join(" and ");
  let ending = `The next ${game.dealNoun} has not been dealt.`;
  if (winners.length > 0)
    ending = winners.length > 1 ? `A draw between ${names}.` : `${names} wins.`;
  if (next) ending = `${players[next.seat]} to move: ${next.legal.join(" ")}`;
  return [
    `${file}: ${game.title}, ${players.join(" v ")}`,
    ...deals,
    "",
    `Totals: ${byPlayer(totals)}`,
    ending,
    "",
  ];
}

export const replayFiles = (files: readonly string[], options: { json?: boolean }): Promise<void> =>
  forEachRecord(files, options, (file, game, record) => {
    if (options.json) printJson({ file, ...outcomeOf(game, replay(game, record)) });
    else for (const line of story(file, game, record)) print(line);
  });
