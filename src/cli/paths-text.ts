import type { Path } from "../statecharts/paths/generate.ts";
import { describeUnreached, type Survey } from "../statecharts/paths/survey.ts";

/** Unless `isFull`, a path's middle shows only the steps that reach something, and those before them. */
export function pathLines(
  { title, input, steps }: Path,
  index: number,
  isFull: boolean,
  hasInput: boolean,
): string[] {
  const isShown = steps.map(
    (_step, at) =>
      isFull ||
      steps.length <= 12 ||
      steps.slice(at, at + 2).some(({ covers }) => covers.length > 0),
  );
  const lines = steps.flatMap(({ sentence }, at) => {
    if (isShown[at]) return `${String(at + 1).padStart(5)}  ${sentence}`;
    return isShown[at + 1] ? "    …" : [];
  });
  const start = hasInput && input !== undefined ? [`       with the input ${asJson(input)}`] : [];
  return [`Path ${index + 1}: ${title}`, ...start, ...lines, ""];
}

export const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];

export function summaryLines(
  name: string,
  { paths, coverage, problems, unreached, madeUp }: Survey,
): string[] {
  const events = paths.reduce((sum, { steps }) => sum + steps.length, 0);
  const { pairs, mixes, ...listed } = coverage;
  const row = (kind: string, count: number, rest: string): string =>
    `  ${kind.padEnd(12)}${String(count).padStart(4)} ${rest}`;
  return [
    `Coverage of ${name} by ${paths.length} ${paths.length === 1 ? "path" : "paths"} of ${events} events in all:`,
    ...Object.entries(listed).flatMap(([kind, { total, missed }]) =>
      total > 0 || kind === "transitions" ? row(kind, total - missed.length, `of ${total}`) : [],
    ),
    ...(pairs ? [row("pairs", pairs.total, "of consecutive transitions")] : []),
    ...(mixes ? [row("mixes", mixes.total, "of neighbouring guards' answers")] : []),
    ...section("The paths hold made-up data, for want of these hints:", madeUp),
    ...section("Not reached:", unreached.map(describeUnreached)),
    ...section(
      "Problems:",
      problems.map(({ message }) => message),
    ),
  ];
}

/** JSON has no form of its own for these, and a hint may hold them. */
export const asJson = (value: unknown): string =>
  JSON.stringify(value, (_key, each: unknown) => {
    if (each instanceof Error)
      return Object.assign({ name: each.name, message: each.message }, each);
    return typeof each === "bigint" ? String(each) : each;
  });
