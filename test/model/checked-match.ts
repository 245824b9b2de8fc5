import { existsSync } from "node:fs";
import { expect } from "vitest";
import { createActor } from "xstate";
import { nameOf } from "../../machines/cards/card.ts";
import { step } from "../../machines/match/step.ts";
import { GAME_IDS } from "../../src/games/load.ts";
import { leavesOf, microstepsOf } from "../../src/statecharts/outline/microsteps.ts";
import { stateId } from "../../src/statecharts/outline/outline.ts";
import { expectAsSpecified, expectFate } from "./specified.ts";

/** Every game, or the one named in the environment. */
export const GAMES = GAME_IDS.filter((id) => id === (process.env.GAME ?? id));

/** Those of them that have a naive model to be compared with. */
export const MODELLED_GAMES = GAMES.filter((id) => existsSync(`test/model/${id}/expectations.ts`));

export const loadExpectations = async (id) =>
  (await import(`./${id}/expectations.ts`)).expectations;

/** A real actor and the naive model, sent the same events and compared after each. */
export class CheckedMatch {
  steps = [];

  constructor(game, expectations, input) {
    Object.assign(this, { game, expectations, input, model: new expectations.Model() });
    this.actor = createActor(game.machine, { input });
    // What the machine throws is read from its snapshot.
    this.actor.subscribe({ error() {} });
    this.actor.start();
  }

  get snapshot() {
    return this.actor.getSnapshot();
  }

  checkState(snapshot) {
    for (const id of leavesOf(snapshot).map(stateId)) {
      if (!this.expectations.states[id]) throw new Error(`The state ${id} has no assertion`);
      try {
        this.expectations.states[id](this.model, snapshot);
      } catch (error) {
        error.message += `\nThis must hold in the state ${id}.`;
        throw error;
      }
    }
  }

  checkRest() {
    this.checkState(this.snapshot);
    const passing = leavesOf(this.snapshot).find(({ always }) =>
      always?.some(({ guard }) => !guard),
    );
    if (passing)
      throw new Error(`The machine rests in ${stateId(passing)}, which it should pass through`);
  }

  /** Sends an event to both, and compares nothing. Returns the model's refusal. */
  advance(event) {
    this.actor.send(event);
    if (this.snapshot.status === "error") throw this.snapshot.error;
    this.steps.push({ event, after: this.snapshot });
    return this.model.send(event, this.snapshot.context.pack);
  }

  /** Compares the views of `viewers`, or by default everybody's. */
  send(event, viewers) {
    const { game, model, snapshot: before } = this;
    const frozen = JSON.stringify(before.context);
    const refusal = this.advance(event);
    const after = this.snapshot;

    expect(JSON.stringify(before.context), "an event changes no earlier snapshot").toBe(frozen);
    expectFate("it", after === before ? step(game, before, event).refusal : null, refusal);
    if (refusal) return;
    for (const { snapshot } of microstepsOf(before, event)) this.checkState(snapshot);
    if (model.isDealt) return this.checkDeal(viewers ?? [...model.seats, "public", "all"]);
    const { pack, moves, scores, winners } = after.context;
    const cleared = { pack: [], moves: [], scores: [], winners: [] };
    expectAsSpecified("the match", { pack, moves, scores, winners }, cleared);
  }

  /** Offers each event without making it, so that a transition that is missing is noticed too. */
  probe(events) {
    for (const event of events) {
      const { after, refusal } = step(this.game, this.snapshot, event);
      const specified = this.model.copy().send(event, after.context.pack);
      expectFate(`${JSON.stringify(event)}, if it came next,`, refusal, specified);
    }
  }

  checkDeal(viewers) {
    const { game, model, expectations, snapshot } = this;
    const { context } = snapshot;
    const cards = expectations.cardsIn(context, model).map(nameOf);
    expectAsSpecified(
      "the cards, each in one place,",
      cards.sort().join(),
      model.cards.toSorted().join(),
    );
    expectAsSpecified("the rules", context.rules, model.rules);
    expectAsSpecified("the record's moves", context.moves.join(" "), model.moves.join(" "));
    expect(context.moves.length, "every deal ends").toBeLessThanOrEqual(expectations.mostMoves);
    if (model.isAwaitingMove) {
      expectAsSpecified(
        "the legal moves",
        game.legalMoves(snapshot).join(" "),
        model.legal.join(" "),
      );
    }
    for (const viewer of viewers) {
      const whose = model.players[viewer] ?? `"${viewer}"`;
      expectAsSpecified(`the view of ${whose}`, game.view(snapshot, viewer), model.view(viewer));
    }
    expectations.invariants(model, snapshot, game.view(snapshot, "all"));
  }
}
