import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Game } from "../../machines/match/game.ts";
import { loadGame } from "../games/load.ts";
import { FEATURE_NOTE, featureFiles, gherkinSteps } from "../scenarios/gherkin.ts";
import { loadOwnHints } from "../scenarios/index.ts";
import { recordOfPath } from "../scenarios/record.ts";
import { citationFaults } from "../scenarios/requirements.ts";
import { type Scenario, scenariosOf } from "../scenarios/scenarios.ts";
import type { Survey } from "../statecharts/paths/survey.ts";
import { loadElk } from "./charts/elk.ts";
import { prepareFolder, writeOutput, writeRecord } from "./outputs.ts";
import { readResults } from "./scenario-results.ts";

const FEATURE_FILE = {
  noun: "a feature file that Gander wrote",
  opening: new RegExp(`^${FEATURE_NOTE}`),
};

export interface GameOutputs {
  readonly records?: string;
  readonly gherkin?: string;
  readonly html?: string;
  readonly results?: string;
}

interface GamePaths {
  readonly scenarioLines: readonly string[];
  readonly json: object;
  readonly faults: readonly string[];
  /** A line for each output that was written. */
  readonly written: readonly string[];
}

/** Records are named by their content, so that a run after an edit to the chart can use the same folder. */
function writeRecords(game: Game, scenarios: readonly Scenario[], folder: string): void {
  prepareFolder(folder);
  scenarios.forEach(({ path }, index) => {
    const record = recordOfPath(game, path);
    const hash = createHash("sha256").update(JSON.stringify(record)).digest("hex").slice(0, 6);
    if (record) writeRecord(join(folder, `${game.id}-path-${index + 1}-${hash}.json`), record);
  });
}

/** What `gander paths` adds for a game: scenarios, their requirements, and the files made of them. */
export async function pathsOfGame(
  id: string,
  survey: Survey,
  { records, gherkin, html, results }: GameOutputs,
): Promise<GamePaths> {
  const game = await loadGame(id);
  const own = await loadOwnHints(game);
  const scenarios = scenariosOf(game, own, survey.paths);
  const written: string[] = [];
  if (records !== undefined) {
    writeRecords(game, scenarios, records);
    written.push(`Wrote the scenarios' records to ${records}`);
  }
  if (gherkin !== undefined) {
    for (const [file, text] of featureFiles(game, scenarios))
      writeOutput(join(gherkin, file), FEATURE_FILE, text);
    written.push(`Wrote the feature files to ${gherkin}`);
  }
  const faults = citationFaults(game.machine, own.requirements ?? {}, scenarios);
  if (html !== undefined) {
    const { htmlReport, REPORT_MARK } = await import("../scenarios/report/html.tsx");
    const found = results === undefined ? new Map() : readResults(results, game, scenarios);
    const text = await htmlReport(
      { game, requirements: own.requirements ?? {}, scenarios, survey, faults, results: found },
      loadElk,
    );
    writeOutput(html, { noun: "a report of scenarios", opening: new RegExp(REPORT_MARK) }, text);
    written.push(`Wrote the report to ${html}`);
  }
  return {
    scenarioLines: scenarios.flatMap((scenario, index) => [
      `Scenario ${index + 1}: ${scenario.title}${scenario.references.length > 0 ? ` (${scenario.references.join(", ")})` : ""}`,
      ...gherkinSteps(scenario).map(([keyword, text]) => `${keyword.padStart(7)} ${text}`),
      "",
    ]),
    json: { scenarios: scenarios.map(({ path: _path, ...told }) => told) },
    faults,
    written,
  };
}
