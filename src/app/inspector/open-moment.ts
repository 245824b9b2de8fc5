import type { GameRecord } from "../../../machines/record/record.ts";
import { distinctNames } from "../../../machines/words.ts";
import type { GameId } from "../../games/load.ts";
import { logOf } from "../../statecharts/inspector/history/log.ts";
import type { Cursor } from "../../statecharts/inspector/history/sandbox.ts";
import { isInspecting } from "../inspecting.ts";
import { recordedTimeline } from "./recorded.ts";
import { sandbox } from "./sandbox.ts";
import { loadSubjects } from "./subjects.ts";

/** Opens one deal of a game in the sandbox, paused where it first takes a transition. */
export async function openMoment(record: GameRecord, deal: number, id: string): Promise<void> {
  const subject = (await loadSubjects())[record.game as GameId];
  const players = distinctNames(record.players);
  const upToDeal = { ...record, players, deals: record.deals.slice(0, deal) };
  const timeline = recordedTimeline(subject, upToDeal, `A game at ${id}`);
  const cursor = logOf(timeline)
    .map(({ at, trace }): Cursor => {
      const step = trace.findIndex(({ transitions }) => transitions.includes(id));
      return { at, step, mode: "paused" };
    })
    .find(({ step }) => step >= 0);
  sandbox.send({ type: "OPEN", bookmark: { timeline, ...(cursor && { cursor }) } });
  isInspecting.set(true);
}
