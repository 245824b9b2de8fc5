import { isColour, PALETTE } from "./palette.ts";
import type { Shape } from "./scene.ts";
import { UNPRINTABLE } from "./text.ts";

const escape = (text: string): string =>
  text
    .replace(UNPRINTABLE, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.codePointAt(0)};`);

function attributeName(name: string): string {
  if (name === "viewBox") return name;
  return name === "className" ? "class" : name.replace(/[A-Z]/g, "-$&").toLowerCase();
}

function xmlOf(shape: Shape | string): string {
  if (typeof shape === "string") return escape(shape);
  const { tag, attributes, children, meaning } = shape;
  const named = meaning && "id" in meaning ? ` data-${meaning.kind}="${escape(meaning.id)}"` : "";
  const opening = Object.entries(attributes).reduce(
    (text, [name, value]) =>
      `${text} ${attributeName(name)}="${isColour(value) ? PALETTE[value][0] : escape(String(value))}"`,
    tag + named,
  );
  if (children.length === 0) return `<${opening}/>`;
  // White space would show inside text.
  const gap = tag === "svg" ? "\n" : "";
  return `<${opening}>${gap}${children.map(xmlOf).join(gap)}${gap}</${tag}>`;
}

/** A file that stands alone, with no style sheet, script or font of its own. */
export const svgOf = (scene: Shape, title: string): string =>
  xmlOf({
    ...scene,
    attributes: { xmlns: "http://www.w3.org/2000/svg", ...scene.attributes },
    children: [{ tag: "title", attributes: {}, children: [title] }, ...scene.children],
  });
