export const EXIT = { badInput: 1, badUsage: 2 } as const;

/** A fault in what the user supplied: reported in a line, with no stack trace. */
export class InputError extends Error {}

const escape = (character: string): string =>
  `\\u${character.codePointAt(0)!.toString(16).padStart(4, "0")}`;

/** Keeps users' text from moving the cursor, recolouring the terminal or reordering a line. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, escape);

export function print(...lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

export const printJson = (value: unknown): void => print(JSON.stringify(value));

export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
