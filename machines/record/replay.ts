import { itemsOf, quote } from "../cards/notation.ts";
import { freshSeed } from "../cards/random.ts";
import type { Game, GameSnapshot, MatchContext, Move, Seat } from "../match/game.ts";
import { optionsProblem } from "../match/house-rules.ts";
import { actingSeat, totalsOf } from "../match/match.ts";
import { Referee } from "../match/referee.ts";
import type { Step } from "../match/step.ts";
import { rulesOf } from "./keys.ts";
import { readPack } from "./pack.ts";
import { type GameRecord, RecordError } from "./record.ts";

/** The step as it would be if the record ended with the step's own deal. */
function withoutLaterPacks(step: Step, packs: MatchContext["presetPacks"]): Step {
  if (step.before.context.presetPacks.length <= packs.length) return step;
  const cut = (snapshot: GameSnapshot): GameSnapshot => ({
    ...snapshot,
    context: { ...snapshot.context, presetPacks: packs },
  });
  return { ...step, before: cut(step.before), after: cut(step.after) };
}

/**
 * Plays a record through its game's machine, and throws a `RecordError` at the first fault.
 * Deals beyond the record's come from a fresh seed. No step holds the cards of a later deal.
 */
export function replay(
  game: Game,
  record: GameRecord,
  onStep?: (step: Step) => void,
): GameSnapshot {
  const { players, deals } = record;
  const rules = rulesOf(game, record);
  const problem = optionsProblem(game, { players, rules });
  if (problem) throw new RecordError(problem);
  const packs = deals.map((deal, index) => readPack(game, deal, players.length, index + 1));
  let dealt: typeof packs = [];
  function report(step: Step): void {
    const { earlierDeals, pack } = step.after.context;
    const count = earlierDeals.length + Math.sign(pack.length);
    // Copying at every move would make a long record slow.
    if (dealt.length !== count) dealt = packs.slice(0, count);
    onStep!(withoutLaterPacks(step, dealt));
  }
  const referee = new Referee(game, { seed: freshSeed(), packs }, onStep && report);
  referee.begin(players, rules);

  for (const [index, { moves }] of deals.entries()) {
    if (index > 0) {
      if (!referee.snapshot.hasTag("dealOver")) {
        throw new RecordError("Only the last deal may be unfinished", index);
      }
      const refusal = referee.nextDeal();
      if (refusal) throw new RecordError(refusal, index + 1);
    }
    itemsOf(moves).forEach((item, count) => {
      const move = game.parseMove(item);
      const refusal = move ? referee.play(move) : `${quote(item)} is not a move in ${game.title}`;
      if (refusal) throw new RecordError(refusal, index + 1, count + 1);
    });
  }
  return referee.snapshot;
}

export interface Outcome {
  readonly scores: readonly (readonly number[])[];
  readonly totals: readonly number[];
  readonly winners: readonly Seat[];
  readonly next: { readonly seat: Seat; readonly legal: readonly Move[] } | null;
}

export function outcomeOf(game: Game, snapshot: GameSnapshot): Outcome {
  const { scores, winners } = snapshot.context;
  const seat = actingSeat(snapshot);
  const next = seat === null ? null : { seat, legal: game.legalMoves(snapshot) };
  return { scores, totals: totalsOf(snapshot.context), winners, next };
}
