import { type AnyMachineSnapshot, getNextTransitions } from "xstate";
import { parseCard } from "../cards/notation.ts";
import type { GameEvent, GameMoves, GameSnapshot, Move, MoveKind } from "./game.ts";

const eventFor = ({ type, field }: MoveKind<never>, move: Move): GameEvent =>
  field ? { type, [field]: move } : { type };

const movesWorthAsking = <Context>(
  kind: MoveKind<Context>,
  { context }: GameSnapshot<Context>,
): readonly Move[] => kind.worthAsking?.(context) ?? kind.moves;

/** The move that an event makes. */
export function moveIn(event: GameEvent, kinds: readonly MoveKind<never>[]): Move {
  const kind = kinds.find(({ type }) => type === event.type);
  if (!kind) throw new Error(`The event ${event.type} is not among the game's kinds of move`);
  return kind.field ? String(event[kind.field]) : kind.moves[0]!;
}

/** Lists, reads and judges a game's moves. Only the machine is asked which are legal. */
export function movesOf<Context>(kinds: readonly MoveKind<Context>[]): GameMoves<Context> {
  const moves = [...new Set(kinds.flatMap((kind) => kind.moves))];
  const byLowerCase = new Map(moves.map((move) => [move.toLowerCase(), move]));
  const kindsOf = new Map(
    moves.map((move) => [move, kinds.filter((kind) => kind.moves.includes(move))]),
  );

  /** The kinds that the present state does not always refuse. */
  function openKinds(snapshot: GameSnapshot<Context>): MoveKind<Context>[] {
    const transitions = getNextTransitions(snapshot as AnyMachineSnapshot);
    return kinds.filter(({ type }) =>
      transitions.some(({ eventType, meta }) => eventType === type && !meta?.refusal),
    );
  }

  function moveEvent(move: Move, snapshot: GameSnapshot<Context>): GameEvent {
    // A card that the game does not use still goes to the machine, to be refused with a reason.
    const rivals = kindsOf.get(move) ?? kinds.filter(({ field }) => field === "card");
    const open = rivals.length > 1 ? openKinds(snapshot).filter((k) => rivals.includes(k)) : [];
    const allowed = open.length > 1 && open.find((kind) => snapshot.can(eventFor(kind, move)));
    return eventFor(allowed || (open[0] ?? rivals.at(-1) ?? kinds[0]!), move);
  }

  function legalMoves(snapshot: GameSnapshot<Context>): Move[] {
    const legal: Move[] = [];
    for (const kind of openKinds(snapshot)) {
      for (const move of movesWorthAsking(kind, snapshot)) {
        if (snapshot.can(eventFor(kind, move)) && !legal.includes(move)) legal.push(move);
      }
    }
    return legal;
  }

  function firstLegalMove(
    snapshot: GameSnapshot<Context>,
    rankOf: (move: Move) => number,
  ): Move | undefined {
    const candidates = openKinds(snapshot).flatMap((kind) =>
      movesWorthAsking(kind, snapshot).map((move) => ({ kind, move, rank: rankOf(move) })),
    );
    candidates.sort((a, b) => a.rank - b.rank);
    return candidates.find(({ kind, move }) => snapshot.can(eventFor(kind, move)))?.move;
  }

  const parseMove = (text: string): Move | undefined =>
    byLowerCase.get(text.toLowerCase()) ?? parseCard(text);

  return { moves, parseMove, moveEvent, legalMoves, firstLegalMove };
}
