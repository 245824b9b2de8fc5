import type { AnyEventObject, AnyMachineSnapshot } from "xstate";
import { type Card, type CardName, cardNamed } from "../../machines/cards/card.ts";
import { itemsOf } from "../../machines/cards/notation.ts";
import type { Seed } from "../../machines/cards/random.ts";
import type { Game, GameSnapshot, MatchContext, Move } from "../../machines/match/game.ts";
import { dealNumber, dealsOf } from "../../machines/match/match.ts";
import { step } from "../../machines/match/step.ts";
import { type GameRecord, recordOf } from "../../machines/record/record.ts";
import { joined } from "../../machines/words.ts";
import { leavesOf } from "../statecharts/outline/microsteps.ts";
import type { Path } from "../statecharts/paths/generate.ts";
import type { Guide, Hop, Playout } from "../statecharts/paths/guide.ts";

export const SEED: Seed = [0x2545f491, 0x4f6cdd1d, 0x1b873593, 0x5bd1e995];

export const playersFor = (seats: number): string[] =>
  Array.from({ length: seats }, (_player, seat) => `Player ${seat + 1}`);

export const cardsNamed = (names: string): Card[] =>
  itemsOf(names).map((name) => cardNamed(name as CardName));

/** A situation that is met when a deal is scored. */
export const endsDeal =
  <Context extends MatchContext>(test: (context: Context) => boolean) =>
  ({ before, after }: Hop<GameSnapshot<Context>>): boolean =>
    after.context.scores.length > before.context.scores.length && test(after.context);

/** "Player 1 takes", or for a refused event "Player 1 tries to take". */
export function does({ before, after }: Hop<GameSnapshot>, verb: string): string {
  const { players, turn } = before.context;
  const done = verb.endsWith("s") ? `${verb}es` : `${verb}s`;
  return `${players[turn]} ${after === before ? `tries to ${verb}` : done}`;
}

export interface MatchPlan<Context = MatchContext> {
  readonly title: string;
  readonly seats?: number;
  readonly rules?: object;
  /** Chosen deals. The playout lasts as many, or for one shuffled deal if there are none. */
  readonly packs?: readonly (readonly Card[])[];
  /** Picks among the legal moves; by default the first is made. */
  move?(legal: readonly Move[], context: Context): Move | undefined;
}

/** Plays a match through the contract alone. */
export function matchPlayout(game: Game, plan: MatchPlan): Playout<GameSnapshot> {
  const { title, seats = game.seats.usual, rules = {}, packs = [] } = plan;
  function next(snapshot: GameSnapshot): AnyEventObject | undefined {
    const { context } = snapshot;
    // A rematch or an exit has cleared the chosen deals away.
    if (context.presetPacks.length < packs.length) return undefined;
    if (snapshot.hasTag("welcome")) return context.players.length ? undefined : { type: "START" };
    if (snapshot.hasTag("askingOptions")) {
      return { type: "BEGIN", players: playersFor(seats), rules };
    }
    if (snapshot.hasTag("pause")) return { type: "CONTINUE" };
    if (snapshot.hasTag("awaitingMove")) {
      const legal = game.legalMoves(snapshot);
      const move = plan.move?.(legal, context) ?? legal[0];
      // With no move left to make, the turn has only to be ended.
      return move
        ? game.moveEvent(move, snapshot)
        : { type: leavesOf(snapshot as AnyMachineSnapshot)[0]!.ownEvents[0]! };
    }
    const onward = { type: snapshot.hasTag("matchOver") ? "PLAY_ON" : "NEXT_DEAL" };
    const goesOn = dealNumber(context) < packs.length && !step(game, snapshot, onward).refusal;
    return goesOn ? onward : undefined;
  }
  return { title, input: { seed: SEED, packs }, next };
}

function tellAction(game: Game, { before, event }: Hop<GameSnapshot>): string {
  switch (event.type) {
    case "START":
      return "The players press start";
    case "BEGIN": {
      const rules = Object.entries(event.rules).map(([key, to]) => `${key}: ${String(to)}`);
      return `They begin a match (${[`players: ${event.players.length}`, ...rules].join(", ")})`;
    }
    case "CONTINUE":
      return "Play goes on";
    case "NEXT_DEAL":
      return `They deal ${game.dealNoun} ${dealNumber(before.context) + 1}`;
    case "PLAY_ON":
      return `They play on, for one more ${game.dealNoun}`;
    case "ACCEPT_DRAW":
      return "They accept the draw";
    case "PLAY_AGAIN":
      return "They play again";
    case "EXIT":
      return "They exit";
    default:
      return `${before.context.players[before.context.turn]} sends ${Object.values(event).join(" ")}`;
  }
}

function tellResult(game: Game, { before, event, after }: Hop<GameSnapshot>): string {
  if (after === before) return `. Refused: ${step(game, before, event).refusal}`;
  const { players, scores, winners } = after.context;
  if (scores.length <= before.context.scores.length) return "";
  const row = scores.at(-1)!.map((score, seat) => `${players[seat]} ${score}`);
  const names = joined(winners.map((seat) => players[seat]!));
  const ending = winners.length > 1 ? `. ${names} draw` : names && `. ${names} wins`;
  return `. The ${game.dealNoun} scores ${row.join(", ")}${ending}`;
}

/** What a game adds to all that the contract tells. */
export interface GameHints<Context = MatchContext> {
  readonly payloads?: Guide<GameSnapshot<Context>>["payloads"];
  readonly plans?: readonly MatchPlan<Context>[];
  readonly situations?: Guide<GameSnapshot<Context>>["situations"];
  detail?(snapshot: GameSnapshot<Context>): unknown;
  /** Words for the game's own events. */
  tell?(hop: Hop<GameSnapshot<Context>>): string | undefined;
}

/** Tries the legal moves and every other. Other events borrow a legal move's payload. */
function movePayloads(game: Game): Guide<GameSnapshot>["payloads"] {
  const payloadsOf = (type: string) => (snapshot: GameSnapshot) => {
    if (!snapshot.hasTag("awaitingMove")) return [{}];
    const moves = new Set([...game.legalMoves(snapshot), ...game.moves]);
    const events = [...moves].map((move) => game.moveEvent(move, snapshot));
    const own = events.filter((event) => event.type === type);
    return own.length > 0 ? own : [{ ...events[0], type }];
  };
  return Object.fromEntries(game.machine.events.map((type) => [type, payloadsOf(type)]));
}

export function gameGuide(game: Game, hints: GameHints): Guide {
  const players = playersFor(game.seats.usual);
  const guide: Guide<GameSnapshot> = {
    machine: game.machine,
    payloads: {
      BEGIN: () => [
        { players, rules: {} },
        { players: players.slice(0, 1), rules: {} },
      ],
    },
    playouts: (hints.plans ?? [{ title: "A shuffled deal" }]).map((plan) =>
      matchPlayout(game, plan),
    ),
    situations: hints.situations ?? {},
    detail: (snapshot) => hints.detail?.(snapshot),
    tell: (hop) => (hints.tell?.(hop) ?? tellAction(game, hop)) + tellResult(game, hop),
  };
  const payloads = hints.payloads
    ? { ...guide.payloads, ...hints.payloads }
    : { ...movePayloads(game), ...guide.payloads };
  return { ...guide, payloads };
}

/** The path's match as far as it went, before a rematch or an exit cleared it. Null if nothing was dealt. */
export function recordOfPath(game: Game, { steps }: Pick<Path, "steps">): GameRecord | null {
  const contexts: MatchContext[] = steps.map(({ after }) => after.context);
  const cleared = contexts.findIndex(
    ({ scores }, index) => scores.length < (contexts[index - 1]?.scores.length ?? 0),
  );
  const context = contexts.slice(0, cleared < 0 ? undefined : cleared).at(-1);
  return context && dealsOf(context).length > 0 ? recordOf(game, context) : null;
}
