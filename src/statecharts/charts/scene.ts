import { headingSize, labelRowHeight, type Layout, rowHeight, SPACE } from "./layout.ts";
import { aroundLabel, arrowhead, type Rect, roundedPath } from "./lines.ts";
import { allBoxes, type Box, type Link, type Row, type Sketch } from "./sketch.ts";
import { FONT_FAMILY, LINE_HEIGHT, TEXT_STYLES, type Word } from "./text.ts";

/** What a shape stands for, so that the inspector can light it and listen to it. */
export type Meaning =
  | { readonly kind: "state" | "signpost" | "toggle" | "transition"; readonly id: string }
  | { readonly kind: "arrow"; readonly ids: readonly string[] };

/** An SVG element for a file or for React. Attributes are in camel case, and colours are the palette's. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly children: readonly (Shape | string)[];
  readonly meaning?: Meaning;
}

const shape = (
  tag: string,
  attributes: Shape["attributes"],
  ...children: Shape["children"]
): Shape => ({ tag, attributes, children });

const group = (meaning: Meaning, ...children: Shape[]): Shape => ({
  ...shape("g", {}, ...children),
  meaning,
});

const rect = ([x, y, width, height]: Rect, attributes: Shape["attributes"]): Shape =>
  shape("rect", { x, y, width, height, ...attributes });

/** Words of one style share a span. */
function spans(line: readonly Word[]): Shape[] {
  const starts = [...line.keys()].filter((i) => line[i]!.style !== line[i - 1]?.style);
  return starts.map((start, index) => {
    const { size, bold, fill } = TEXT_STYLES[line[start]!.style];
    const run = line.slice(start, starts[index + 1]).map(({ text }) => text);
    const attributes = {
      fill,
      ...(size !== 12 && { fontSize: size }),
      ...(bold && { fontWeight: 700 }),
    };
    return shape("tspan", attributes, `${start > 0 ? " " : ""}${run.join(" ")}`);
  });
}

const text = ({ lines }: Row, x: number, top: number, attributes = {}): Shape[] =>
  lines.map((line, index) =>
    shape("text", { x, y: top + (index + 1) * LINE_HEIGHT - 3.5, ...attributes }, ...spans(line)),
  );

function toggle({ id, shape: kind }: Box, left: number, top: number): Shape {
  const upright = kind === "collapsed" ? `M${left + 9},${top + 4.5}v9` : "";
  return group(
    { kind: "toggle", id },
    rect([left, top, 18, 18], { className: "outline", rx: 5, fill: "box", stroke: "rule" }),
    shape("path", {
      d: `M${left + 4.5},${top + 9}h9${upright}`,
      stroke: "line",
      strokeWidth: 1.5,
    }),
  );
}

function outline(box: Box, place: Rect, depth: number): Shape[] {
  const [x, y, width, height] = place;
  const edge = { className: "outline", rx: 8, fill: "box", stroke: "border" };
  switch (box.shape) {
    case "signpost":
    case "within":
      return [rect(place, { ...edge, rx: height / 2, fill: "paper", strokeDasharray: "4 3" })];
    case "frame":
      return [
        rect(place, {
          ...edge,
          className: "outline frame",
          rx: 10,
          fill: depth % 2 ? "innerFrame" : "frame",
        }),
        shape("path", { d: `M${x + 1},${y + headingSize(box)[1]}h${width - 2}`, stroke: "rule" }),
      ];
    case "collapsed":
      return [
        rect([x + 4, y + 4, width, height], { rx: 8, fill: "innerFrame", stroke: "border" }),
        rect(place, edge),
      ];
    default: {
      const ring: Rect = [x + 3, y + 3, width - 6, height - 6];
      const finalMark = rect(ring, { rx: 5, fill: "none", stroke: "line" });
      return [rect(place, edge), ...(box.state.type === "final" ? [finalMark] : [])];
    }
  }
}

function drawBox(box: Box, place: Rect, indent: number, depth: number): Shape[] {
  const [x, y, width] = place;
  const left = x + indent + SPACE.boxX;
  if (box.shape === "initial") {
    return [shape("circle", { cx: x + width / 2, cy: y + width / 2, r: width / 2, fill: "line" })];
  }
  const own = outline(box, place, depth);
  const transitions: Shape[] = [];
  let top = y + SPACE.boxY;
  for (const row of box.rows) {
    const lines = text(row, left, top);
    const strip: Rect = [left - 5, top - 1, row.width + 10, row.height + 2];
    if (row.transition) {
      const backing = rect(strip, { className: "outline", rx: 4, fill: "none" });
      transitions.push(group({ kind: "transition", id: row.transition.id }, backing, ...lines));
    } else own.push(...lines);
    top += rowHeight(row);
  }
  const hasToggle = depth > 0 && (box.shape === "frame" || box.shape === "collapsed");
  return [
    box.shape === "within"
      ? shape("g", {}, ...own)
      : group({ kind: box.shape === "signpost" ? "signpost" : "state", id: box.state.id }, ...own),
    ...(hasToggle ? [toggle(box, left + box.rows[0]!.width + 8, y + 7)] : []),
    ...transitions,
  ];
}

function drawArrow({ rows }: Link, { points, label }: Layout["links"][number]): Shape {
  const isEventless = rows.length > 0 && rows.every((row) => row.transition!.eventType === "");
  return group(
    { kind: "arrow", ids: rows.map((row) => row.transition!.id) },
    shape("path", {
      className: "stem",
      d: aroundLabel(points, label).map(roundedPath).join(""),
      fill: "none",
      stroke: "line",
      strokeWidth: 1.3,
      ...(isEventless && { strokeDasharray: "5 3" }),
    }),
    shape("path", { className: "head", d: arrowhead(points), fill: "line" }),
  );
}

function drawLabel({ rows }: Link, [x, y, width]: Rect): Shape[] {
  let top = y;
  return rows.map((row) => {
    const place: Rect = [x, top, width, labelRowHeight(row)];
    top += place[3];
    return group(
      { kind: "transition", id: row.transition!.id },
      rect(place, { className: "outline", rx: 11, fill: "box", stroke: "rule" }),
      ...text(row, x + width / 2, place[1] + SPACE.labelY, { textAnchor: "middle" }),
    );
  });
}

export function sceneOf({ boxes, links }: Sketch, layout: Layout): Shape {
  const indexes = new Map(allBoxes(boxes).map((box, index) => [box, index]));
  const drawAll = (siblings: readonly Box[], depth: number): Shape[] =>
    siblings.flatMap((box) => {
      const index = indexes.get(box)!;
      return [
        ...drawBox(box, layout.boxes[index]!, layout.indents[index]!, depth),
        ...drawAll(box.children, depth + 1),
      ];
    });
  const [width, height] = layout.size;
  return shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, fontFamily: FONT_FAMILY, fontSize: 12 },
    rect([0, 0, width, height], { fill: "paper" }),
    ...drawAll(boxes, 0),
    ...links.map((link, index) => drawArrow(link, layout.links[index]!)),
    ...links.flatMap((link, index) => {
      const { label } = layout.links[index]!;
      return label ? drawLabel(link, label) : [];
    }),
  );
}
