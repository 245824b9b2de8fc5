import { describe, expect, test } from "vitest";
import { step } from "../../machines/match/step.ts";
import { writeResult } from "../../src/cli/scenario-results.ts";
import { loadGame } from "../../src/games/load.ts";
import { loadHints, loadOwnHints } from "../../src/scenarios/index.ts";
import { scenariosOf } from "../../src/scenarios/scenarios.ts";
import { opensTurn } from "../../src/scenarios/story.ts";
import { activeStates } from "../../src/statecharts/outline/microsteps.ts";
import { outlineOf } from "../../src/statecharts/outline/outline.ts";
import { testPaths } from "../../src/statecharts/paths/vitest.ts";
import { transitionsOn } from "../../src/statecharts/xstate-internals.ts";
import { loadExpectations, MODELLED_GAMES } from "../model/checked-match.ts";
import { leaveRecord } from "../model/leave-record.ts";
import { withBrowser } from "../support/browser.ts";
import { fewestThatCover } from "./fewest.ts";
import { loadScreen } from "./screens.ts";
import { Visitor } from "./visitor.ts";

/** `npm run report` names a folder, to have every scenario run and its result kept. */
const { RESULTS } = process.env;

const newPage = withBrowser();

const leafOf = (snapshot) => activeStates(snapshot).at(-1);

/** People in every seat, who pass the screen round. */
class Company extends Visitor {
  looking = null;

  async expectState(snapshot) {
    const { model } = this;
    const keepsHand = snapshot.hasTag("pause") && this.looking === model.turn;
    if (!model.isAwaitingMove) this.looking = keepsHand ? this.looking : null;
    else if (this.looking !== model.turn) {
      await this.liftCover();
      this.looking = model.turn;
    }
    await this.see((sight) => {
      this.screen.states[leafOf(snapshot)](sight, this);
      expect(sight.has("region", "Hand-over")).toBe(false);
      if (model.isDealt) this.expectTable(sight, this.looking ?? "public");
    });
  }

  /** The steps that lead up to a scenario are not clicked through: their game is imported. */
  async arrange(steps) {
    await this.arrive(steps.length > 0 ? "#/games" : "./");
    for (const { event, after } of steps) this.model.send(event, after.context.pack);
    if (steps.length > 0) await this.importMatch(steps.at(-1).after);
  }

  async play({ event, after }) {
    if (!(await this.send(event, after))) return;
    await this.bringIn(after);
    this.looking = null;
  }

  /** A reload does not show a pause again, so there it stands in for the wait. */
  async expectAfterReload(snapshot) {
    await this.page.reload();
    Object.assign(this, { looking: null, refusal: null });
    if (!snapshot.hasTag("pause")) return this.expectState(snapshot);
    this.model.send({ type: "CONTINUE" }, snapshot.context.pack);
    await this.expectState(step(this.game, snapshot, { type: "CONTINUE" }).after);
  }
}

/** A scenario's path from the last start of a turn, which a record can hold, and the steps before it. */
function fromLastTurn(scenario) {
  const { path } = scenario;
  const isEntry = (each, at) =>
    each.before.hasTag("awaitingMove") && opensTurn(each, path.steps[at - 1]);
  const entry = Math.max(path.steps.findLastIndex(isEntry), 0);
  const steps = path.steps.slice(entry);
  return { ...path, scenario, start: steps[0].before, steps, earlier: path.steps.slice(0, entry) };
}

/** The everyday run needs only each event taken in each state, each state reached, and each reason for a refusal. `npm run report` plays every scenario. */
const everyday = (scenarios) =>
  fewestThatCover(scenarios.map(fromLastTurn), ({ before, event, after }) =>
    after === before
      ? [`refused ${transitionsOn(before, event)[0]?.meta?.refusal}`]
      : [`${leafOf(before)} ${event.type}`, leafOf(after)],
  );

describe.each(MODELLED_GAMES)("%s", async (id) => {
  const game = await loadGame(id);
  const [hints, own, { Model }, screen] = await Promise.all([
    loadHints(id),
    loadOwnHints(game),
    loadExpectations(id),
    loadScreen(id),
  ]);
  const reloaded = new Set();

  test("every state in which the machine waits has an assertion", () => {
    const waiting = outlineOf(game.machine).states.flatMap(({ id: state, node }) =>
      node.type === "compound" || node.always?.some(({ guard }) => !guard) ? [] : state,
    );
    expect(Object.keys(screen.states).sort()).toEqual(waiting.sort());
  });

  testPaths(game.machine, {
    hints,
    select(paths) {
      const scenarios = scenariosOf(game, own, paths);
      return RESULTS ? scenarios.map(fromLastTurn) : everyday(scenarios);
    },
    async start(_input, path) {
      const company = Object.assign(new Company(await newPage(), game, screen, new Model()), {
        path,
      });
      await company.arrange(path.earlier);
      return company;
    },
    events: { "*": (company, _event, each) => company.play(each) },
    states: {
      async "*"(company, snapshot) {
        await company.expectState(snapshot);
        // A reload ends a pause, so there it must wait for a scenario's last step.
        const isLast = snapshot === company.path.steps.at(-1).after;
        if (RESULTS || reloaded.has(leafOf(snapshot)) || (snapshot.hasTag("pause") && !isLast))
          return;
        reloaded.add(leafOf(snapshot));
        await company.expectAfterReload(snapshot);
      },
    },
    async stop({ path, page, wasOffered }, failure) {
      if (RESULTS) {
        const screenshot = (await page.screenshot({ type: "jpeg", quality: 55 })).toString(
          "base64",
        );
        writeResult(RESULTS, game, path.scenario, {
          failure: failure?.message ?? null,
          wasOffered,
          screenshot,
        });
      }
      if (failure)
        leaveRecord(failure, game, [...path.earlier, ...path.steps], `page-${path.title}`);
    },
  });
});
