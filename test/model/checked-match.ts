import { expect } from "vitest";
import { createActor } from "xstate";
import { nameOf } from "../../machines/cards/card.ts";
import { step } from "../../machines/match/step.ts";
import { GAME_IDS } from "../../src/games/load.ts";
import { leavesOf, microstepsOf } from "../../src/statecharts/outline/microsteps.ts";
import { stateId } from "../../src/statecharts/outline/outline.ts";

/** Every game, or the one named in the environment. */
export const GAMES = GAME_IDS.filter((id) => id === (process.env.GAME ?? id));

export const loadExpectations = async (id) =>
  (await import(`./${id}/expectations.ts`)).expectations;

/** The assertion for a state, which must have one. */
export function assertionFor(assertions, id) {
  if (!assertions[id]) throw new Error(`The state ${id} has no assertion`);
  return assertions[id];
}

/** A real actor and the naive model, sent the same events and compared after each. */
export class CheckedMatch {
  steps = [];

  constructor(game, expectations, input) {
    Object.assign(this, { game, expectations, input, model: new expectations.Model() });
    this.actor = createActor(game.machine, { input }).start();
    this.checkState(this.snapshot);
  }

  get snapshot() {
    return this.actor.getSnapshot();
  }

  checkState(snapshot) {
    for (const leaf of leavesOf(snapshot)) {
      assertionFor(this.expectations.states, stateId(leaf))(this.model, snapshot);
    }
  }

  /** Compares the views of `viewers`, or by default everybody's. */
  send(event, viewers) {
    const { game, model, snapshot: before } = this;
    const frozen = JSON.stringify(before.context);
    this.actor.send(event);
    const after = this.snapshot;
    this.steps.push({ event, after });
    const refusal = model.send(event, after.context.pack);

    expect(JSON.stringify(before.context), "an event changes no earlier snapshot").toBe(frozen);
    expect(after === before ? step(game, before, event).refusal : null).toBe(refusal);
    if (refusal) return;
    for (const { snapshot } of microstepsOf(before, event)) this.checkState(snapshot);
    if (model.isDealt) this.checkDeal(viewers ?? [...model.seats, "public", "all"]);
    else expect(after.context).toMatchObject({ pack: [], moves: [], scores: [], winners: [] });
  }

  /** Offers each event without making it, so that a transition that is missing is noticed too. */
  probe(events) {
    for (const event of events) {
      const { after, refusal } = step(this.game, this.snapshot, event);
      const expected = this.model.copy().send(event, after.context.pack);
      expect(refusal, `the answer to ${JSON.stringify(event)}`).toBe(expected);
    }
  }

  checkDeal(viewers) {
    const { game, model, expectations, snapshot } = this;
    const { context } = snapshot;
    const cards = expectations.cardsIn(context, model).map(nameOf);
    expect(cards.sort().join(), "every card is in exactly one place").toBe(
      model.cards.toSorted().join(),
    );
    expect(context.rules).toEqual(model.rules);
    expect(context.moves.join()).toBe(model.moves.join());
    expect(context.moves.length, "every deal ends").toBeLessThanOrEqual(expectations.mostMoves);
    if (model.isAwaitingMove) expect(game.legalMoves(snapshot).join()).toBe(model.legal.join());
    for (const viewer of viewers) {
      expect(game.view(snapshot, viewer), `the view of ${viewer}`).toEqual(model.view(viewer));
    }
    expectations.invariants(model, snapshot, game.view(snapshot, "all"));
  }
}
