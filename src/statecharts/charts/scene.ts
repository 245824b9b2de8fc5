import { isNeverTaken } from "./counts.ts";
import {
  badgesWidth,
  badgeWidth,
  headingSize,
  initialMark,
  labelRowHeight,
  type Layout,
  type LinkPlace,
  marginsOf,
  rowHeight,
  SPACE,
} from "./layout.ts";
import { aroundLabel, arrowhead, type Point, type Rect, roundedPath } from "./lines.ts";
import type { Link } from "./links.ts";
import type { ChartTransition } from "./model.ts";
import { allBoxes, type Badge, type Box, isFrame, isWaypoint, type Sketch } from "./sketch.ts";
import { FONT_FAMILY, LINE_HEIGHT, TEXT_STYLES, type Word } from "./text.ts";
import type { Row } from "./wording.ts";

/** What a shape stands for, so that it can be lit and listened to. `ids` are of transitions. */
export type Meaning =
  | { readonly kind: "state" | "transition"; readonly id: string }
  | { readonly kind: "signpost"; readonly id: string; readonly ids: readonly string[] }
  | { readonly kind: "toggle"; readonly id: string; readonly label: string }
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
    shape("text", { x, y: top + (index + 1) * LINE_HEIGHT - 3, ...attributes }, ...spans(line)),
  );

const idsOf = (transitions: readonly ChartTransition[] = []): string[] =>
  transitions.map(({ id }) => id);

function drawBadge(badge: Badge, left: number, top: number): Shape[] {
  const { toggle, hidden } = badge;
  const place: Rect = [left, top - 1, badgeWidth(badge), LINE_HEIGHT + 2];
  const edge = {
    className: "outline",
    rx: 8,
    fill: hidden.length > 0 ? "refusalFill" : "box",
    stroke: "rule",
  };
  const face = [
    rect(place, edge),
    ...text(badge, left + place[2] / 2, top, { textAnchor: "middle" }),
  ];
  if (!toggle) return [shape("g", {}, ...face)];
  if (hidden.length === 0) return [group({ kind: "toggle", ...toggle }, ...face)];
  // It lights up for the transitions that it hides, under a clear button.
  return [
    group({ kind: "arrow", ids: idsOf(hidden) }, ...face),
    group({ kind: "toggle", ...toggle }, rect(place, { ...edge, fill: "none", stroke: "none" })),
  ];
}

/** A box with a point at each side, which stands for a question as a flow chart's diamond does. */
function hexagon([x, y, width, height]: Rect): Shape {
  const point = SPACE.point + 2;
  const half = height / 2;
  const d = `M${x},${y + half}l${point},${-half}h${width - 2 * point}l${point},${half}l${-point},${half}H${x + point}Z`;
  return shape("path", {
    className: "outline",
    d,
    fill: "choiceFill",
    stroke: "guard",
    strokeLinejoin: "round",
  });
}

function outline(box: Box, place: Rect, depth: number): Shape[] {
  const [x, y, width, height] = place;
  const edge = { className: "outline", rx: 7, fill: "box", stroke: "border" };
  switch (box.shape) {
    case "from":
    case "to":
    case "within":
      return [rect(place, { ...edge, rx: height / 2, fill: "paper", strokeDasharray: "4 3" })];
    case "choice":
    case "fork":
      return [hexagon(place)];
    case "frame":
    case "region":
      return [
        rect(place, {
          ...edge,
          className: "outline frame",
          rx: 9,
          fill: depth % 2 ? "innerFrame" : "frame",
          ...(box.shape === "region" && { strokeDasharray: "7 4" }),
        }),
        shape("path", { d: `M${x + 1},${y + headingSize(box)[1]}h${width - 2}`, stroke: "rule" }),
      ];
    case "folded":
      return [
        rect([x + 3, y + 3, width, height], { rx: 7, fill: "innerFrame", stroke: "border" }),
        rect(place, edge),
      ];
    default: {
      const ring: Rect = [x + 3, y + 3, width - 6, height - 6];
      const finalMark = rect(ring, { rx: 4, fill: "none", stroke: "line" });
      return [rect(place, edge), ...(box.state.type === "final" ? [finalMark] : [])];
    }
  }
}

function drawInitialMark([x, y, width, height]: Rect): Shape {
  const r = height / 2;
  const points: Point[] = [
    [x + r, y + r],
    [x + width, y + r],
  ];
  return shape(
    "g",
    { fill: "line" },
    shape("circle", { cx: x + r, cy: y + r, r }),
    shape("path", { d: roundedPath(points), stroke: "line" }),
    shape("path", { d: arrowhead(points) }),
  );
}

function meaningOf(box: Box): Meaning {
  const [id, ids] = [box.state.id, idsOf(box.transitions)];
  if (box.shape === "fork" || box.shape === "within") return { kind: "arrow", ids };
  return isWaypoint(box) ? { kind: "signpost", id, ids } : { kind: "state", id };
}

function drawBox(box: Box, place: Rect, indent: number, depth: number): Shape[] {
  const [x, y, width] = place;
  const [marginX, marginY] = marginsOf(box);
  const left = x + indent + marginX;
  const own = outline(box, place, depth);
  const others: Shape[] = [];
  let right = isFrame(box) ? left + box.rows[0]!.width + badgesWidth(box) : x + width - marginX;
  for (const badge of box.badges.toReversed()) {
    others.unshift(...drawBadge(badge, right - badgeWidth(badge) + 2, y + marginY));
    right -= badgeWidth(badge) + SPACE.badge;
  }
  let top = y + marginY;
  for (const row of box.rows) {
    const lines = text(row, left, top);
    const strip: Rect = [left - 4, top - 1, row.width + 8, row.height + 2];
    if (row.transition) {
      const backing = rect(strip, { className: "outline", rx: 4, fill: "none" });
      others.push(group({ kind: "transition", id: row.transition.id }, backing, ...lines));
    } else own.push(...lines);
    top += rowHeight(row);
  }
  const mark = box.isInitial ? [drawInitialMark(initialMark(box, place))] : [];
  return [group(meaningOf(box), ...own), ...others, ...mark];
}

/** `busiest` is the most times that any line was taken; a line thickens with its share of that. */
function drawLine(link: Link, { points, label }: LinkPlace, busiest: number): Shape {
  const { transitions, role, times } = link;
  const isEventless = transitions.every(({ kind }) => kind === "always");
  const colour = isNeverTaken(times) ? "refusal" : "line";
  const stem = shape("path", {
    className: "stem",
    d: aroundLabel(points, label).map(roundedPath).join(""),
    fill: "none",
    stroke: colour,
    strokeWidth: (1.3 + 2 * Math.sqrt(Math.max(0, ...times) / busiest)).toFixed(1),
    ...(isEventless && role === "arrow" && { strokeDasharray: "4 2" }),
  });
  const head = shape("path", { className: "head", d: arrowhead(points), fill: colour });
  return group(
    { kind: "arrow", ids: idsOf(transitions) },
    stem,
    ...(role === "trunk" ? [] : [head]),
  );
}

function drawLabel({ rows, transitions, role }: Link, { points, label }: LinkPlace): Shape[] {
  if (role === "trunk") return [];
  if (!label) {
    // With no words to point at, a transition has a knob at the tail of its arrow.
    const [cx, cy] = points[0]!;
    const knob = shape("circle", {
      className: "outline",
      cx,
      cy,
      r: 3,
      fill: "box",
      stroke: "line",
    });
    const reach = shape("circle", { cx, cy, r: 8, fill: "none", pointerEvents: "all" });
    return [group({ kind: "transition", id: transitions[0]!.id }, knob, reach)];
  }
  const [x, y, width] = label;
  let top = y;
  return rows.map((row) => {
    const place: Rect = [x, top, width, labelRowHeight(row)];
    const isNever = row.lines.at(-1)!.every(({ style }) => style === "never");
    const [fill, stroke] = isNever ? ["refusalFill", "refusal"] : ["box", "rule"];
    top += place[3];
    return group(
      { kind: "transition", id: row.transition!.id },
      rect(place, { className: "outline", rx: 9, fill, stroke }),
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
  const busiest = Math.max(1, ...links.flatMap(({ times }) => times));
  const [width, height] = layout.size;
  return shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, fontFamily: FONT_FAMILY, fontSize: 12 },
    rect([0, 0, width, height], { fill: "paper" }),
    ...drawAll(boxes, 0),
    ...links.map((link, index) => drawLine(link, layout.links[index]!, busiest)),
    ...links.flatMap((link, index) => drawLabel(link, layout.links[index]!)),
  );
}
