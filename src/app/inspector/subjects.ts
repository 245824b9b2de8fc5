import * as v from "valibot";
import { type AnyEventObject, type AnyMachineSnapshot, getNextTransitions } from "xstate";
import { quote } from "../../../machines/cards/notation.ts";
import { freshSeed } from "../../../machines/cards/random.ts";
import type { Game, GameSnapshot, MoveKind, Viewer } from "../../../machines/match/game.ts";
import { actingSeat } from "../../../machines/match/match.ts";
import { step } from "../../../machines/match/step.ts";
import type { TableContext } from "../../../machines/table/context.ts";
import { tableMachine } from "../../../machines/table/machine.ts";
import { loadGame } from "../../games/load.ts";
import { loadHints, MACHINE_IDS, type MachineId } from "../../scenarios/index.ts";
import { playersFor } from "../../scenarios/playout.ts";
import {
  drawingsOf,
  sendAt,
  startedWith,
  type Subject,
  type Timeline,
} from "../../statecharts/inspector/history/timeline.ts";
import { candidateEvents } from "../../statecharts/paths/events.ts";
import { generatePaths, type Path } from "../../statecharts/paths/generate.ts";
import type { AnyHints } from "../../statecharts/paths/hints.ts";

/** A game's machine, or the table's around one. */
export interface GameSubject extends Subject {
  /** Null for the table. */
  readonly game: Game | null;
}

export type GameSubjects = Readonly<Record<MachineId, GameSubject>>;

export const matchIn = (
  { game }: Pick<GameSubject, "game">,
  snapshot: AnyMachineSnapshot,
): { game: Game; match: GameSnapshot } => (game ? { game, match: snapshot } : snapshot.context);

/** What stands in for a context. The table's own holds the whole game, so its part is listed. */
export function contextFor(
  game: Game | null,
  snapshot: AnyMachineSnapshot,
  viewer: Viewer,
): object {
  if (game) return game.view(snapshot, viewer);
  const { looking, bots, pace }: TableContext = snapshot.context;
  return { looking, bots, pace };
}

/** The kind of move that an event carries, as `CHOOSE` carries the card that `PLACE` would. */
function kindCarried({ moveKinds }: Game, event: AnyEventObject): MoveKind | undefined {
  const kinds = moveKinds.filter(({ field }) => field);
  return (
    kinds.find(({ type }) => type === event.type) ?? kinds.find(({ field }) => field! in event)
  );
}

/** Hints pick their payloads by looking at hidden cards, so in their place every move is tried. */
function eventsToTry(
  hints: AnyHints,
  game: Game | null,
  snapshot: AnyMachineSnapshot,
): AnyEventObject[] {
  const hinted = candidateEvents(snapshot, hints);
  const types = new Set(getNextTransitions(snapshot).flatMap(({ eventType }) => eventType || []));
  return [...types].flatMap((type) => {
    const [first = { type }, ...others] = hinted.filter((event) => event.type === type);
    const kind = game && kindCarried(game, first);
    return kind ? kind.moves.map((move) => ({ type, [kind.field!]: move })) : [first, ...others];
  });
}

// The machines trust their types, and the sandbox's table draws these.
const seating = v.looseObject({
  players: v.optional(
    v.array(v.string("A player’s name must be text"), "The players must be a list"),
  ),
  bots: v.optional(
    v.array(v.nullable(v.string("A bot must be a name or null")), "The bots must be a list"),
  ),
});

/** Reads a move however it was typed. `sample` is an event of the same type that is well made. */
function readTyped(game: Game, event: AnyEventObject, sample = event): AnyEventObject {
  v.parse(seating, event);
  const [lacking] = Object.keys(sample).filter((key) => !(key in event));
  if (lacking) throw new Error(`${event.type} needs a payload, such as ${JSON.stringify(sample)}`);
  const field = kindCarried(game, event)?.field;
  if (!field || !(field in event)) return event;
  const move = game.parseMove(String(event[field]));
  if (!move) throw new Error(`${quote(String(event[field]))} is not a ${field}`);
  return { ...event, [field]: move };
}

function freshDeal(subject: Subject, game: Game): Timeline {
  const welcome = startedWith(subject, { seed: freshSeed() }, "A fresh deal");
  const begin = { type: "BEGIN", players: playersFor(game.seats.usual), rules: {} };
  return sendAt(sendAt(welcome, 0, { type: "START" }), 1, begin);
}

async function loadSubject(id: MachineId): Promise<GameSubject> {
  const [hints, game] = await Promise.all([loadHints(id), id === "table" ? null : loadGame(id)]);
  const machine = game?.machine ?? tableMachine;
  let paths: Path[] | undefined;
  const subject: GameSubject = {
    title: game?.title ?? "Table",
    game,
    ...drawingsOf(machine),
    contextOf: (snapshot) => contextFor(game, snapshot, "all"),
    eventsToTry: (snapshot) => eventsToTry(hints, game, snapshot),
    fresh: () =>
      game ? freshDeal(subject, game) : startedWith(subject, hints.inputs![0], "An empty table"),
    paths: () => (paths ??= generatePaths(machine, { ...hints, thorough: false })),
    explainRefusal: ({ before, event }) => game && step(game, before, event).refusal,
    senderOf: ({ before }) => (game && before.context.players[actingSeat(before) ?? -1]) ?? null,
    readTyped(event, snapshot) {
      const played = matchIn(subject, snapshot).game;
      if (!game && event.event) return { ...event, event: readTyped(played, event.event) };
      const sample = subject.eventsToTry(snapshot).find(({ type }) => type === event.type);
      return readTyped(played, event, sample);
    },
  };
  return subject;
}

/** The sandbox tells subjects apart by identity, so every caller must get the same ones. */
let loaded: GameSubjects | undefined;

export async function loadSubjects(): Promise<GameSubjects> {
  if (loaded) return loaded;
  const subjects = await Promise.all(MACHINE_IDS.map(async (id) => [id, await loadSubject(id)]));
  return (loaded ??= Object.fromEntries(subjects) as GameSubjects);
}
