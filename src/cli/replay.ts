import { nameOf, sortedNames } from "../../machines/cards/card.ts";
import { showCards } from "../../machines/cards/notation.ts";
import type { Game, GameSnapshot, MatchContext } from "../../machines/match/game.ts";
import { dealNumber } from "../../machines/match/match.ts";
import type { GameRecord } from "../../machines/record/record.ts";
import { outcomeOf, replay } from "../../machines/record/replay.ts";
import { capitalised, distinctNames } from "../../machines/words.ts";
import { forEachRecord } from "./record-files.ts";
import { print, printJson } from "./terminal.ts";

/** The cards as they were dealt. */
function dealtLines(game: Game, { pack, players }: MatchContext): string[] {
  const { hands, piles = {} } = game.layOut(pack, players.length);
  return [
    ...Object.entries(piles).map(
      ([pile, cards]) => `The ${pile} is ${showCards(cards.map(nameOf))}`,
    ),
    ...hands.map((hand, seat) => `${players[seat]} is dealt ${showCards(sortedNames(hand))}`),
  ];
}

function story(file: string, game: Game, given: GameRecord): string[] {
  const players = distinctNames(given.players);
  const record = { ...given, players };
  const accounts: string[][] = [];
  const tell = (snapshot: GameSnapshot): void => {
    accounts[dealNumber(snapshot.context) - 1] = [
      ...dealtLines(game, snapshot.context),
      ...game.narrate(game.view(snapshot, "all"), players),
    ];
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
