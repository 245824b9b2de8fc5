import type { Box, Row, Sketch } from "./sketch.ts";
import { plainText } from "./wording.ts";

/** Mermaid reads many marks as syntax or HTML, and takes any of them as a numbered entity. */
const escape = (text: string): string =>
  text.replace(/[#:;"<>&%{}`*\\]/g, (character) => `#${character.codePointAt(0)};`);

const textOf = ({ lines }: Row): string => escape(plainText(lines.flat()));

const nodeName = (id: string): string => id.replace(/\W/g, "_");

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function declare({ id, shape, state, rows, children }: Box): string[] {
  if (shape === "initial") return [`[*] --> ${nodeName(state.initial!)}`];
  const name = nodeName(id);
  const [title, ...details] = rows.map(textOf).filter(Boolean);
  const heading = `state "${title}" as ${name}`;
  if (shape !== "frame") {
    const finalMark = state.type === "final" && shape === "state" ? [`${name} --> [*]`] : [];
    return [heading, ...details.map((detail) => `${name} : ${detail}`), ...finalMark];
  }
  // Mermaid gives a compound state a title and no more.
  const note = details.length > 0 ? [`note right of ${name} : ${details.join("<br>")}`] : [];
  // An initial mark names its target, which has to be declared first to keep its title.
  const marksLast = children.toSorted(
    (a, b) => Number(a.shape === "initial") - Number(b.shape === "initial"),
  );
  return [`${heading} {`, ...indented(marksLast.flatMap(declare)), "}", ...note];
}

export function mermaidOf({ boxes, links }: Sketch): string {
  const arrows = links.flatMap(({ from, to, rows }) =>
    rows.map((row) => `${nodeName(from)} --> ${nodeName(to)} : ${textOf(row)}`),
  );
  return ["stateDiagram-v2", ...indented([...boxes.flatMap(declare), ...arrows])].join("\n");
}
