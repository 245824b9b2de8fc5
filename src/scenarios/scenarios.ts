import type { Game } from "../../machines/match/game.ts";
import { step } from "../../machines/match/step.ts";
import { capitalised } from "../../machines/words.ts";
import { spelledOut, titleOf } from "../statecharts/charts/plain-words.ts";
import { outlineOf, type OutlineTransition } from "../statecharts/outline/outline.ts";
import type { Path, PathStep } from "../statecharts/paths/generate.ts";
import { type GameHints, hintsFor } from "./game-hints.ts";
import { referencesIn } from "./requirements.ts";
import { lowered, type Story, storyOf, taskIn } from "./story.ts";

/** The end of a generated path, told for someone who knows the game and not the chart. */
export interface Scenario extends Story {
  readonly title: string;
  /** The heading that it goes under: a top-level state, or the house rules or limits. */
  readonly feature: string;
  /** Ids of the requirements that it shows. */
  readonly references: readonly string[];
  /** The id of the transition, or the name of the situation, that it is about. */
  readonly topic: string;
  /** The whole way from the machine's start. Its last steps are the When. */
  readonly path: Path;
}

const lastOf = ({ steps }: Path): PathStep => steps.at(-1)!;

const takenBy = ({ microsteps }: PathStep): string[] =>
  microsteps.flatMap(({ transitions }) => transitions);

/** Each step that is the shortest way to something, with the path that ends on it. Shortest first. */
function findsIn(paths: readonly Path[]): Path[] {
  const finds = new Map<PathStep, Path>();
  for (const path of paths) {
    path.steps.forEach((each, index) => {
      if (each.covers.length === 0 || finds.has(each)) return;
      finds.set(each, { ...path, steps: path.steps.slice(0, index + 1) });
    });
  }
  return [...finds.values()].sort((a, b) => a.steps.length - b.steps.length);
}

/** Of the paths that end by taking an eventless transition, the one on which least else happens. */
function plainest(id: string, finds: readonly Path[], used: ReadonlySet<Path>): Path | undefined {
  const clutter = (path: Path): number =>
    Number(used.has(path)) +
    lastOf(path)
      .microsteps.flatMap(({ answers }) => answers)
      .filter(({ passed }) => passed).length;
  return finds
    .filter((path) => takenBy(lastOf(path)).includes(id))
    .sort((a, b) => clutter(a) - clutter(b))[0];
}

/** Titles for a transition that no requirement names, from the plainest to the most particular. */
function titlesFor(game: Game, transition: OutlineTransition, path: Path, story: Story): string[] {
  const { kind, guard, definition, id } = transition;
  const state = titleOf(definition.source.key);
  if (kind === "always") {
    const question = /[^.]*\?$/.exec(definition.source.description ?? "")?.[0].trim();
    const answer: string =
      game.machine.root.meta?.guards?.[guard!] ?? spelledOut(guard ?? "otherwise");
    return [question ? `${question} ${capitalised(answer)}` : `${state}: ${answer}`, id];
  }
  const { before, event } = lastOf(path);
  const { refusal } = step(game, before, event);
  const action = story.when.at(-1)!.replace(/^they/, "the players");
  const placed = before.hasTag("awaitingMove")
    ? `${action}, when asked to ${taskIn(before)}`
    : action;
  const titles = refusal
    ? [`Refused: ${lowered(refusal)}`, `Refused: ${placed}`]
    : [placed, `${placed} (${lowered(state)})`];
  return [...titles.map((title) => capitalised(title.replace(/Player \d/, "a player"))), id];
}

/** A scenario for each event's transition, each branch of a choice, and each situation. */
export function scenariosOf(game: Game, own: GameHints, paths: readonly Path[]): Scenario[] {
  const requirements = own.requirements ?? {};
  const references = referencesIn(game.machine);
  const topics = outlineOf(game.machine).transitions.filter(
    ({ id, kind, guard }) => kind !== "always" || guard || references.has(id),
  );
  const finds = findsIn(paths);
  const shortestTo = (goal: string): Path | undefined =>
    finds.find((path) => lastOf(path).covers.includes(goal));
  const cited = (ids: readonly string[]): string[] =>
    Object.keys(requirements).filter((each) =>
      ids.some((id) => references.get(id)?.includes(each)),
    );
  const [used, titles] = [new Set<Path>(), new Set<string>()];

  /** The states that a transition leads through, as far as the next that has its own scenario. */
  function statesAfter(id: string, { microsteps }: PathStep): string[] {
    const onward = microsteps.slice(
      microsteps.findIndex(({ transitions }) => transitions.includes(id)),
    );
    const end = onward.findIndex(
      (each, index) => index > 0 && topics.some((topic) => each.transitions.includes(topic.id)),
    );
    return onward.slice(0, end < 0 ? undefined : end).flatMap(({ states }) => states);
  }

  const ofTransitions = topics.flatMap((transition): Scenario[] => {
    const { id, kind, source } = transition;
    const path = kind === "always" ? plainest(id, finds, used) : shortestTo(id);
    if (!path) return [];
    const story = storyOf(game, own, path);
    const named = (references.get(id) ?? [])
      .flatMap((each) => requirements[each] ?? [])
      .slice(0, 1);
    const title = [...named, ...titlesFor(game, transition, path, story)].find(
      (each) => !titles.has(each),
    )!;
    used.add(path);
    titles.add(title);
    const shown = [
      id,
      ...(kind === "always" ? [source] : []),
      ...(transition.refusal ? [] : statesAfter(id, lastOf(path))),
    ];
    const feature = titleOf(source.split(".")[0]!);
    return [
      { title, feature, references: cited(shown), topic: id, ...story, path: { ...path, title } },
    ];
  });

  const ofSituations = Object.keys(hintsFor(game, own).situations!).flatMap((topic): Scenario[] => {
    const path = shortestTo(topic);
    if (!path) return [];
    const [, kind, rest = topic] = /^(House rule|Limit): (.*)/.exec(topic) ?? [];
    const [title, feature] = [capitalised(rest), kind ? `${kind}s` : "Special cases"];
    const story = storyOf(game, own, path);
    return [
      {
        title,
        feature,
        references: cited(takenBy(lastOf(path))),
        topic,
        ...story,
        path: { ...path, title },
      },
    ];
  });

  const all = [...ofTransitions, ...ofSituations];
  const features = [...new Set(all.map(({ feature }) => feature))];
  return all.sort((a, b) => features.indexOf(a.feature) - features.indexOf(b.feature));
}
