import { initialTransition } from "xstate";
import type { Game, GameEvent, GameSnapshot, MatchInput, Move } from "./game.ts";
import { type Step, step } from "./step.ts";

/** Runs a match from its start, or on from a snapshot. Each method returns a refusal or null. */
export class Referee {
  readonly #game: Game;
  readonly #onStep: ((step: Step) => void) | undefined;
  #snapshot: GameSnapshot;

  constructor(game: Game, start: MatchInput | GameSnapshot, onStep?: (step: Step) => void) {
    this.#game = game;
    this.#onStep = onStep;
    this.#snapshot = "context" in start ? start : initialTransition(game.machine, start)[0];
  }

  get snapshot(): GameSnapshot {
    return this.#snapshot;
  }

  send(event: GameEvent): string | null {
    const made = step(this.#game, this.#snapshot, event);
    this.#snapshot = made.after;
    if (!made.refusal) this.#onStep?.(made);
    return made.refusal;
  }

  begin(players: readonly string[], rules: object): string | null {
    return this.send({ type: "START" }) ?? this.send({ type: "BEGIN", players, rules });
  }

  /** Makes a move, and goes past any pause that follows it. */
  play(move: Move): string | null {
    let refusal = this.send(this.#game.moveEvent(move, this.snapshot));
    while (!refusal && this.snapshot.hasTag("pause")) refusal = this.send({ type: "CONTINUE" });
    return refusal;
  }

  nextDeal(): string | null {
    return this.send({ type: this.snapshot.hasTag("matchOver") ? "PLAY_ON" : "NEXT_DEAL" });
  }
}
