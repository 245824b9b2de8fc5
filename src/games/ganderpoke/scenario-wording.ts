import { type Card, type CardName, JOKER, nameOf } from "../../../machines/cards/card.ts";
import { showCard } from "../../../machines/cards/notation.ts";
import type { GanderpokeContext } from "../../../machines/ganderpoke/context.ts";
import { combinationOf } from "../../../machines/ganderpoke/rules/poker.ts";
import {
  type CellName,
  cellNamed,
  CELLS,
  hasCell,
} from "../../../machines/ganderpoke/rules/square.ts";
import type { GameSnapshot, Seat } from "../../../machines/match/game.ts";
import { counted, joined } from "../../../machines/words.ts";
import { deals, does, playerIn } from "../../scenarios/wording.ts";
import type { Hop } from "../../statecharts/paths/hints.ts";

type Snapshot = GameSnapshot<GanderpokeContext>;

const show = (card: Card): string => showCard(nameOf(card));

export function given({ context: { square, faceUp, turns, gap } }: Snapshot): string[] {
  const left = CELLS.filter((_name, cell) => !hasCell(faceUp, cell) && cell !== gap?.cell).length;
  const joker = square.indexOf(JOKER);
  const played = `after ${counted(turns.length, "turn")} the square has ${counted(left, "card")} face down`;
  return [
    ...(turns.length > 0 ? [played] : []),
    ...(joker >= 0 && hasCell(faceUp, joker) ? [`the Joker lies face up at ${CELLS[joker]}`] : []),
  ];
}

function tellTake({ square, faceUp }: GanderpokeContext, cell: CellName): string {
  if (!hasCell(faceUp, cellNamed(cell))) return `the face-down card at ${cell}`;
  return `the face-up ${show(square[cellNamed(cell)]!).replace("the ", "")} at ${cell}`;
}

export function when(hop: Hop<Snapshot>): string | undefined {
  const { before, event } = hop;
  const { gap, chosen } = before.context;
  const laying = (card: CardName): string =>
    `${showCard(card)} face ${gap?.take === "joker" ? "down" : "up"}`;
  const change = (card: CardName): string =>
    chosen === null ? "" : nameOf(chosen) === card ? " again" : " instead";
  switch (event.type) {
    case "TAKE":
      return `${does(hop, "take")} ${tellTake(before.context, event.cell)}`;
    case "PUT_BACK":
      return `${does(hop, "put")} the card back`;
    case "CHOOSE":
      return `${does(hop, "choose")} ${showCard(event.card)}${change(event.card)}`;
    case "CANCEL":
      return `${does(hop, "cancel")} the choice`;
    case "CONFIRM":
      return `${does(hop, "confirm")} the choice`;
    case "PLACE":
      return `${does(hop, "lay")} ${laying(event.card)}, with Quick play on`;
    case "END_TURN":
      return `${does(hop, "end")} the turn`;
    default:
      return undefined;
  }
}

function tellShowdown({ showdown, squareValue, players, hands }: GanderpokeContext): string[] {
  const { fives, contenders, highWinners, lowWinners } = showdown!;
  const leftOut = players.flatMap((player, seat) => {
    if (contenders.includes(seat)) return [];
    return `${player} ${hands[seat]!.includes(JOKER) ? "holds the Joker" : "has no combination"}, and is left out`;
  });
  const prize = (winners: readonly Seat[], end: "high" | "low", share: string): string[] => {
    if (winners.length === 0) return [];
    const five = combinationOf(fives[winners[0]!]![end].strength);
    return [
      `the ${end} (${five}) scores ${share} that for ${joined(winners.map((seat) => players[seat]!))}`,
    ];
  };
  return [
    `the square is shown to be worth ${squareValue}`,
    ...leftOut,
    ...prize(highWinners, "high", "twice"),
    ...prize(lowWinners, "low", "once"),
  ];
}

export function seen(hop: Hop<Snapshot>): string[] {
  const { before, event, after } = hop;
  const { gap, chosen, square, faceUp, showdown } = after.context;
  if (showdown)
    return event.type === "ACCEPT_DRAW"
      ? ["another match is offered"]
      : tellShowdown(after.context);
  if (deals(hop)) return ["25 cards lie face down in the square, and each player has eight"];
  if (chosen !== null) return [`${show(chosen)} is marked as chosen`];
  if (event.type === "CANCEL") return ["no card is marked as chosen"];
  if (gap)
    return [`${show(gap.taken)} joins ${playerIn(after)}’s hand, and ${CELLS[gap.cell]} is a gap`];
  const cell = before.context.gap?.cell;
  if (cell === undefined) return [];
  return [
    hasCell(faceUp, cell)
      ? `${show(square[cell]!)} lies face up at ${CELLS[cell]}`
      : `a card lies face down at ${CELLS[cell]}`,
  ];
}
