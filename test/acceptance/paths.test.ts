import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadGame } from "../../src/games/load.ts";
import { generatePaths, loadGuide, outlineOf } from "../../src/scenarios/index.ts";
import { leavesOf } from "../../src/statecharts/outline/microsteps.ts";
import { assertionFor, GAMES, loadExpectations } from "../model/checked-match.ts";
import { leaveRecord, testScenes } from "../model/scenes.ts";
import { withBrowser } from "../support/browser.ts";
import { loadScreen } from "./screens.ts";
import { Visitor } from "./visitor.ts";

const newPage = withBrowser();

/** People in every seat, who pass the screen round. */
class Company extends Visitor {
  looking = null;
  reloadsInPause = false;

  async expectState(snapshot) {
    const { model } = this;
    const keepsHand = snapshot.hasTag("pause") && this.looking === model.turn;
    if (!model.isAwaitingMove) this.looking = keepsHand ? this.looking : null;
    else if (this.looking !== model.turn) {
      await this.liftCover();
      this.looking = model.turn;
    }
    const assertion = assertionFor(this.screen.states, leafOf(snapshot));
    await this.see((sight) => {
      assertion(sight, this);
      expect(sight.has("region", "Hand-over")).toBe(false);
      if (model.isDealt) this.expectTable(sight, this.looking ?? "public");
    });
  }

  async reload() {
    await this.page.reload();
    Object.assign(this, { looking: null, refusal: null });
  }

  async play({ event, before, after }, isFirstVisit) {
    // A reload does not show a pause again, so there it stands in for the wait.
    if (before.hasTag("pause") && after !== before && this.reloadsInPause) {
      this.reloadsInPause = false;
      await this.reload();
      this.model.send(event, after.context.pack);
    } else if (await this.send(event, after)) {
      await this.bringIn(after);
      this.looking = null;
    }
    await this.expectState(after);

    if (!isFirstVisit) return;
    this.reloadsInPause = after.hasTag("pause");
    if (this.reloadsInPause) return;
    await this.reload();
    await this.expectState(after);
  }
}

const leafOf = (snapshot) => leavesOf(snapshot)[0].path.join(".");

describe.each(GAMES)("%s", async (id) => {
  const [game, guide, { Model }, screen] = await Promise.all([
    loadGame(id),
    loadGuide(id),
    loadExpectations(id),
    loadScreen(id),
  ]);
  const paths = generatePaths(guide);
  const steps = paths.flatMap((path) => path.steps);
  const firstVisits = new Map(steps.toReversed().map((step) => [leafOf(step.after), step]));

  test("every state in which the machine waits has an assertion and a reload", () => {
    const waiting = outlineOf(game.machine).states.flatMap(({ id: state, node }) =>
      node.type === "compound" || node.always?.some(({ guard }) => !guard) ? [] : state,
    );
    expect(Object.keys(screen.states).sort()).toEqual(waiting.sort());
    expect([...firstVisits.keys()].sort()).toEqual(waiting);
  });

  for (const path of paths) {
    describe(path.title, () => {
      let company, close;
      beforeAll(async () => {
        const page = await newPage({}, (closer) => (close = closer));
        company = new Company(page, game, screen, new Model());
        await company.arrive();
      });
      afterAll(() => close());
      testScenes(
        path,
        (step) => company.play(step, firstVisits.get(leafOf(step.after)) === step),
        (error, played) => leaveRecord(error, game, played, `page-${path.title}`),
      );
    });
  }
});
