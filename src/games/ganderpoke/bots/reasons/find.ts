import { greatest } from "d3-array";
import {
  type Card,
  type CardName,
  cardNamed,
  JOKER,
  nameOf,
  rankOf,
} from "../../../../../machines/cards/card.ts";
import { holdsJoker } from "../../../../../machines/ganderpoke/rules/moves.ts";
import {
  COMBINATIONS,
  combinationOf,
  highAndLow,
  type Strength,
  tierOf,
} from "../../../../../machines/ganderpoke/rules/poker.ts";
import { lacksCombination, valueLines } from "../../../../../machines/ganderpoke/rules/scoring.ts";
import {
  type Cell,
  cellNamed,
  isCellName,
  lineName,
} from "../../../../../machines/ganderpoke/rules/square.ts";
import type { Move } from "../../../../../machines/match/game.ts";
import { showdown, takeAt } from "../lookahead.ts";
import {
  maySafelyKeepJoker,
  ordinary,
  type Position,
  positionOf,
  type Request,
  without,
} from "../position.ts";
import { type Target, targetsFor } from "../targets.ts";
import type { Contest, WantedHand, Reason } from "./reason.ts";

/** What the search had in mind, which decides the reasons worth giving and never their truth. */
export interface Intent {
  readonly isFavourite: boolean;
  /** The card that it would lay after taking the Joker. */
  readonly discard: Card;
}

/** A reason, if it holds. */
type Claim = Reason | false | undefined;

const FULL_HOUSE = COMBINATIONS.indexOf("full house");

const highOf = (hand: readonly Card[], { rules }: Position): Strength =>
  highAndLow(hand, rules.aceLow).high.strength;
const lowOf = (hand: readonly Card[], { rules }: Position): Strength =>
  highAndLow(hand, rules.aceLow).low.strength;

const bigTargets = ({ aceLow }: Position["rules"]): Target[] =>
  targetsFor(aceLow).filter(({ kind }) => kind !== "triplet");

/** The nearest target that is a better combination than the hand has, and at most two cards away. */
function goalOf(
  hand: readonly Card[],
  position: Position,
  fits: (target: Target) => boolean = () => true,
): WantedHand | undefined {
  const tier = tierOf(highOf(hand, position));
  const lacking = ({ cards }: Target): Card[] => cards.filter((card) => !hand.includes(card));
  const isOpen = (missing: readonly Card[]): boolean =>
    missing.length <= 2 && !missing.some((card) => position.theirs.includes(card));
  const near = bigTargets(position.rules).filter(
    (target) => COMBINATIONS.indexOf(target.kind) > tier && isOpen(lacking(target)) && fits(target),
  );
  const best = greatest(near, (target) => target.height / 100 - lacking(target).length);
  return best && { combination: best.kind, missing: lacking(best).map(nameOf) };
}

const nears = (goal: WantedHand | undefined): Claim => goal && { kind: "nears", ...goal };

/** The line that gains most when a card is laid face up, if any gains. */
function lineMade({ square, rules }: Position, cell: Cell, card: Card): Claim {
  const [before, after] = [valueLines(square, rules), valueLines(square.with(cell, card), rules)];
  const gain = (line: number): number => after[line]!.points - before[line]!.points;
  const line = greatest(after.keys(), gain)!;
  const { combination } = after[line]!;
  return gain(line) > 0 && { kind: "makesLine", combination, line: lineName(line) };
}

/** With the last card drawn, the opponent holds every card that is not in sight. */
function endingClaims(position: Position, card: Card): Claim[] {
  const { theirs, unseen, rules } = position;
  const [mine, opposing] = [without(position.hand, card), [...theirs, ...unseen]];
  const { high, low } = showdown(mine, opposing, rules);
  const contest = (share: number): Contest => (share === 1 ? "win" : share === 0 ? "lose" : "tie");
  const scores = !holdsJoker(mine) && !lacksCombination(highOf(mine, position), rules);
  return [
    holdsJoker(opposing) && { kind: "catchesOpponent" },
    scores && {
      kind: "showdown",
      high: contest(high),
      low: contest(low),
      laysJoker: card === JOKER,
    },
  ];
}

function fillClaims(position: Position, card: Card, { isFavourite }: Intent): Claim[] {
  const { hand, faceDown } = position;
  const { cell, take } = position.gap!;
  if (take === "faceUp") return [card === JOKER && { kind: "onlyJoker" }];
  const isDraw = take === "faceDown";
  if (isDraw && faceDown.length === 0) return endingClaims(position, card);

  const kept = without(hand, card);
  const [before, after] = [highOf(hand, position), highOf(kept, position)];
  const keeps: Claim = tierOf(after) > 0 &&
    tierOf(after) === tierOf(before) && { kind: "keeps", combination: combinationOf(after) };
  const isSpare = after === before && lowOf(kept, position) === lowOf(hand, position);
  return [
    card === JOKER && !maySafelyKeepJoker(faceDown.length) && { kind: "lastChanceForJoker" },
    isDraw && isFavourite && lineMade(position, cell, card),
    card === JOKER && { kind: "idleJoker" },
    tierOf(after) > FULL_HOUSE && keeps,
    nears(goalOf(kept, position, ({ cards }) => !cards.includes(card))),
    isSpare && { kind: "spare" },
    keeps,
    !kept.some((other) => rankOf(other) === rankOf(card)) && { kind: "unpaired" },
  ];
}

/** A target that the opponent has been collecting, and that needs this card. */
function denial({ hand, theirs, rules }: Position, card: Card): Claim {
  const takenFor = ({ cards }: Target): Card[] => cards.filter((other) => theirs.includes(other));
  const open = bigTargets(rules).filter(
    ({ cards }) => cards.includes(card) && !cards.some((other) => hand.includes(other)),
  );
  const target = greatest(open, (candidate) => takenFor(candidate).length);
  if (!target || takenFor(target).length === 0) return false;
  return { kind: "denies", combination: target.kind, taken: takenFor(target).map(nameOf) };
}

function swapClaims(position: Position, card: Card): Claim[] {
  const { hand, faceDown } = position;
  const held = [...ordinary(hand), card];
  const [before, after] = [highOf(hand, position), highOf(held, position)];
  const completes: Claim = tierOf(after) > tierOf(before) && {
    kind: "completes",
    combination: combinationOf(after),
  };
  return [
    tierOf(after) > FULL_HOUSE && completes,
    nears(goalOf(held, position, ({ cards }) => cards.includes(card))),
    completes,
    denial(position, card),
    lowOf(held, position) < lowOf(hand, position) && { kind: "improvesLow" },
    after > before && { kind: "improvesHigh" },
    !maySafelyKeepJoker(faceDown.length) && { kind: "lastChanceForJoker" },
  ];
}

/** The face-up card that would do most for the hand that is left after taking the Joker. */
function fetching(position: Position, { discard }: Intent): Claim {
  const { hand, faceUp } = position;
  const kept = without(hand, discard);
  const tier = tierOf(highOf(hand, position));
  const offers = ordinary(faceUp).flatMap((card) => {
    const held = [...kept, card];
    const strength = highOf(held, position);
    const isBetter = ({ kind, cards }: Target): boolean =>
      COMBINATIONS.indexOf(kind) > tier && cards.includes(card) && !cards.includes(discard);
    const made = tierOf(strength) > tier && { combination: combinationOf(strength), missing: [] };
    const goals = [made, goalOf(held, position, isBetter)].filter((goal) => !!goal);
    return goals.map((goal: WantedHand) => ({
      kind: "fetches" as const,
      card: nameOf(card),
      ...goal,
    }));
  });
  return greatest(
    offers,
    ({ combination, missing }) => COMBINATIONS.indexOf(combination) - 1.5 * missing.length,
  );
}

const jokerClaims = (position: Position, intent: Intent): Claim[] => [
  fetching(position, intent),
  position.faceDown.length === 1 && { kind: "putsOffEnd" },
  position.faceUp.length > 1 && { kind: "reservesSwap" },
];

function drawClaims(position: Position, cell: Cell, { isFavourite }: Intent): Claim[] {
  const { hand, buried, faceDown, unseen } = position;
  const known = buried.get(cell);
  const isLast = faceDown.length === 1;
  const high = highOf(hand, position);
  const helpful = unseen.filter((card) => tierOf(highOf([...hand, card], position)) > tierOf(high));
  const hurries: Claim = tierOf(high) > 0 && {
    kind: "hurries",
    combination: combinationOf(high),
    isLast,
  };
  return [
    isFavourite && (isLast || tierOf(high) > FULL_HOUSE) && hurries,
    known !== undefined && { kind: "ownDiscard", card: nameOf(known) },
    holdsJoker(hand) && maySafelyKeepJoker(faceDown.length - 1) && { kind: "timeToDraw" },
    known === undefined &&
      helpful.length > 0 && {
        kind: "outs",
        unseen: unseen.length,
        helpful: helpful.map(nameOf),
        isLast,
      },
    hurries,
  ];
}

function claimsFor(position: Position, move: Move, intent: Intent): Claim[] {
  if (!isCellName(move)) return fillClaims(position, cardNamed(move as CardName), intent);
  const cell = cellNamed(move);
  switch (takeAt(position, cell)) {
    case "faceUp":
      return swapClaims(position, position.square[cell]!);
    case "joker":
      return jokerClaims(position, intent);
    case "faceDown":
      return drawClaims(position, cell, intent);
  }
}

/** Every reason that holds for a move, the most telling first. */
export function reasonsFor(request: Request, move: Move, intent: Intent): Reason[] {
  const position = positionOf(request);
  const isLastRound = request.view.deal >= request.rules.rounds;
  const mustLay =
    position.gap?.take === "faceDown" && !maySafelyKeepJoker(position.faceDown.length);
  const claims: Claim[] = [
    move === nameOf(JOKER) && mustLay && isLastRound && { kind: "jokerLosesMatch" },
    ...claimsFor(position, move, intent),
  ];
  return claims.filter((claim) => !!claim);
}
