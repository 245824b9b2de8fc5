import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { csvReport } from "../arena/report/csv.ts";
import { textReport } from "../arena/report/text.ts";
import type { Summary } from "../arena/summary.ts";
import { InputError, print, printable, printJson } from "./terminal.ts";

export interface OutputOptions {
  readonly json?: boolean;
  readonly csv?: string;
  readonly html?: string;
}

/** Turns a bad plan, or a file that cannot be used, into a line for the user. */
export async function reportingBadInput(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    const isInput = error instanceof Error && (error.name === "PlanError" || "syscall" in error);
    throw isInput ? new InputError(error.message) : error;
  }
}

/** Fails now, and not after a long run, if a file cannot be written or would overwrite another. */
export function prepareFiles(
  outputs: (string | undefined)[],
  inputs: readonly string[] = [],
): void {
  const taken = new Set(inputs.map((file) => resolve(file)));
  for (const file of outputs.filter((path) => path !== undefined)) {
    if (taken.has(resolve(file))) throw new InputError(`${file} is named twice`);
    taken.add(resolve(file));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, "", { flag: "a" });
  }
}

export async function showResults(summary: Summary, options: OutputOptions): Promise<void> {
  if (options.json) printJson(summary);
  else print(...textReport(summary, printable));
  if (options.csv) writeFileSync(options.csv, csvReport(summary));
  if (!options.html) return;
  const { htmlReport } = await import("../arena/report/html.tsx");
  writeFileSync(options.html, htmlReport(summary));
}
