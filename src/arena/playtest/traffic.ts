import type { AnyMachineSnapshot } from "xstate";
import type { Game } from "../../../machines/match/game.ts";
import { dealNumber } from "../../../machines/match/match.ts";
import type { Step } from "../../../machines/match/step.ts";
import type { GameRecord } from "../../../machines/record/record.ts";
import { replay } from "../../../machines/record/replay.ts";
import { transitionsTaken } from "../../statecharts/outline/microsteps.ts";

/** A moment of a real game at which a transition was taken. */
export interface Example {
  readonly record: GameRecord;
  /** Which of the steps that `replay` reports took it, from 0. */
  readonly step: number;
  /** The deal that the step led to, from 1, and how many of its moves had then been made. */
  readonly deal: number;
  readonly move: number;
}

/** How some games went through a statechart. Both are by transition id. */
export interface Traffic {
  readonly taken: Record<string, number>;
  /** The first time that each was taken. */
  readonly examples: Record<string, Example>;
}

export const noTraffic = (): Traffic => ({ taken: {}, examples: {} });

/** Counts one game, given all the steps of its record. */
export function countSteps(traffic: Traffic, record: GameRecord, steps: readonly Step[]): void {
  const { taken, examples } = traffic;
  for (const [step, { before, event, after }] of steps.entries()) {
    const { context } = after;
    for (const id of transitionsTaken(before as AnyMachineSnapshot, event)) {
      taken[id] = (taken[id] ?? 0) + 1;
      examples[id] ??= { record, step, deal: dealNumber(context), move: context.moves.length };
    }
  }
}

/** Counts a game from its record. A bad record throws a `RecordError`, and adds nothing. */
export function countRecord(traffic: Traffic, game: Game, record: GameRecord): void {
  const steps: Step[] = [];
  replay(game, record, (step) => steps.push(step));
  countSteps(traffic, record, steps);
}

export function addTraffic(total: Traffic, { taken, examples }: Traffic): void {
  for (const [id, count] of Object.entries(taken)) total.taken[id] = (total.taken[id] ?? 0) + count;
  for (const [id, example] of Object.entries(examples)) total.examples[id] ??= example;
}
