import type { AnyMachineSnapshot } from "xstate";
import type { Game, GameSnapshot, Viewer } from "../../machines/match/game.ts";
import type { TableContext } from "../../machines/table/context.ts";
import { loadGame } from "../games/load.ts";
import { loadGuide, MACHINE_IDS, type MachineId } from "../scenarios/index.ts";
import { type Diagram, diagramsOf } from "../statecharts/charts/diagrams.ts";
import { type Chart, chartOf } from "../statecharts/charts/model.ts";
import type { Guide, Hop } from "../statecharts/paths/guide.ts";

/** A machine that can be inspected: a game, or the table around one. */
export interface Subject {
  readonly id: MachineId;
  readonly title: string;
  /** Null for the table. */
  readonly game: Game | null;
  readonly chart: Chart;
  readonly diagrams: readonly Diagram[];
  readonly guide: Guide;
}

export type Subjects = Readonly<Record<MachineId, Subject>>;

/** A run of one machine. Its snapshots hold every card: only `log.ts` may read them for a live match. */
export interface Run {
  readonly subject: Subject;
  readonly title: string;
  readonly start: AnyMachineSnapshot;
  readonly hops: readonly Hop[];
}

async function loadSubject(id: MachineId): Promise<Subject> {
  const [guide, game] = await Promise.all([loadGuide(id), id === "table" ? null : loadGame(id)]);
  const chart = chartOf(guide.machine);
  return { id, title: game?.title ?? "Table", game, chart, diagrams: diagramsOf(chart), guide };
}

export async function loadSubjects(): Promise<Subjects> {
  const subjects = await Promise.all(MACHINE_IDS.map(loadSubject));
  return Object.fromEntries(subjects.map((subject) => [subject.id, subject])) as Subjects;
}

export const matchIn = (
  { game }: Subject,
  snapshot: AnyMachineSnapshot,
): { game: Game; match: GameSnapshot } => (game ? { game, match: snapshot } : snapshot.context);

/** What stands in for a context. The table's own holds the whole game, so its part is listed. */
export function factsOf({ game }: Subject, snapshot: AnyMachineSnapshot, viewer: Viewer): object {
  if (game) return game.view(snapshot, viewer);
  const { looking, bots, pace }: TableContext = snapshot.context;
  return { looking, bots, pace };
}
