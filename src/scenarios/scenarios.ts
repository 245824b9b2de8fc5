import type { AnyMachineSnapshot } from "xstate";
import type { Game, GameSnapshot, MatchContext } from "../../machines/match/game.ts";
import { dealNumber, dealsOf, totalsOf } from "../../machines/match/match.ts";
import { step } from "../../machines/match/step.ts";
import { type GameRecord, recordOf } from "../../machines/record/record.ts";
import { capitalised, counted } from "../../machines/words.ts";
import { leavesOf } from "../statecharts/outline/microsteps.ts";
import { type Outline, outlineOf, type OutlineTransition } from "../statecharts/outline/outline.ts";
import type { Path, PathStep } from "../statecharts/paths/generate.ts";
import { actionIn, type GameHints, hintsFor } from "./game-hints.ts";
import { referencesIn } from "./requirements.ts";
import { bySeat, playerIn, tellHand, tellMatch, tellWinners } from "./wording.ts";

/** One step of the generated paths, told for someone who knows the game and not the chart. */
export interface Scenario {
  readonly title: string;
  /** The heading that it goes under: a top-level state, or the house rules or limits. */
  readonly feature: string;
  /** Ids of the requirements that it shows. */
  readonly references: readonly string[];
  readonly given: readonly string[];
  readonly when: readonly string[];
  /** What a player sees. It is not named `then`, which would make a scenario a promise. */
  readonly seen: readonly string[];
  /** The whole way from the machine's start. Its last steps are the When. */
  readonly path: Path;
}

const lowered = (sentence: string): string =>
  sentence.replace(/^(?!Player\b)\w/, (first) => first.toLowerCase()).replace(/\.$/, "");

/** `pickFromSquare` or `PUT_BACK` as plain words. */
const spelledOut = (name: string): string =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, " ")
    .toLowerCase()
    .replace("joker", "Joker");

/** Whether a step is the first that its player takes in a turn, or has no player. */
export function opensTurn({ before }: PathStep, earlier: PathStep | undefined): boolean {
  if (before.hasTag("pause")) return false;
  if (!earlier?.before.hasTag("awaitingMove") || !before.hasTag("awaitingMove")) return true;
  return earlier.before.context.turn !== before.context.turn;
}

/** A turn of more steps than this is told from its middle. */
const LONGEST_WHEN = 5;

function whenOf({ steps }: Path): readonly PathStep[] {
  const from = steps.findLastIndex((each, index) => opensTurn(each, steps[index - 1]));
  return steps.slice(Math.max(from, steps.length - LONGEST_WHEN));
}

function givenOf(game: Game, own: GameHints, path: Path, snapshot: GameSnapshot): string[] {
  if (snapshot.hasTag("welcome")) return [`the home page offers ${game.title}`];
  if (snapshot.hasTag("askingOptions")) return ["the form for a new game is open"];
  const { context } = snapshot;
  const { players, scores } = context;
  const { rules } = path.steps.findLast(({ event }) => event.type === "BEGIN")!.event;
  const deal = `${game.dealNoun} ${dealNumber(context)}`;
  const totals = scores.length > 0 ? [`the totals are ${bySeat(players, totalsOf(context))}`] : [];
  const progress = context.moves.length === 0 ? "has just been dealt" : "is under way";
  const position = snapshot.hasTag("dealOver")
    ? [`${deal} is over`, ...totals, ...tellWinners(snapshot)]
    : [
        `${deal} ${progress}`,
        ...totals,
        ...(own.given?.(snapshot) ?? []),
        ...tellHand(game, snapshot),
      ];
  return [tellMatch(game, players.length, rules), ...position];
}

function seenAfter(game: Game, own: GameHints, last: PathStep): string[] {
  const { before, event, after } = last;
  if (after === before) {
    return [
      `it is refused, because “${step(game, before, event).refusal}”`,
      "nothing else changes",
    ];
  }
  if (after.hasTag("welcome")) return ["the home page is shown"];
  if (after.hasTag("askingOptions")) return ["a form asks who is playing, and under which rules"];
  const { context }: GameSnapshot = after;
  const { players, scores } = context;
  const seen = own.seen?.(last) ?? [];
  if (after.hasTag("dealOver")) {
    const sheet = `the score sheet shows ${bySeat(players, scores.at(-1)!)} for ${game.dealNoun} ${scores.length}`;
    const totals =
      scores.length > 1 ? [`the totals are ${bySeat(players, totalsOf(context))}`] : [];
    const onward = after.hasTag("matchOver")
      ? tellWinners(after)
      : [`the next ${game.dealNoun} is offered`];
    return [...seen, sheet, ...totals, ...onward];
  }
  const isDealt = context.pack !== before.context.pack;
  const dealt = `${game.dealNoun} ${dealNumber(context)} is dealt to ${counted(players.length, "player")}`;
  const task = leavesOf(after)[0]!.description?.split(". ")[0] ?? "move";
  const prompt = after.hasTag("awaitingMove")
    ? [`${playerIn(after)} is asked to ${lowered(task)}`]
    : [];
  const isHandedOver = prompt.length > 0 && (isDealt || context.turn !== before.context.turn);
  const cover = isHandedOver
    ? [`the others are told to look away before ${playerIn(after)}’s cards are shown`]
    : [];
  return [...(isDealt ? [dealt] : []), ...seen, ...cover, ...prompt];
}

/** "Fill gap: put back is refused, when it is face down", for a transition that no requirement names. */
function titleOfTransition(
  game: Game,
  { definition, kind, trigger, guard, refusal, targets }: OutlineTransition,
): string {
  const condition: string | undefined = guard
    ? (game.machine.root.meta?.guards?.[guard] ?? spelledOut(guard))
    : undefined;
  const next = targets[0]
    ? `on to ${spelledOut(targets[0].split(".").at(-1)!)}`
    : definition.description;
  const what = kind === "always" ? next : `“${spelledOut(trigger)}”${refusal ? " is refused" : ""}`;
  return `${capitalised(spelledOut(definition.source.key))}: ${what}${condition ? `, when ${condition}` : ""}`;
}

/** Each step that is the shortest way to something, with the path that ends on it. */
function findsIn(paths: readonly Path[]): Path[] {
  const finds = new Map<PathStep, Path>();
  for (const path of paths) {
    path.steps.forEach((each, index) => {
      if (each.covers.length > 0 && !finds.has(each))
        finds.set(each, { ...path, steps: path.steps.slice(0, index + 1) });
    });
  }
  return [...finds.values()];
}

/** The transitions to which a step is the shortest way, in the order taken. */
const transitionsFound = (
  { transitions }: Outline,
  { microsteps, covers }: PathStep,
): OutlineTransition[] =>
  [...new Set(microsteps.flatMap((each) => each.transitions))]
    .filter((id) => covers.includes(id))
    .map((id) => transitions.find((each) => each.id === id)!);

/** A scenario for each situation, and for each step that is the shortest way to a transition. */
export function scenariosOf(game: Game, own: GameHints, paths: readonly Path[]): Scenario[] {
  const situations = Object.keys(hintsFor(game, own).situations!);
  const outline = outlineOf(game.machine);
  const references = referencesIn(game.machine);
  const requirements = own.requirements ?? {};
  const order = [...outline.transitions.map(({ id }) => id), ...situations];
  const titles = new Set<string>();

  function titleOf(found: OutlineTransition[]): string {
    const telling = found.filter(({ kind, guard }) => kind !== "always" || guard);
    const named = found
      .toReversed()
      .flatMap(({ id }) => requirements[references.get(id)?.[0] ?? ""] ?? []);
    const plain = [...telling, ...found].map((each) => titleOfTransition(game, each));
    return [...named, ...plain].find((title) => !titles.has(title)) ?? found[0]!.id;
  }

  function tell(path: Path, title: string, feature: string): Scenario {
    const steps = whenOf(path);
    const last = steps.at(-1)!;
    const rest = last.after === last.before ? [] : last.microsteps.at(-1)!.states;
    const shown = [
      ...last.covers,
      ...last.microsteps.flatMap(({ transitions }) => transitions),
      ...rest,
    ];
    const cited = new Set(shown.flatMap((id) => references.get(id) ?? []));
    titles.add(title);
    return {
      title,
      feature,
      references: Object.keys(requirements).filter((id) => cited.has(id)),
      given: givenOf(game, own, path, steps[0]!.before),
      when: steps.map((each) => lowered(actionIn(game, own, each))),
      seen: seenAfter(game, own, last),
      path: { ...path, title },
    };
  }

  const topics = findsIn(paths).flatMap((path) => {
    const last = path.steps.at(-1)!;
    const found = transitionsFound(outline, last);
    const goals = [
      ...found.slice(-1).map(({ id }) => id),
      ...last.covers.filter((goal) => situations.includes(goal)),
    ];
    return goals.map((goal) => ({ path, found, goal }));
  });
  return topics
    .sort((a, b) => order.indexOf(a.goal) - order.indexOf(b.goal))
    .map(({ path, found, goal }) => {
      const [, kind, rest] = /^(House rule|Limit): (.*)/.exec(goal) ?? [];
      if (situations.includes(goal))
        return tell(path, capitalised(rest ?? goal), kind ? `${kind}s` : "Special cases");
      return tell(
        path,
        titleOf(found),
        capitalised(spelledOut(found.at(-1)!.source.split(".")[0]!)),
      );
    });
}

/** The path's match as far as it went, before a rematch or an exit cleared it. Null if nothing was dealt. */
export function recordOfPath(
  game: Game,
  { steps }: { steps: readonly { after: AnyMachineSnapshot }[] },
): GameRecord | null {
  const contexts: MatchContext[] = steps.map(({ after }) => after.context);
  const cleared = contexts.findIndex(
    ({ scores }, index) => scores.length < (contexts[index - 1]?.scores.length ?? 0),
  );
  const context = contexts.slice(0, cleared < 0 ? undefined : cleared).at(-1);
  return context && dealsOf(context).length > 0 ? recordOf(game, context) : null;
}
