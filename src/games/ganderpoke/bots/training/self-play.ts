import { greatest } from "d3-array";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { pickOne, type Random, shuffled } from "../../../../../machines/cards/random.ts";
import { DEFAULT_RULES } from "../../../../../machines/ganderpoke/rules/options.ts";
import { HAND_SIZE, PACK } from "../../../../../machines/ganderpoke/rules/square.ts";
import { beliefsOf, type Features } from "../features.ts";
import { type Filling, fillings, showdown, takeAt } from "../lookahead.ts";
import type { Chances, Network } from "../network.ts";
import { afterTurn, isOver, type OpenRound, positionIn } from "../open-round.ts";
import { isBlind } from "../position.ts";
import { beforeDrawing, bestCell, cellsToTry, worthOfFilling } from "../quick-play.ts";
import type { Exercise } from "./gradient.ts";

/** Some moves are made at random, so that the networks also learn what mistakes cost. */
const EXPLORATION = 0.015;
/** How far an exercise's answer comes from later turns, and not from the next alone. */
const LAMBDA = 0.6;
const ACE_LOW_SHARE = 0.15;

interface PlayedTurn {
  /** How the seat stood before a blind draw, if it made one. */
  readonly draw: Features | null;
  readonly filling: Filling;
  readonly tookAny: boolean;
  readonly filledAny: boolean;
  /** Whether the opponent's next turn was at random. */
  wasAnsweredAny: boolean;
}

/** Temporal-difference learning: each standing should foretell those that followed it. */
function exercisesFrom(turns: readonly PlayedTurn[], result: Chances): Exercise[] {
  const exercises: Exercise[] = [];
  let answer: Chances | null = result;
  for (const { draw, filling, tookAny, filledAny, wasAnsweredAny } of turns.toReversed()) {
    if (wasAnsweredAny) answer = null;
    const { features, chances } = filling;
    if (features && answer) exercises.push({ features, answer });
    const [guess, later]: [Chances, Chances] = [chances[0]!, answer ?? chances[0]!];
    answer = {
      high: guess.high + LAMBDA * (later.high - guess.high),
      low: guess.low + LAMBDA * (later.low - guess.low),
    };
    // What followed a random move says nothing of the standing before it.
    if (draw && !filledAny) exercises.push({ features: draw, answer });
    if (tookAny || filledAny) answer = null;
  }
  return exercises;
}

interface PlayedRound {
  readonly round: OpenRound;
  /** Each seat's own turns. */
  readonly played: readonly (readonly PlayedTurn[])[];
}

/** Plays a round with a network in each seat. `exploration` is the share of moves made at random. */
export function playRound(
  networks: readonly Network[],
  exploration: number,
  random: Random,
): PlayedRound {
  const rules = { ...DEFAULT_RULES, aceLow: uniformFloat64(random) < ACE_LOW_SHARE };
  const cards = shuffled(PACK, random);
  const hands = networks.map(() => cards.splice(0, HAND_SIZE));
  let round: OpenRound = { rules, cards, hands, square: cards.map(() => null), seen: [[], []] };
  const played: PlayedTurn[][] = [[], []];

  for (let seat = 0; !isOver(round); seat = 1 - seat) {
    const network = networks[seat]!;
    const position = positionIn(round, seat);
    const beliefs = beliefsOf(position);
    const tookAny = uniformFloat64(random) < exploration;
    const filledAny = uniformFloat64(random) < exploration;

    const cells = cellsToTry(position, random);
    const cell =
      tookAny || cells.length === 1
        ? pickOne(cells, random)
        : bestCell(cells, position, beliefs, network);
    const take = takeAt(position, cell);
    const choices = fillings(position, beliefs, take, round.cards[cell]!, [network]).filter(
      ({ caught }) => caught !== "me",
    );
    const filling = filledAny ? pickOne(choices, random) : greatest(choices, worthOfFilling)!;
    const isGuess = isBlind(position, cell) && position.faceDown.length > 1;
    const draw = isGuess ? beforeDrawing(position, beliefs) : null;
    played[seat]!.push({ draw, filling, tookAny, filledAny, wasAnsweredAny: false });
    const answered = played[1 - seat]!.at(-1);
    if (answered) answered.wasAnsweredAny = tookAny || filledAny;
    round = afterTurn(round, seat, { cell, take }, filling.card);
  }
  return { round, played };
}

/** Plays a round, and returns what it teaches. */
export function practise(networks: readonly Network[], random: Random): Exercise[] {
  const { round, played } = playRound(networks, EXPLORATION, random);
  return played.flatMap((own, seat) =>
    exercisesFrom(own, showdown(round.hands[seat]!, round.hands[1 - seat]!, round.rules)),
  );
}
