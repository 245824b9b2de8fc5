import { type Card, cardNamed, JOKER } from "../cards/card.ts";
import { dealNumber, totalsOf } from "../match/match.ts";
import { type GanderpokeContext, handToPlay } from "./context.ts";
import type { GanderpokeEvent } from "./events.ts";
import { holdsJoker, mayFill, mayTakeJoker } from "./rules/moves.ts";
import type { HighAndLow } from "./rules/poker.ts";
import { lacksCombination } from "./rules/scoring.ts";
import { ALL_CELLS, type Cell, cellNamed, hasCell } from "./rules/square.ts";

interface Args {
  context: GanderpokeContext;
  event: GanderpokeEvent;
}

/** The cell that the event names, if it names one. */
const cellIn = (event: GanderpokeEvent): Cell | undefined =>
  "cell" in event ? cellNamed(event.cell) : undefined;

export function isFaceDown({ context, event }: Args): boolean {
  const cell = cellIn(event);
  return cell !== undefined && !hasCell(context.faceUp, cell);
}

/** The card that lies face up at the event's cell, if one does. */
function faceUpCard({ context, event }: Args): Card | null {
  const cell = cellIn(event);
  return cell !== undefined && hasCell(context.faceUp, cell) ? context.square[cell]! : null;
}

export const isFaceUpJoker = (args: Args): boolean => faceUpCard(args) === JOKER;

export const canTakeJoker = (args: Args): boolean =>
  isFaceUpJoker(args) && mayTakeJoker(args.context.turns.length);

export const canSwapForJoker = (args: Args): boolean =>
  faceUpCard(args) !== null && holdsJoker(handToPlay(args.context));

export const isInHand = ({ context, event }: Args): boolean =>
  "card" in event && handToPlay(context).includes(cardNamed(event.card));

export const isValidCard = ({ context, event }: Args): boolean =>
  "card" in event &&
  isInHand({ context, event }) &&
  mayFill(context.gap!.take, cardNamed(event.card));

export const isAllFaceUp = ({ context }: Args): boolean => context.faceUp === ALL_CELLS;

export const isJokerInHand = ({ context }: Args): boolean => context.hands.some(holdsJoker);

export const isCombinationMissing = ({ context: { showdown, rules } }: Args): boolean =>
  showdown!.contenders.some((seat) =>
    lacksCombination(showdown!.fives[seat]!.high.strength, rules),
  );

export const isNobodyLeft = ({ context }: Args): boolean =>
  context.showdown!.contenders.length === 0;

function isTied({ showdown }: GanderpokeContext, end: keyof HighAndLow): boolean {
  const [first, second] = showdown!.contenders.map((seat) => showdown!.fives[seat]![end].strength);
  return first === second;
}

export const isHighTied = ({ context }: Args): boolean => isTied(context, "high");

export const isLowTied = ({ context }: Args): boolean => isTied(context, "low");

export const areRoundsLeft = ({ context }: Args): boolean =>
  dealNumber(context) < context.rules.rounds;

export function areScoresLevel({ context }: Args): boolean {
  const [first, second] = totalsOf(context);
  return first === second;
}
