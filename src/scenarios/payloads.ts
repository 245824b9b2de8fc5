import type { AnyMachineSnapshot } from "xstate";
import type { Game, GameSnapshot } from "../../machines/match/game.ts";
import { microstepsOf } from "../statecharts/outline/microsteps.ts";
import { outlineOf } from "../statecharts/outline/outline.ts";
import { transitionsOn } from "../statecharts/xstate-internals.ts";

export type Payloads<Context = GameSnapshot["context"]> = Readonly<
  Record<string, (snapshot: GameSnapshot<Context>) => readonly object[]>
>;

/** How many payloads to keep of those that take the same transition. */
const ALIKE = 2;

/** The fields that the machine looks for in an event that has none. */
function fieldsRead(snapshot: AnyMachineSnapshot, type: string): Set<string | symbol> {
  const fields = new Set<string | symbol>();
  const note =
    <Answer>(look: (target: object, key: PropertyKey) => Answer) =>
    (target: object, key: string | symbol) => {
      fields.add(key);
      return look(target, key);
    };
  try {
    microstepsOf(
      snapshot,
      new Proxy<{ type: string }>({ type }, { get: note(Reflect.get), has: note(Reflect.has) }),
    );
  } catch {
    // It has already asked for the field that it lacks.
  }
  return fields;
}

/**
 * Payloads for every event, from the game's kinds of move alone. An event that makes no move but
 * reads a `card`, say, is tried with all that a move's `card` can be.
 */
export function movePayloads(game: Game): Payloads {
  const read = new Map<string, Set<string | symbol>>();
  function payloadsFor(type: string, snapshot: AnyMachineSnapshot): object[] {
    const own = game.moveKinds.filter((kind) => kind.type === type && kind.field);
    const key = JSON.stringify([type, snapshot.value]);
    if (own.length === 0 && !read.has(key)) read.set(key, fieldsRead(snapshot, type));
    const fields = read.get(key);
    const kinds = fields ? game.moveKinds.filter(({ field }) => field && fields.has(field)) : own;
    if (kinds.length === 0) return [{}];
    const counts = new Map<unknown, number>();
    return kinds
      .flatMap(({ field, moves }) => moves.map((move) => ({ [field!]: move })))
      .filter((payload) => {
        const [fate] = transitionsOn(snapshot, { type, ...payload });
        return counts.set(fate, (counts.get(fate) ?? 0) + 1).get(fate)! <= ALIKE;
      });
  }
  const events = outlineOf(game.machine).transitions.filter(({ kind }) => kind === "event");
  return Object.fromEntries(
    events.map(({ trigger }) => [
      trigger,
      (snapshot) => payloadsFor(trigger, snapshot as AnyMachineSnapshot),
    ]),
  );
}
