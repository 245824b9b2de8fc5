import type { Game } from "../../../machines/match/game.ts";
import type { Survey } from "../../statecharts/paths/survey.ts";
import type { Scenario } from "../scenarios.ts";

/** What came of playing a scenario in the browser. */
export interface ScenarioResult {
  /** Null if it passed. */
  readonly failure: string | null;
  /** False if the page gives no way to attempt the last step, and the test saw that it gives none. */
  readonly wasOffered: boolean;
  /** The page at the end, as a JPEG in base 64. */
  readonly screenshot: string;
}

/** All that a report is made from. */
export interface Report {
  readonly game: Game;
  readonly requirements: Readonly<Record<string, string>>;
  readonly scenarios: readonly Scenario[];
  readonly survey: Survey;
  /** What is wrong with the references. */
  readonly faults: readonly string[];
  /** Only for the scenarios that were run. */
  readonly results: ReadonlyMap<Scenario, ScenarioResult>;
}

export type Standing = "Passed" | "Failed" | "Not run" | "No scenario";

/** Scenarios have passed only if every one of them was run, and passed. */
export function standingOf({ results }: Report, scenarios: readonly Scenario[]): Standing {
  if (scenarios.length === 0) return "No scenario";
  if (scenarios.some((each) => typeof results.get(each)?.failure === "string")) return "Failed";
  return scenarios.every((each) => results.has(each)) ? "Passed" : "Not run";
}
