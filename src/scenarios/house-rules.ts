import type { AnyEventObject } from "xstate";
import type { Game, GameSnapshot, RuleField } from "../../machines/match/game.ts";
import { step } from "../../machines/match/step.ts";
import type { Hop, Playout } from "../statecharts/paths/hints.ts";
import { type MatchPlan, matchPlayout, playersFor } from "./playout.ts";

// The tests of the house rules and table sizes, which all come from the game's schema.

type GameHop = Hop<GameSnapshot>;

/** A situation, and the playouts that look for it. */
export interface Quest {
  readonly title: string;
  isMet(hop: GameHop): boolean;
  readonly playouts?: readonly Playout<GameSnapshot>[];
}

/** How many shuffles to try, after the game's chosen deals, for a rule to make a difference. */
const SHUFFLES = 60;

/** The parts of a Valibot schema that tell its values. */
interface Schema {
  readonly type: string;
  readonly default?: unknown;
  readonly wrapped?: Schema;
  readonly item?: Schema;
  readonly options?: readonly unknown[];
  readonly pipe?: readonly { readonly type: string; readonly requirement?: number }[];
}

const schemaOf = (game: Game, { key }: RuleField): Schema =>
  (game.rulesSchema as unknown as { entries: Record<string, Schema> }).entries[key]!;

const boundOf = ({ wrapped }: Schema, type: "min_value" | "max_value"): number | undefined =>
  wrapped?.pipe?.find((check) => check.type === type)?.requirement;

function listed(schema: Schema | undefined): readonly unknown[] {
  if (schema?.type === "boolean") return [true, false];
  if (schema?.type === "picklist") return schema.options!;
  return schema?.type === "array" ? listed(schema.item).map((item) => [item]) : [];
}

/** The usual value first. Of a number it takes the least, and of a list each item alone. */
function valuesOf(schema: Schema): unknown[] {
  const values = [
    schema.default,
    ...listed(schema.wrapped),
    boundOf(schema, "min_value") ?? schema.default,
  ];
  const texts = values.map((value) => JSON.stringify(value));
  return values.filter((_value, index) => texts.indexOf(texts[index]!) === index);
}

export function showRule({ label, choices }: RuleField, value: unknown): string {
  const plain = typeof value === "boolean" ? (value ? "yes" : "no") : [value].flat().join(" ");
  return `“${label}” set to ${choices?.[plain] ? `“${choices[plain]}”` : plain}`;
}

/** All that a rule can change for the players. */
function resultOf(game: Game, snapshot: GameSnapshot): string {
  const { scores, winners, players } = snapshot.context;
  const hands = [...players.keys()].map((seat) => game.view(snapshot, seat).hand);
  return JSON.stringify([snapshot.value, scores, winners, hands]);
}

/** One value of one rule. Its twins are the same match with the same events, under its other values. */
function valueQuest(
  game: Game,
  field: RuleField,
  value: unknown,
  plans: readonly MatchPlan[],
): Quest {
  const title = `House rule: ${showRule(field, value)} changes the result`;
  const others = valuesOf(schemaOf(game, field)).filter(
    (other) => JSON.stringify(other) !== JSON.stringify(value),
  );
  const isUsual = value === schemaOf(game, field).default;
  const known = new WeakMap<object, GameSnapshot[]>();

  function twinsAfter({ before, event, after, previous }: GameHop): GameSnapshot[] {
    const twins = known.get(before.context) ?? (previous?.previous ? twinsAfter(previous) : null);
    const next = others.map((other, index) => {
      const rules = { ...event.rules, [field.key]: other };
      const twin = before.context.players.length > 0 ? twins![index]! : before;
      return step(game, twin, event.type === "BEGIN" ? { ...event, rules } : event).after;
    });
    if (after !== before) known.set(after.context, next);
    return next;
  }

  const isMet = (hop: GameHop): boolean => {
    const differ = twinsAfter(hop).map(
      (twin) => resultOf(game, twin) !== resultOf(game, hop.after),
    );
    // Among several unusual values, each must be told from the others.
    return isUsual || others.length < 2 ? differ.includes(true) : !differ.slice(1).includes(false);
  };

  /** A move that only some values of the rule allow is the plainest way to show it. */
  function disputed(snapshot: GameSnapshot): AnyEventObject | undefined {
    const lists = [snapshot, ...(known.get(snapshot.context) ?? [])].map((each) =>
      game.legalMoves(each),
    );
    const move = lists.flat().find((each) => !lists.every((legal) => legal.includes(each)));
    return move === undefined ? undefined : game.moveEvent(move, snapshot);
  }

  const shuffles = Array.from(
    { length: others.length > 0 ? SHUFFLES : 0 },
    (_plan, shuffle): MatchPlan => ({ shuffle }),
  );
  const playouts = [shuffles[0] ?? {}, ...plans, ...shuffles.slice(1)].map(
    (plan): Playout<GameSnapshot> => {
      const playout = matchPlayout(game, { ...plan, rules: { ...plan.rules, [field.key]: value } });
      return {
        ...playout,
        seeks: title,
        next: (snapshot, random) => disputed(snapshot) ?? playout.next(snapshot, random),
      };
    },
  );
  return { title, isMet, playouts };
}

function tableQuest(game: Game, seats: number): Quest {
  const title = `House rule: a ${game.dealNoun} is played out by ${seats} players`;
  return {
    title,
    isMet: ({ after: { context } }) =>
      context.players.length === seats && context.scores.length > 0,
    playouts: [{ ...matchPlayout(game, { seats }), seeks: title }],
  };
}

const around = (...limits: (number | undefined)[]): number[] => [
  ...new Set(limits.flatMap((limit) => (limit === undefined ? [] : [limit - 1, limit, limit + 1]))),
];

interface MatchOptions {
  readonly players: readonly string[];
  readonly rules: object;
}

/** Ways to begin a match just before, at and just after each limit of its options, by title. */
export function optionsAtLimits(game: Game): Map<string, MatchOptions> {
  const players = playersFor(game.seats.usual);
  const tables = around(game.seats.min, game.seats.max).map((seats): [string, MatchOptions] => [
    `Limit: asking for a table of ${seats}`,
    { players: playersFor(seats), rules: {} },
  ]);
  const numbers = game.ruleFields.flatMap((field) => {
    const schema = schemaOf(game, field);
    return around(boundOf(schema, "min_value"), boundOf(schema, "max_value")).map(
      (value): [string, MatchOptions] => [
        `Limit: asking for ${showRule(field, value)}`,
        { players, rules: { [field.key]: value } },
      ],
    );
  });
  return new Map([...numbers, ...tables]);
}

/** Every value of every house rule where it changes the result, every table size, and their limits. */
export function houseRuleQuests(game: Game, plans: readonly MatchPlan[]): Quest[] {
  const { min, max } = game.seats;
  return [
    ...game.ruleFields.flatMap((field) =>
      valuesOf(schemaOf(game, field)).map((value) => valueQuest(game, field, value, plans)),
    ),
    ...Array.from({ length: max - min + 1 }, (_quest, more) => tableQuest(game, min + more)),
    ...[...optionsAtLimits(game)].map(([title, options]): Quest => ({
      title,
      isMet: ({ event }) =>
        event.type === "BEGIN" &&
        JSON.stringify(event) === JSON.stringify({ type: "BEGIN", ...options }),
    })),
  ];
}
