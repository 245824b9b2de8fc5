import type { Game, GameSnapshot } from "../match/game.ts";

/** The match at each choice that a lone person has had in this deal, the present one included. */
export type Decisions = readonly GameSnapshot[];

interface SeatedGame {
  readonly game: Game;
  readonly bots: readonly (string | null)[];
}

function isLonePersonsChoice({ game, bots }: SeatedGame, match: GameSnapshot): boolean {
  const { players, turn } = match.context;
  return (
    match.hasTag("awaitingMove") &&
    players.every((_name, seat) => Boolean(bots[seat]) === (seat !== turn)) &&
    game.legalMoves(match).length > 1
  );
}

/** Brings the decisions up to date with the match's next snapshot. A scored deal leaves none. */
export function withMatch(
  seating: SeatedGame,
  decisions: Decisions,
  match: GameSnapshot,
): Decisions {
  if (match.hasTag("dealOver")) return [];
  if (match.hasTag("midMove")) return decisions;
  const made = decisions.filter(({ context }) => context.moves.length < match.context.moves.length);
  // Moves that are made as if at once are one decision.
  const isSameDecision = match.hasTag("simultaneous") && made.at(-1)?.hasTag("simultaneous");
  return !isSameDecision && isLonePersonsChoice(seating, match) ? [...made, match] : made;
}
