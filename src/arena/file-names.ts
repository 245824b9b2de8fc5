import type { Seat } from "../../machines/match/game.ts";
import type { Header } from "./results-file.ts";
import { runId } from "./seeds.ts";

const MAX_NAME_LENGTH = 40;

/** What the names of all a run's files begin with. */
export const runName = (header: Header): string => `${header.plan.game}-${runId(header)}`;

const gameName = (run: string, set: number, leg: number): string =>
  `${run}-${`${set + 1}`.padStart(6, "0")}-${`${leg + 1}`.padStart(3, "0")}`;

export const recordName = (run: string, set: number, leg: number): string =>
  `${gameName(run, set, leg)}.json`;

export function logName(run: string, set: number, leg: number, seat: Seat, bot: string): string {
  const letters = Array.from(bot.replace(/[^\p{L}\p{M}\p{N}]+/gu, "_")).slice(-MAX_NAME_LENGTH);
  return `${gameName(run, set, leg)}-seat${seat}-${letters.join("")}.log`;
}
