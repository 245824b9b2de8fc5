import type { Game, GameSnapshot, MatchContext } from "../../machines/match/game.ts";
import type { AnyHints, Hop } from "../statecharts/paths/hints.ts";
import { houseRuleQuests, optionsAtLimits, type Quest } from "./house-rules.ts";
import { movePayloads, type Payloads } from "./payloads.ts";
import { type MatchPlan, matchPlayout, playersFor, SEED } from "./playout.ts";
import { tellAction, tellResult } from "./wording.ts";

/** A number at which the rules change. It must be met just before, at and just after. */
export interface Limit<Context = MatchContext> {
  readonly at: number;
  /** The number as it stands in a hop that puts the limit to the test, and otherwise undefined. */
  count(hop: Hop<GameSnapshot<Context>>): number | undefined;
  title(count: number): string;
}

/** What a game's `path-hints.ts` adds to all that its chart and its schema tell. Every part is optional. */
export interface GameHints<Context = MatchContext> {
  /** In place of those that come from the kinds of move. */
  readonly payloads?: Payloads<Context>;
  readonly plans?: readonly MatchPlan<Context>[];
  /** By title: things that must happen although they have no state or transition of their own. */
  readonly situations?: AnyHints<GameSnapshot<Context>>["situations"];
  readonly limits?: readonly Limit<Context>[];
  /** What the search must tell apart within one state, such as how many cards are chosen. */
  detail?(snapshot: GameSnapshot<Context>): unknown;
  /** By id: the requirements that the chart's `meta.references` must cite. */
  readonly requirements?: Readonly<Record<string, string>>;
  /** A scenario's Given: what matters in a position, besides the hand of the player to move. */
  given?(snapshot: GameSnapshot<Context>): string[];
  /** A scenario's When: words for the game's own events. */
  when?(hop: Hop<GameSnapshot<Context>>): string | undefined;
  /** A scenario's Then: what the players see after an event that was not refused. */
  seen?(hop: Hop<GameSnapshot<Context>>): string[];
}

/** A situation that is met when a deal is scored. */
export const endsDeal =
  <Context extends MatchContext>(test: (context: Context) => boolean = () => true) =>
  ({ before, after }: Hop<GameSnapshot<Context>>): boolean =>
    after.context.scores.length > before.context.scores.length && test(after.context);

const questsOf = (limit: Limit): Quest[] =>
  [limit.at - 1, limit.at, limit.at + 1].map((count) => ({
    title: `Limit: ${limit.title(count)}`,
    isMet: (hop) => limit.count(hop) === count,
  }));

export const actionIn = (game: Game, own: GameHints, hop: Hop<GameSnapshot>): string =>
  own.when?.(hop) ?? tellAction(game, hop);

/** The generator's hints for a game, whether or not it brings any of its own. */
export function hintsFor(game: Game, own: GameHints = {}): AnyHints {
  const { plans = [] } = own;
  const quests = [...(own.limits ?? []).flatMap(questsOf), ...houseRuleQuests(game, plans)];
  const usual = { players: playersFor(game.seats.usual), rules: {} };
  const options = [usual, ...optionsAtLimits(game).values()];
  // The shortest match that the rules allow is the way to the last states.
  const shortest = options.map(({ rules }) => rules).find((rules) => Object.values(rules)[0] === 1);
  const shuffled: MatchPlan[] = [{ deals: 2 }, { rules: shortest ?? {}, shuffle: 1 }];
  const hints: AnyHints<GameSnapshot> = {
    inputs: [{ seed: SEED, packs: [] }],
    thorough: true,
    payloads: { ...movePayloads(game), BEGIN: options, ...own.payloads },
    playouts: [
      ...[...plans, ...shuffled].map((plan) => matchPlayout(game, plan)),
      ...quests.flatMap(({ playouts = [] }) => playouts),
    ],
    situations: {
      ...own.situations,
      ...Object.fromEntries(quests.map((quest) => [quest.title, (hop) => quest.isMet(hop)])),
    },
    detail: (snapshot) => own.detail?.(snapshot) ?? 0,
    tell: (hop) => [actionIn(game, own, hop), ...tellResult(game, hop)].join(". "),
  };
  return hints;
}
