import type { Game, GameSnapshot } from "../../machines/match/game.ts";
import { dealNumber, totalsOf } from "../../machines/match/match.ts";
import { step } from "../../machines/match/step.ts";
import { counted } from "../../machines/words.ts";
import { leavesOf } from "../statecharts/outline/microsteps.ts";
import type { Path, PathStep } from "../statecharts/paths/generate.ts";
import { actionIn, type GameHints } from "./game-hints.ts";
import { bySeat, deals, playerIn, tellHand, tellMatch, tellWinners } from "./wording.ts";

/** The end of a path, as Given, When and Then. */
export interface Story {
  readonly given: readonly string[];
  readonly when: readonly string[];
  /** What a player sees. It is not named `then`, which would make a story a promise. */
  readonly seen: readonly string[];
}

export const lowered = (sentence: string): string =>
  sentence.replace(/^(?!Player\b)\w/, (first) => first.toLowerCase()).replace(/\.$/, "");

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

/** What the player to move is to do, from the first sentence of the state's description. */
export const taskIn = (snapshot: PathStep["after"]): string =>
  lowered(leavesOf(snapshot)[0]!.description?.split(". ")[0] ?? "move");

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
    const sheet = `the score sheet gives ${game.dealNoun} ${scores.length} as ${bySeat(players, scores.at(-1)!)}`;
    const totals =
      scores.length > 1 ? [`the totals are ${bySeat(players, totalsOf(context))}`] : [];
    const onward = after.hasTag("matchOver")
      ? tellWinners(after)
      : [`the next ${game.dealNoun} is offered`];
    return [...seen, sheet, ...totals, ...onward];
  }
  const isDealt = deals(last);
  const dealt = `${game.dealNoun} ${dealNumber(context)} is dealt to ${counted(players.length, "player")}`;
  const prompt = after.hasTag("awaitingMove")
    ? [`${playerIn(after)} is asked to ${taskIn(after)}`]
    : [];
  const isHandedOver = prompt.length > 0 && (isDealt || context.turn !== before.context.turn);
  const cover = isHandedOver
    ? [`the others are told to look away before ${playerIn(after)}’s cards are shown`]
    : [];
  return [...(isDealt ? [dealt] : []), ...seen, ...cover, ...prompt];
}

export function storyOf(game: Game, own: GameHints, path: Path): Story {
  const steps = whenOf(path);
  return {
    given: givenOf(game, own, path, steps[0]!.before),
    when: steps.map((each) => lowered(actionIn(game, own, each))),
    seen: seenAfter(game, own, steps.at(-1)!),
  };
}
