import { greatest, sort } from "d3-array";
import { randomFrom } from "../../../../machines/cards/random.ts";
import { cellNamed, isCellName } from "../../../../machines/ganderpoke/rules/square.ts";
import type { Move, Seat } from "../../../../machines/match/game.ts";
import { ADVICE_SEED } from "../../../bots/bot.ts";
import { beliefsOf } from "./features.ts";
import { fillings, showdown, takeAt } from "./lookahead.ts";
import type { Chances, Network } from "./network.ts";
import { afterTurn, isOver, type OpenRound, positionIn } from "./open-round.ts";
import { isBlind, type Request } from "./position.ts";
import { bestCell, cellsToTry, worthOfFilling } from "./quick-play.ts";
import {
  type Candidate,
  consensus,
  expectedUtility,
  search,
  type Search,
  type TurnEnd,
} from "./search.ts";
import { utilityFor } from "./utility.ts";
import { likelyWorlds, type World } from "./worlds.ts";

/** From here each player knows nearly all of the other's hand, and a Joker chase can be played out. */
const LAST_CARDS = 2;
const CONTENDERS = 4;
/** A move that the networks put this far behind the best, in utility, does not contend. */
const HOPELESS = 0.3;
/** How far a playout counts against the networks' opinion. */
const TRUST = 0.6;
const MOST_TURNS = 16;

/** The seat's chances once a network has played on for both, each seeing only its own cards. */
function playOut(start: OpenRound, seat: Seat, network: Network): Chances {
  const random = randomFrom(ADVICE_SEED);
  let round = start;
  for (let turn = 1, mover = 1 - seat; !isOver(round); turn++, mover = 1 - mover) {
    const position = positionIn(round, mover);
    const beliefs = beliefsOf(position);
    const cells = cellsToTry(position, random);
    const cell = cells.length > 1 ? bestCell(cells, position, beliefs, network) : cells[0]!;
    const take = takeAt(position, cell);
    const choices = fillings(position, beliefs, take, round.cards[cell]!, [network]);
    const { card, chances } = greatest(choices, worthOfFilling)!;
    if (mover === seat && turn >= MOST_TURNS) return chances[0]!;
    round = afterTurn(round, mover, { cell, take }, card);
  }
  return showdown(round.hands[seat]!, round.hands[1 - seat]!, round.rules);
}

const blend = (opinion: Chances, result: Chances): Chances => ({
  high: opinion.high + TRUST * (result.high - opinion.high),
  low: opinion.low + TRUST * (result.low - opinion.low),
});

/**
 * Searches to the end of the turn and, near the end of the round, plays the best few moves out in
 * each likely world. A move that was `played` is judged in the same way, but does not contend.
 */
export function deepSearch(request: Request, networks: readonly Network[], played?: Move): Search {
  const found = search(request, networks);
  const { position, candidates } = found;
  const { gap, faceDown } = position;
  if (faceDown.length === 0 || faceDown.length + Number(gap?.take === "faceDown") > LAST_CARDS)
    return found;

  // One blind draw stands for the other, since their playouts would differ by luck alone.
  const isDraw = ({ move }: Candidate): boolean =>
    isCellName(move) && isBlind(position, cellNamed(move));
  const ranked = sort(candidates, (candidate) => -expectedUtility(candidate));
  const standIn = (candidate: Candidate): Candidate =>
    isDraw(candidate) ? ranked.find(isDraw)! : candidate;
  const contenders = [...new Set(ranked.map(standIn))]
    .slice(0, CONTENDERS)
    .filter((candidate) => expectedUtility(candidate) > expectedUtility(found.best) - HOPELESS);
  if (contenders.length < 2) return found;

  const worlds = likelyWorlds(request, position, networks[0]!);
  const utilityOf = utilityFor(request);
  function endIn({ round, probability }: World, index: number, { ends }: Candidate): TurnEnd {
    const end = ends.find(({ cell, taken }) => taken === round.cards[cell]) ?? ends[0]!;
    if (!end.filling.features) return { ...end, probability };
    const after = afterTurn(round, request.seat, end, end.filling.card);
    const result = playOut(after, request.seat, networks[index % networks.length]!);
    const chances = end.filling.chances.map((opinion) => blend(opinion, result));
    const filling = { ...end.filling, chances };
    const utility = utilityOf(filling, consensus(filling), end.squareValue);
    return { ...end, probability, filling, utility };
  }
  const playedOut = (candidate: Candidate): Candidate => ({
    move: candidate.move,
    ends: worlds.map((world, index) => endIn(world, index, standIn(candidate))),
  });

  const judged = contenders.map(playedOut);
  const best = greatest(judged, expectedUtility)!;
  const made = candidates.find(({ move }) => move === played);
  if (made && !contenders.includes(made)) judged.push(playedOut(made));
  return { position, candidates: judged, best, isSampled: true };
}
