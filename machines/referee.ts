import { type AnyActorRef, type AnyMachineSnapshot, createActor, transition } from "xstate";
import type { Game, GameEvent, GameSnapshot, MatchInput, Move } from "./game.ts";

export interface Step {
  readonly event: GameEvent;
  readonly before: GameSnapshot;
  /** The same object as `before` if the event was refused. */
  readonly after: GameSnapshot;
  readonly refusal: string | null;
}

function unexpected(game: Game, snapshot: GameSnapshot): string {
  if (snapshot.hasTag("matchOver")) return "The match is over";
  if (snapshot.hasTag("dealOver")) return `The ${game.dealNoun} is over`;
  return "That cannot be done now";
}

/** Sends one event to a game's machine, without side effects, and says why if it is refused. */
export function step(game: Game, before: GameSnapshot, event: GameEvent): Step {
  const [after, actions] = transition(game.machine, before as AnyMachineSnapshot, event);
  if (after !== before) return { event, before, after, refusal: null };
  const named: readonly { type: string; params?: unknown }[] = actions;
  const reason = named.find((action) => action.type === "refuse")?.params;
  const refusal =
    typeof reason === "string"
      ? game.explainRefusal(reason, before.context, event)
      : unexpected(game, before);
  return { event, before, after, refusal };
}

/** Runs a match on a live actor, which is twice as fast as `step`. Each method returns a refusal or null. */
export class Referee {
  readonly #game: Game;
  readonly #actor: AnyActorRef;
  readonly #onStep: ((step: Step) => void) | undefined;

  constructor(game: Game, input: MatchInput, onStep?: (step: Step) => void) {
    this.#game = game;
    this.#actor = createActor(game.machine, { input }).start();
    this.#onStep = onStep;
  }

  get snapshot(): GameSnapshot {
    return this.#actor.getSnapshot();
  }

  send(event: GameEvent): string | null {
    const before = this.snapshot;
    this.#actor.send(event);
    const after = this.snapshot;
    if (after === before) return step(this.#game, before, event).refusal;
    this.#onStep?.({ event, before, after, refusal: null });
    return null;
  }

  begin(players: readonly string[], rules: object): string | null {
    return this.send({ type: "START" }) ?? this.send({ type: "BEGIN", players, rules });
  }

  /** Makes a move, and goes past any pause that follows it. */
  play(move: Move): string | null {
    const refusal = this.send(this.#game.moveEvent(move, this.snapshot));
    while (this.snapshot.hasTag("pause")) this.send({ type: "CONTINUE" });
    return refusal;
  }

  nextDeal(): string | null {
    return this.send({ type: this.snapshot.hasTag("matchOver") ? "PLAY_ON" : "NEXT_DEAL" });
  }
}
