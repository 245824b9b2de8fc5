import { allBoxes, type Box, isFrame, type Sketch } from "./sketch.ts";
import { plainText } from "./text.ts";
import type { Row } from "./wording.ts";

/** Mermaid reads many marks as syntax or HTML, and takes any of them as a numbered entity. */
const escape = (text: string): string =>
  text.replace(
    /[#:;"<>&%{}`*\\$]|(?<=\[)\[|(?<=direction) /gi,
    (mark) => `#${mark.codePointAt(0)};`,
  );

const textOf = ({ lines }: Row): string => escape(plainText(lines.flat()));

const KEYWORD =
  /^(state|note|class|classDef|style|default|click|href|scale|hide|root|as|accTitle|accDescr|stateDiagram|.*direction|.*_(start|end))$/i;

/** Mermaid's name for each box: as near to its id as Mermaid allows, and like no other's. */
function namesOf(boxes: readonly Box[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    allBoxes(boxes).map(({ id }) => {
      const stem = id.replace(/\W/g, "_");
      let name = stem;
      for (let twin = 2; taken.has(name) || KEYWORD.test(name); twin++) name = `${stem}_${twin}`;
      taken.add(name);
      return [id, name];
    }),
  );
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export function mermaidOf({ boxes, links }: Sketch): string {
  const names = namesOf(boxes);
  const boxesById = new Map(allBoxes(boxes).map((box) => [box.id, box]));
  const hasTrunk = new Set(links.filter(({ role }) => role === "trunk").map(({ to }) => to));

  function declare(box: Box): string[] {
    const { id, shape, state, rows, badges, children } = box;
    const name = names.get(id)!;
    if (hasTrunk.has(id)) return [`state ${name} <<choice>>`];
    const [title, ...details] = rows.map(textOf);
    const marks = badges.filter(({ toggle, hidden }) => !toggle || hidden.length > 0).map(textOf);
    const heading = `state "${[title, ...marks.map((mark) => `(${mark})`)].join(" ") || name}" as ${name}`;
    if (!isFrame(box)) {
      const finalMark = state.type === "final" && shape === "state" ? [`${name} --> [*]`] : [];
      return [heading, ...details.map((detail) => `${name} : ${detail}`), ...finalMark];
    }
    // Mermaid gives a compound state a title and no more.
    const note = details.length > 0 ? [`note right of ${name} : ${details.join("<br>")}`] : [];
    const inner = children.flatMap((child, index) => {
      const startsRegion = state.type === "parallel" && index > 0 && index < state.states.length;
      return [...(startsRegion ? ["--"] : []), ...declare(child)];
    });
    if (state.initial) inner.push(`[*] --> ${names.get(state.initial)}`);
    return [`${heading} {`, ...indented(inner), "}", ...note];
  }

  const arrows = links.flatMap(({ from, to, role, rows }) => {
    const arrow = `${names.get(from)} --> ${names.get(to)}`;
    const labels = role === "trunk" ? boxesById.get(to)!.rows : rows;
    return labels.length > 0 ? labels.map((row) => `${arrow} : ${textOf(row)}`) : [arrow];
  });
  return ["stateDiagram-v2", ...indented([...boxes.flatMap(declare), ...arrows])].join("\n");
}
