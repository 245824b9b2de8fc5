import { resolve } from "node:path";
import { isLevel } from "../arena/plan.ts";
import { csvReport } from "../arena/report/csv.ts";
import { textReport } from "../arena/report/text.ts";
import type { Summary } from "../arena/summary.ts";
import { loadElk } from "./charts/elk.ts";
import { checkOutput, type OutputKind, writeOutput } from "./outputs.ts";
import { withFiles, withReviews } from "./setbacks.ts";
import { InputError, print, printable, printJson } from "./terminal.ts";

export interface OutputOptions {
  readonly json?: boolean;
  readonly csv?: string;
  readonly html?: string;
  readonly worst?: boolean;
  readonly records?: string;
  readonly log?: string;
}

/** For results that must not depend on where the files were put, or that do not know. */
export const NAMES_ONLY = { records: "", log: "" };

const CSV: OutputKind = {
  noun: "the arena's CSV",
  opening: /^(rank,name,meanScore|split,group,sets,measure),/,
};

const HTML: OutputKind = {
  noun: "the arena's HTML report",
  opening: /^<!doctype html>.*<title>[^<]* (tournament|playtest) · Gander<\/title>/s,
};

/** Fails now, and not after a long run, if a file cannot be written or would replace another. */
export function checkOutputs({ csv, html }: OutputOptions, others: readonly string[]): void {
  const taken = new Set(others.map((file) => resolve(file)));
  for (const [file, kind] of [
    [csv, CSV],
    [html, HTML],
  ] as const) {
    if (file === undefined) continue;
    if (taken.has(resolve(file))) throw new InputError(`${file} is named twice`);
    taken.add(resolve(file));
    checkOutput(file, kind);
  }
}

/** It prints first, so that a file that cannot be written does not cost the results. */
export async function showResults(
  results: Summary,
  run: string,
  options: OutputOptions,
  mayReview = true,
): Promise<void> {
  const { json, html, worst } = options;
  // A review takes seconds, so one is made unasked only for a person, and in text for their own bots.
  const reviewed = await withReviews(
    results,
    ({ spec }) => mayReview && Boolean(worst || html || (!json && !isLevel(spec))),
  );
  const summary = withFiles(reviewed, run, options);
  if (json) printJson(withFiles(reviewed, run, NAMES_ONLY));
  else print(...textReport(summary, printable));
  if (options.csv) writeOutput(options.csv, CSV, csvReport(summary));
  if (!options.html) return;
  const { htmlReport } = await import("../arena/report/html.tsx");
  writeOutput(options.html, HTML, await htmlReport(summary, loadElk));
}
