import { showCards } from "../../machines/cards/notation.ts";
import type { Game, GameSnapshot } from "../../machines/match/game.ts";
import { dealNumber } from "../../machines/match/match.ts";
import { step } from "../../machines/match/step.ts";
import { counted, joined } from "../../machines/words.ts";
import type { Hop } from "../statecharts/paths/hints.ts";
import { showRule } from "./house-rules.ts";

// The sentences that fit any game. A game's hints add its own.

type GameHop = Hop<GameSnapshot>;

export const playerIn = ({ context }: GameSnapshot): string => context.players[context.turn]!;

/** Whether a hop ends with cards freshly dealt. */
export const deals = ({ before, after }: GameHop): boolean =>
  after.hasTag("awaitingMove") && (before.hasTag("askingOptions") || before.hasTag("dealOver"));

/** "Player 1 takes", or for a refused event "Player 1 tries to take". */
export function does({ before, after }: GameHop, verb: string): string {
  const done = verb.endsWith("s") ? `${verb}es` : `${verb}s`;
  return `${playerIn(before)} ${after === before ? `tries to ${verb}` : done}`;
}

/** "a match for 4 players, with “Target score” set to 26". It names only the rules that are given. */
export function tellMatch(game: Game, seats: number, rules: object): string {
  const values = new Map(Object.entries(rules));
  const shown = game.ruleFields.flatMap((field) =>
    values.has(field.key) ? showRule(field, values.get(field.key)) : [],
  );
  return `a match for ${counted(seats, "player")}${shown.length > 0 ? `, with ${joined(shown)}` : ""}`;
}

export function tellAction(game: Game, hop: GameHop): string {
  const { type, ...payload } = hop.event;
  switch (type) {
    case "START":
      return "The players press start";
    case "BEGIN":
      return `They ask for ${tellMatch(game, payload.players.length, payload.rules)}`;
    case "CONTINUE":
      return "Play goes on";
    case "NEXT_DEAL":
      return `They deal ${game.dealNoun} ${dealNumber(hop.before.context) + 1}`;
    case "PLAY_ON":
      return `They play on, for one more ${game.dealNoun}`;
    case "ACCEPT_DRAW":
      return "They accept the draw";
    case "PLAY_AGAIN":
      return "They play again";
    case "EXIT":
      return "They exit";
    default:
      return [does(hop, "send"), type, ...Object.values(payload)].join(" ");
  }
}

export const bySeat = (players: readonly string[], values: readonly number[]): string =>
  joined(values.map((value, seat) => `${String(value).replace("-", "−")} for ${players[seat]}`));

export function tellWinners({ context: { players, winners } }: GameSnapshot): string[] {
  const names = joined(winners.map((seat) => players[seat]!));
  return winners.length === 0 ? [] : [`${names} ${winners.length > 1 ? "finish level" : "wins"}`];
}

/** Why an event was refused, or how it ended the deal. */
export function tellResult(game: Game, { before, event, after }: GameHop): string[] {
  if (after === before) return [`Refused: ${step(game, before, event).refusal}`];
  const { players, scores } = after.context;
  if (scores.length <= before.context.scores.length) return [];
  return [`The ${game.dealNoun} scores ${bySeat(players, scores.at(-1)!)}`, ...tellWinners(after)];
}

export function tellHand(game: Game, snapshot: GameSnapshot): string[] {
  const { hand } = game.view(snapshot, snapshot.context.turn);
  return hand.length > 0 ? [`${playerIn(snapshot)} holds ${showCards(hand)}`] : [];
}
