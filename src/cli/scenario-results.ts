import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Game } from "../../machines/match/game.ts";
import type { ScenarioResult } from "../scenarios/report/report.ts";
import type { Scenario } from "../scenarios/scenarios.ts";
import { InputError } from "./terminal.ts";

const resultSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    failure: v.nullable(v.string()),
    wasOffered: v.optional(v.boolean(), true),
    screenshot: v.pipe(v.string(), v.base64()),
  }),
);

/** A result is filed under all that its scenario says and does, so it never counts for a changed one. */
function fileOf(folder: string, game: Game, { title, given, when, seen, path }: Scenario): string {
  const whole = [title, given, when, seen, path.input, path.steps.map(({ event }) => event)];
  const hash = createHash("sha256").update(JSON.stringify(whole)).digest("hex");
  return join(folder, `${game.id}-${hash.slice(0, 16)}.json`);
}

export function writeResult(
  folder: string,
  game: Game,
  scenario: Scenario,
  result: ScenarioResult,
): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(fileOf(folder, game, scenario), JSON.stringify(result));
}

/** The results of those scenarios that were run. */
export function readResults(
  folder: string,
  game: Game,
  scenarios: readonly Scenario[],
): Map<Scenario, ScenarioResult> {
  if (!existsSync(folder)) throw new InputError(`There is no folder ${folder}`);
  const run = scenarios.filter((scenario) => existsSync(fileOf(folder, game, scenario)));
  return new Map(
    run.map((scenario) => {
      const file = fileOf(folder, game, scenario);
      const { success, output } = v.safeParse(resultSchema, readFileSync(file, "utf8"));
      if (!success) throw new InputError(`${file} is not a scenario's result`);
      return [scenario, output];
    }),
  );
}
