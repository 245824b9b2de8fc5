import { type Card, type CardName, JOKER, nameOf } from "../../../machines/cards/card.ts";
import { showCard } from "../../../machines/cards/notation.ts";
import { randomFrom, shuffled } from "../../../machines/cards/random.ts";
import { type GanderpokeContext, handToPlay } from "../../../machines/ganderpoke/context.ts";
import {
  type CellName,
  cellNamed,
  CELLS,
  hasCell,
  PACK,
} from "../../../machines/ganderpoke/rules/square.ts";
import type { GameSnapshot, Move } from "../../../machines/match/game.ts";
import {
  cardsNamed,
  does,
  endsDeal,
  type GameHints,
  playersFor,
  SEED,
} from "../../scenarios/game-guide.ts";
import type { Hop } from "../../statecharts/paths/guide.ts";

type Snapshot = GameSnapshot<GanderpokeContext>;

/** A pack that deals these hands, and shuffles the other cards into the square. */
function dealing(...hands: [string, string]): Card[] {
  const held = cardsNamed(hands.join(" "));
  const others = PACK.filter((card) => !held.includes(card));
  return [...shuffled(others, randomFrom(SEED)), ...held];
}

const ORDINARY = dealing("TS 7H 6S 7C JS 5D QS JK", "6C JC KC AC 9D QD 7S 8S");
const TWINS = dealing("5C 5D 7C 8D TC JD KC AD", "5H 5S 7H 8S TH JS KH AS");
const JOKER_AND_HIGH_CARD = dealing("JK 9C 9D 9H 6S 7S TD QD", "5C 6D 7H 8S TC JD QH AS");
const JOKER_AND_PAIR = dealing("5C 5D 7C 8D TC JD KC AD", "JK 9C 9D 9H 6S 7S TD QD");
const SPLIT = dealing("AC AD AH AS KC KD KH QS", "5C 5D 6H 7S 8C TD JH JK");

/** Turns up the next card and lays it back, so that the hands stay as they were dealt. */
const keepHands = (legal: readonly Move[], { gap, faceUp }: GanderpokeContext): Move | undefined =>
  gap ? nameOf(gap.taken) : legal.find((cell) => !hasCell(faceUp, cellNamed(cell as CellName)));

const shedJoker = (legal: readonly Move[], context: GanderpokeContext): Move | undefined =>
  legal.includes("JK") ? "JK" : keepHands(legal, context);

/** Takes the Joker whenever the rules allow, and swaps it straight back, so that the round stands still. */
function chaseJoker(legal: readonly Move[], context: GanderpokeContext): Move | undefined {
  if (context.gap) return context.gap.take === "joker" ? undefined : shedJoker(legal, context);
  const isFaceUp = (cell: Move): boolean => hasCell(context.faceUp, cellNamed(cell as CellName));
  return legal.find(isFaceUp) ?? legal[0];
}

/** A face-down card, a face-up card and the face-up Joker. */
function cellsToTry({ context: { square, faceUp } }: Snapshot): object[] {
  const kindOf = (cell: number): string =>
    hasCell(faceUp, cell) ? String(square[cell] === JOKER) : "faceDown";
  const kinds = CELLS.map((_name, cell) => (square[cell] === null ? null : kindOf(cell)));
  return CELLS.filter((_name, cell) => kinds[cell] && kinds.indexOf(kinds[cell]) === cell).map(
    (cell) => ({ cell }),
  );
}

/** A card of the hand, the Joker, and one of the other player's. */
function cardsToTry({ context }: Snapshot): object[] {
  const other = (card: Card): boolean => card !== JOKER && card !== context.chosen;
  const cards = new Set([
    handToPlay(context).find(other)!,
    JOKER,
    context.hands[1 - context.turn]!.find(other)!,
  ]);
  return [...cards].map((card) => ({ card: nameOf(card) }));
}

function tellTake({ square, faceUp }: GanderpokeContext, cell: CellName): string {
  if (!hasCell(faceUp, cellNamed(cell))) return `the face-down card at ${cell}`;
  return `the face-up ${showCard(nameOf(square[cellNamed(cell)]!)).replace("the ", "")} at ${cell}`;
}

function tell(hop: Hop<Snapshot>): string | undefined {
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
      return `${does(hop, "confirm")} and lays ${laying(nameOf(chosen!))}`;
    case "PLACE":
      return `${does(hop, "lay")} ${laying(event.card)}`;
    case "END_TURN":
      return `${does(hop, "end")} the turn`;
    default:
      return undefined;
  }
}

const isJokerHeld = ({ hands }: GanderpokeContext): boolean => hands.flat().includes(JOKER);

const lacksJoker = (hand: readonly Card[]): boolean => !hand.includes(JOKER);

export const hints: GameHints<GanderpokeContext> = {
  payloads: {
    BEGIN: () => [0, 3].map((rounds) => ({ players: playersFor(2), rules: { rounds } })),
    TAKE: cellsToTry,
    CHOOSE: cardsToTry,
    PLACE: cardsToTry,
  },
  plans: [
    {
      title: "A round with every kind of turn",
      rules: { rounds: 1 },
      packs: [ORDINARY],
      move: shedJoker,
    },
    {
      title: "The Joker changes hands until the turn limit",
      rules: { rounds: 1 },
      packs: [SPLIT],
      move: chaseJoker,
    },
    {
      title: "The Joker is held at the end of both rounds",
      rules: { rounds: 2 },
      packs: [JOKER_AND_HIGH_CARD, JOKER_AND_PAIR],
      move: keepHands,
    },
    {
      title: "Tied hands draw, and draw again after playing on",
      rules: { rounds: 1 },
      packs: [TWINS, TWINS],
      move: keepHands,
    },
  ],
  situations: {
    "the Joker held at the end of an early round": endsDeal(
      (context) => isJokerHeld(context) && context.winners.length === 0,
    ),
    "the Joker held at the end of the last round": endsDeal(
      (context) => isJokerHeld(context) && context.winners.length > 0,
    ),
    "a hand with no combination": endsDeal(
      ({ hands, showdown }) => showdown!.contenders.length < hands.filter(lacksJoker).length,
    ),
    "a round played on after a draw": endsDeal(({ scores, rules }) => scores.length > rules.rounds),
  },
  tell,
};
