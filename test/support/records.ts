import { pickOne, randomFrom } from "../../machines/cards/random.ts";
import type { Game } from "../../machines/match/game.ts";
import { Referee } from "../../machines/match/referee.ts";
import { recordOf } from "../../machines/record/record.ts";
import { outlineOf } from "../../src/statecharts/outline/outline.ts";

/** The specification's deal. The Joker lies at e5. */
export const DEAL = {
  square: "TC 5H TH AS 6H 8D 5S JH 5C 7D TD AD AH 8H QC QH KS JD 6D 9S 9C 8C KD 9H JK",
  hands: ["TS 7H 6S 7C JS 5D QS KH", "6C JC KC AC 9D QD 7S 8S"],
};

/** A Ganderpoke record of that deal. */
export const recordWith = (moves: string, changes: object = {}) => ({
  format: 1,
  game: "ganderpoke",
  players: ["Ada", "Ben"],
  rules: { rounds: 1 },
  deals: [{ ...DEAL, moves }],
  ...changes,
});

/** Moves that turn the first `count` cells of that deal face up, changing no card. */
export const turningUp = (count: number) =>
  DEAL.square
    .split(" ")
    .slice(0, count)
    .map((card, cell) => `${"abcde"[cell % 5]}${Math.floor(cell / 5) + 1} ${card}`)
    .join(" ");

/** Plays a whole match at random. */
export function randomMatch(game: Game, rules: object, seed = 1) {
  const random = randomFrom([seed, 1, 2, 3]);
  const referee = new Referee(game, { seed: [seed, 4, 5, 6] });
  referee.begin(["Ada", "Ben", "Cy", "Dot"].slice(0, game.seats.usual), rules);
  while (!referee.snapshot.hasTag("matchOver")) {
    if (referee.snapshot.hasTag("dealOver")) referee.nextDeal();
    else referee.play(pickOne(game.legalMoves(referee.snapshot), random));
  }
  return recordOf(game, referee.snapshot.context);
}

/** The guards that a game's moves meet. */
export function guardsOnMoves({ machine, moveKinds }: Game) {
  const onMoves = outlineOf(machine).transitions.filter(({ trigger }) =>
    moveKinds.some(({ type }) => type === trigger),
  );
  return [...new Set(onMoves.flatMap(({ guard }) => guard ?? []))];
}
