import { cardNamed } from "../cards/card.ts";
import { dealNumber, optionsProblem, totalsOf } from "../match/match.ts";
import {
  faceUpJoker,
  type GanderpokeContext,
  type GanderpokeEvent,
  handToPlay,
} from "./context.ts";
import {
  faceDownCells,
  holdsJoker,
  mayFill,
  swappableCells,
  takeableJoker,
} from "./rules/moves.ts";
import { rulesSchema, SEATS } from "./rules/options.ts";
import type { HighAndLow } from "./rules/poker.ts";
import { lacksCombination } from "./rules/scoring.ts";
import { cellNamed, type CellSet, hasCell, isCellName } from "./rules/square.ts";

interface Args {
  context: GanderpokeContext;
  event: GanderpokeEvent;
}

const takesOneOf = (event: GanderpokeEvent, cells: CellSet): boolean =>
  event.type === "TAKE" && isCellName(event.cell) && hasCell(cells, cellNamed(event.cell));

export const areOptionsValid = ({ event }: Args): boolean =>
  event.type === "BEGIN" && !optionsProblem({ seats: SEATS, rulesSchema }, event);

export const isFaceDown = ({ context, event }: Args): boolean =>
  takesOneOf(event, faceDownCells(context.faceUp));

export const isFaceUpJoker = ({ context, event }: Args): boolean =>
  takesOneOf(event, faceUpJoker(context));

export const canTakeJoker = ({ context, event }: Args): boolean =>
  takesOneOf(event, takeableJoker(faceUpJoker(context), context.turns.length));

export const canSwapForJoker = ({ context, event }: Args): boolean =>
  takesOneOf(event, swappableCells(context.faceUp, holdsJoker(handToPlay(context))));

export const isInHand = ({ context, event }: Args): boolean =>
  "card" in event && handToPlay(context).includes(cardNamed(event.card));

export const isValidCard = ({ context, event }: Args): boolean =>
  "card" in event &&
  isInHand({ context, event }) &&
  mayFill(context.gap!.take, cardNamed(event.card));

export const isAllFaceUp = ({ context }: Args): boolean => faceDownCells(context.faceUp) === 0;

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
