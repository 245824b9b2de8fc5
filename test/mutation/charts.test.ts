import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { step } from "../../machines/match/step.ts";
import { loadGame } from "../../src/games/load.ts";
import { hintsFor } from "../../src/scenarios/game-hints.ts";
import { loadOwnHints } from "../../src/scenarios/index.ts";
import { matchPlayout } from "../../src/scenarios/playout.ts";
import { activeStates, microstepsOf } from "../../src/statecharts/outline/microsteps.ts";
import { generatePaths, randomWalk } from "../../src/statecharts/paths/generate.ts";
import { problemsOf } from "../../src/statecharts/paths/problems.ts";
import { dieFrom } from "../../src/statecharts/paths/random-walk.ts";
import { runPath } from "../../src/statecharts/paths/run.ts";
import { faultsIn, surveyOf } from "../../src/statecharts/paths/survey.ts";
import { firstVisit, nextVisit, visitsTo } from "../../src/statecharts/paths/visit.ts";
import { loadExpectations, MODELLED_GAMES } from "../model/checked-match.ts";
import { harnessFor } from "../model/harness.ts";
import { mutantsOf } from "./chart-mutants.ts";

/** Every nth mutant has its paths generated afresh, as after a real edit. That takes a second or two. */
const AFRESH = Number(process.env.AFRESH ?? Infinity);
const ONLY = new RegExp(process.env.ONLY ?? "");
/** The walks that a surviving mutant must match. They are not among the tests that are measured. */
const WALKS = Array.from({ length: 30 }, (_walk, index) => ({ seed: 1000 + index, length: 500 }));

const MATCHES = Array.from({ length: 150 }, (_match, shuffle) => 1000 + shuffle);

/** A random walk seldom ends a deal, so whole matches are played too, for the steps that do. */
function lastMovesOf(game, shuffle) {
  const playout = matchPlayout(game, { shuffle, deals: 3 });
  const random = dieFrom(shuffle);
  let visit = firstVisit(game.machine, playout.input);
  for (let event; (event = playout.next(visit.after, random));) visit = nextVisit(visit, event);
  return visitsTo(visit).filter(({ after }) => after.hasTag("dealOver"));
}

/** The walks send only the hinted payloads, so any move at all is tried from their positions too. */
function strayMovesAt(game, steps) {
  const random = dieFrom(1);
  const positions = steps.map(({ after }) => after).filter((each) => each.hasTag("awaitingMove"));
  return [...new Set(positions)].map((before) => {
    const event = game.moveEvent(game.moves[random(game.moves.length)], before);
    const microsteps = microstepsOf(before, event);
    return { before, event, microsteps, after: microsteps.at(-1).snapshot };
  });
}

const touches = ({ before, microsteps }, state) =>
  activeStates(before).includes(state) || microsteps.some(({ states }) => states.includes(state));

async function fails(paths, harness) {
  try {
    for (const path of paths) await runPath(path, harness);
    return false;
  } catch {
    return true;
  }
}

function behavesAlike(game, mutant, { before, event, after }) {
  const { value, context } = before;
  try {
    const made = step(mutant, mutant.machine.resolveState({ value, context }), event);
    return isDeepStrictEqual(
      [made.after.value, made.after.context, made.refusal],
      [after.value, after.context, after === before ? step(game, before, event).refusal : null],
    );
  } catch {
    return false;
  }
}

test.each(MODELLED_GAMES)("the generated tests catch every wrong chart of %s", async (id) => {
  const game = await loadGame(id);
  const [own, expectations] = await Promise.all([loadOwnHints(game), loadExpectations(id)]);
  const hints = hintsFor(game, own);
  const paths = generatePaths(game.machine, hints);
  const walks = WALKS.map((options) => randomWalk(game.machine, hints, options));
  const matches = MATCHES.flatMap((shuffle) => lastMovesOf(game, shuffle));
  const walked = [...new Set([...paths, ...walks].flatMap(({ steps }) => steps))];
  const evidence = [...walked, ...matches, ...strayMovesAt(game, walked)];

  const firstTouches = new Map();

  /** Until a path touches the changed state, its steps are those of the right chart, and need no comparing. */
  function isCaught(mutant, state, place) {
    if (!firstTouches.has(state)) {
      firstTouches.set(
        state,
        paths.map(({ steps }) => steps.findIndex((each) => touches(each, state))),
      );
    }
    const firsts = firstTouches.get(state);
    const touching = paths.filter((_path, at) => firsts[at] >= 0);
    // The path that is there for the changed transition is the likeliest to fail.
    const likeliest = touching
      .filter(({ steps }) => steps.some(({ covers }) => covers.includes(place)))
      .slice(0, 1);
    const untouched = new WeakSet(
      paths.flatMap(({ steps }, at) => steps.slice(0, Math.max(firsts[at], 0))),
    );
    const harness = harnessFor(mutant, hints, expectations, untouched);
    return problemsOf(mutant.machine).length > 0 || fails([...likeliest, ...touching], harness);
  }

  function isCaughtAfresh(mutant) {
    const itsHints = hintsFor(mutant, own);
    const survey = surveyOf(mutant.machine, itsHints);
    return (
      faultsIn(survey).length > 0 || fails(survey.paths, harnessFor(mutant, itsHints, expectations))
    );
  }

  const mutants = mutantsOf(game.machine).filter(({ description }) => ONLY.test(description));
  const [alike, missed] = [[], []];
  for (const [index, { description, state, place, build }] of mutants.entries()) {
    const mutant = { ...game, machine: build() };
    if (
      await (index % AFRESH === AFRESH - 1
        ? isCaughtAfresh(mutant)
        : isCaught(mutant, state, place))
    )
      continue;
    const isAlike = evidence.every(
      (each) => !touches(each, state) || behavesAlike(game, mutant, each),
    );
    (isAlike ? alike : missed).push(description);
  }
  const caught = mutants.length - alike.length - missed.length;
  console.log(
    `${id}: ${caught} of ${mutants.length} mutants caught. These behave as the chart does:\n${alike.join("\n")}`,
  );
  expect(missed).toEqual([]);
});
