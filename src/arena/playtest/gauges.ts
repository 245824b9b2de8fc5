import { mean, range, sum } from "d3-array";
import type { Game, GameSnapshot, Seat } from "../../../machines/match/game.ts";
import { totalsOf } from "../../../machines/match/match.ts";
import type { Step } from "../../../machines/match/step.ts";
import { type GameMeasures, seatName } from "../../games/measures.ts";
import type { Plan } from "../plan.ts";
import type { Fraction } from "../ratios.ts";
import type { Seating } from "../seatings.ts";

/** A finished game, as a playtest sees it. */
export interface WatchedGame {
  readonly steps: readonly Step[];
  /** The end of each deal. */
  readonly ends: readonly GameSnapshot[];
  readonly seating: Seating;
  readonly totals: readonly number[];
  readonly winners: readonly Seat[];
  /** How many moves were legal at each decision. */
  readonly choices: readonly number[];
}

/** Something that a playtest reads off each game, and compares between variants. */
export interface Gauge {
  readonly key: string;
  readonly label: string;
  readonly isRate: boolean;
  /** Whether it says who wins, and so is worth showing where room is short. */
  readonly isResult?: boolean;
  readonly of: (watched: WatchedGame) => Fraction;
}

const bestFirst = ({ bestScore }: Game, points: readonly number[]): number[] =>
  points.toSorted((a, b) => (bestScore === "highest" ? b - a : a - b));

/** The lead is looked at whenever the turn passes or a deal ends. A tie leaves it where it was. */
function leadChanges(game: Game, { standing }: GameMeasures, steps: readonly Step[]): number {
  const leaders = steps.flatMap(({ before, after }) => {
    const isScored = after.hasTag("dealOver");
    const hasTurnPassed =
      after.hasTag("awaitingMove") && after.context.turn !== before.context.turn;
    if (!isScored && !(standing && hasTurnPassed)) return [];
    const soFar = isScored ? [] : standing!(game.view(after, "all"), after.context.rules);
    const points = totalsOf(after.context).map((total, seat) => total + (soFar[seat] ?? 0));
    const [best, next] = bestFirst(game, points);
    return best === next ? [] : [points.indexOf(best!)];
  });
  return leaders.filter((leader, index) => index > 0 && leader !== leaders[index - 1]).length;
}

const eachGame =
  (of: (watched: WatchedGame) => number | boolean): Gauge["of"] =>
  (watched) => [Number(of(watched)), 1];

const eachDeal =
  (of: (end: GameSnapshot) => number | boolean): Gauge["of"] =>
  ({ ends }) => [sum(ends, (end) => Number(of(end))), ends.length];

const isSoleWinner = ({ winners }: WatchedGame, seat: Seat): boolean =>
  winners.length === 1 && winners[0] === seat;

function resultGauges(game: Game, { seats, bots }: Plan): Gauge[] {
  const bySeat = range(seats).map((seat) => ({
    key: `winsOfSeat${seat}`,
    label: `${seatName(seat)} wins`,
    isRate: true,
    of: eachGame((watched) => isSoleWinner(watched, seat)),
  }));
  const byBot = bots.map(({ name }, bot) => ({
    key: `winsOfBot${bot}`,
    label: `${name} wins`,
    isRate: true,
    of: eachGame((watched) =>
      watched.seating.some((seated, seat) => seated === bot && isSoleWinner(watched, seat)),
    ),
  }));
  const marginOf = ({ totals }: WatchedGame): number => {
    const [best = 0, next = best] = bestFirst(game, totals);
    return Math.abs(best - next);
  };
  return [
    ...bySeat,
    ...(bots.length > 1 ? byBot : []),
    {
      key: "draws",
      label: "Draws",
      isRate: true,
      of: eachGame(({ winners }) => winners.length > 1),
    },
    { key: "margin", label: "Winning margin", isRate: false, of: eachGame(marginOf) },
  ].map((gauge) => ({ ...gauge, isResult: true }));
}

function courseGauges(game: Game, measures: GameMeasures, { unit }: Plan): Gauge[] {
  const length = {
    key: "deals",
    label: `Length in ${game.dealNoun}s`,
    of: eachGame(({ ends }) => ends.length),
  };
  return [
    ...(unit === "matches" ? [length] : []),
    { key: "moves", label: "Length in moves", of: eachGame(({ choices }) => choices.length) },
    {
      key: "leadChanges",
      label: "Lead changes",
      of: eachGame(({ steps }) => leadChanges(game, measures, steps)),
    },
    {
      key: "choices",
      label: "Choices a turn",
      of: ({ choices }: WatchedGame): Fraction => [sum(choices), choices.length],
    },
    {
      key: "points",
      label: `Points a ${game.dealNoun}, each seat`,
      of: eachDeal(({ context }) => mean(context.scores.at(-1)!)!),
    },
  ].map((gauge) => ({ ...gauge, isRate: false }));
}

function ownGauges(game: Game, { ofSeat, ofTable }: GameMeasures, { seats }: Plan): Gauge[] {
  const views = new WeakMap<GameSnapshot, ReturnType<Game["view"]>>();
  const viewOf = (end: GameSnapshot): ReturnType<Game["view"]> =>
    views.get(end) ?? views.set(end, game.view(end, "all")).get(end)!;
  return [
    ...ofSeat.map(({ key, label, isRate, of }) => ({
      key: `seat.${key}`,
      label: `${label}, each seat`,
      isRate,
      of: eachDeal((end) => mean(range(seats), (seat) => Number(of(viewOf(end), seat)))!),
    })),
    ...ofTable.map(({ key, label, isRate, of }) => ({
      key: `table.${key}`,
      label,
      isRate,
      of: eachDeal((end) => of(viewOf(end), end.context.rules)),
    })),
  ];
}

/** Who wins, how the game goes, and then the game's own measures. */
export const gaugesOf = (game: Game, measures: GameMeasures, plan: Plan): Gauge[] => [
  ...resultGauges(game, plan),
  ...courseGauges(game, measures, plan),
  ...ownGauges(game, measures, plan),
];
