import { fstatSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

export const EXIT = { badInput: 1, badUsage: 2 } as const;

/** A fault in what the user supplied: reported in a line, with no stack trace. */
export class InputError extends Error {}

/** Whether an error was worded for the user. A `TypeError`, say, is a bug and needs its stack. */
export const isBadInput = (error: unknown): error is Error =>
  error instanceof Error && ["Error", "PlanError"].includes(error.name);

/** Why a call to the system failed, such as "no space left on device". Other errors have none. */
export const systemCause = (error: unknown): string | undefined =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];

const escape = (character: string): string =>
  `\\u${character.codePointAt(0)!.toString(16).padStart(4, "0")}`;

/** Keeps users' text from moving the cursor, recolouring the terminal or reordering a line. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, escape);

let hasOutputFailed = false;

/** Whether anything printed can still be read. */
export const canPrint = (): boolean => !hasOutputFailed;

function noteFailure(error: unknown): void {
  // A reader such as `head` may close the pipe early. The command still writes its files.
  if (!hasOutputFailed && (error as NodeJS.ErrnoException).code !== "EPIPE") {
    warn(`Cannot write to standard output: ${systemCause(error) ?? String(error)}`);
    process.exitCode = EXIT.badInput;
  }
  hasOutputFailed = true;
}

/** Makes a failure to print a failure of the command. */
export function watchOutput(): void {
  process.stdout.on("error", noteFailure);
  process.stderr.on("error", () => {});
}

export function print(...lines: readonly string[]): void {
  if (hasOutputFailed) return;
  const { stdout } = process;
  const text = lines.map((line) => `${printable(line)}\n`).join("");
  try {
    // Node's stream takes a short write to a filling disk for a whole one.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else stdout.write(text);
  } catch (error) {
    noteFailure(error);
  }
}

export const printJson = (value: unknown): void => print(JSON.stringify(value));

export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
