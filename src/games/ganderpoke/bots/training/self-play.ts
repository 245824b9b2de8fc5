import { greatest } from "d3-array";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { type Card, nameOf } from "../../../../../machines/cards/card.ts";
import { pickOne, type Random, shuffled } from "../../../../../machines/cards/random.ts";
import type { GanderpokeContext } from "../../../../../machines/ganderpoke/context.ts";
import { game } from "../../../../../machines/ganderpoke/game.ts";
import {
  type Cell,
  type CellName,
  cellNamed,
  CELLS,
  PACK,
} from "../../../../../machines/ganderpoke/rules/square.ts";
import type { GameSnapshot } from "../../../../../machines/match/game.ts";
import { Referee } from "../../../../../machines/match/referee.ts";
import { requestFor } from "../../../../bots/request.ts";
import { type Filling, fillings, possibilities, showdown, takeAt } from "../lookahead.ts";
import type { Chances, Network } from "../network.ts";
import { type Position, positionOf, type Request } from "../position.ts";
import type { Lesson } from "./learner.ts";

/** The share of moves made at random, so that the networks also learn what mistakes cost. */
const EXPLORATION = 0.04;
/** How far a lesson's answer comes from later turns, and not from the next alone. */
const LAMBDA = 0.7;
/** A blind draw is judged on this many of the cards that it might bring. */
const DRAWS_SAMPLED = 5;
const LOW_WEIGHT = 0.35;
/** A small price on each card left face down keeps a decided round from dragging on. */
const TOLL = 0.002;

const worthOf = ({ chances: [chances], faceDown }: Filling): number =>
  chances!.high + LOW_WEIGHT * chances!.low - TOLL * faceDown;

/** A quick sketch of the expert's choice: it ignores the square's value, and samples the draws. */
function chooseCell(
  position: Position,
  cells: readonly Cell[],
  network: Network,
  random: Random,
): Cell {
  const { square, buried } = position;
  const after = (cell: Cell, card: Card): number =>
    Math.max(...fillings(position, takeAt(position, cell), card, [network]).map(worthOf));
  const isBlind = (cell: Cell): boolean => square[cell] === null && !buried.has(cell);
  const blind = shuffled(cells.filter(isBlind), random).slice(0, 1);

  return greatest([...blind, ...cells.filter((cell) => !isBlind(cell))], (cell) => {
    if (!isBlind(cell)) return after(cell, square[cell] ?? buried.get(cell)!);
    const all = possibilities(position, cell);
    const sample =
      position.faceDown.length === 1 ? all : shuffled(all, random).slice(0, DRAWS_SAMPLED);
    let [sum, weight] = [0, 0];
    for (const { card, probability } of sample) {
      sum += probability * after(cell, card);
      weight += probability;
    }
    return sum / weight;
  })!;
}

interface PlayedTurn {
  readonly filling: Filling;
  readonly isExploring: boolean;
}

/** Temporal-difference learning: each standing should foretell those that followed it. */
function lessonsFrom(turns: readonly PlayedTurn[], result: Chances): Lesson[] {
  const lessons: Lesson[] = [];
  let answer: Chances | null = result;
  for (const { filling, isExploring } of turns.toReversed()) {
    const { features, chances } = filling;
    if (features && answer) lessons.push({ features, answer });
    const [guess, later]: [Chances, Chances] = [chances[0]!, answer ?? chances[0]!];
    // What followed a random move says nothing of the standing before it.
    answer = isExploring
      ? null
      : {
          high: guess.high + LAMBDA * (later.high - guess.high),
          low: guess.low + LAMBDA * (later.low - guess.low),
        };
  }
  return lessons;
}

/** Plays a round on the game's machine with a network in each seat, and returns what it teaches. */
export function playRound(networks: readonly Network[], random: Random): Lesson[] {
  const referee = new Referee(game, { seed: random.getState(), packs: [shuffled(PACK, random)] });
  referee.begin(["A", "B"], { aceLow: uniformFloat64(random) < 0.2 });
  const request = (): Request => requestFor(game, referee.snapshot) as Request;
  const explores = (): boolean => uniformFloat64(random) < EXPLORATION;
  const turns: PlayedTurn[][] = [[], []];

  while (referee.snapshot.hasTag("awaitingMove")) {
    const before = request();
    const network = networks[before.seat]!;
    const cells = before.legal.map((move) => cellNamed(move as CellName));
    const [takesAny, fillsAny] = [explores(), explores()];
    referee.play(
      CELLS[
        takesAny ? pickOne(cells, random) : chooseCell(positionOf(before), cells, network, random)
      ]!,
    );

    const position = positionOf(request());
    const options = fillings(position, position.gap!.take, null, [network]).filter(
      ({ caught }) => caught !== "me",
    );
    const filling = fillsAny ? pickOne(options, random) : greatest(options, worthOf)!;
    referee.play(nameOf(filling.card));
    turns[before.seat]!.push({ filling, isExploring: takesAny || fillsAny });
  }

  const { hands, rules } = (referee.snapshot as GameSnapshot<GanderpokeContext>).context;
  return turns.flatMap((own, seat) =>
    lessonsFrom(own, showdown(hands[seat]!, hands[1 - seat]!, rules)),
  );
}
