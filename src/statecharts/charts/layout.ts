import { group, sum } from "d3-array";
import type { ELK, ElkExtendedEdge, ElkNode } from "elkjs/lib/elk-api.js";
import { type Point, type Rect, straightened } from "./lines.ts";
import {
  allBoxes,
  type Badge,
  type Box,
  isFrame,
  isWaypoint,
  type Link,
  type Row,
  type Sketch,
} from "./sketch.ts";

export interface LinkPlace {
  readonly points: readonly Point[];
  readonly label: Rect | null;
}

/** Where a sketch's parts go: boxes in the order of `allBoxes`, and links in their own. */
export interface Layout {
  readonly size: Point;
  readonly boxes: readonly Rect[];
  /** For each box, how far to the right its text is moved, to clear the lines that enter a frame. */
  readonly indents: readonly number[];
  readonly links: readonly LinkPlace[];
}

export const SPACE = {
  boxX: 9,
  boxY: 6,
  labelX: 7,
  labelY: 2,
  row: 2,
  badge: 5,
  mark: 10,
  point: 8,
};

export const rowHeight = ({ height }: Row): number => height + SPACE.row;

export const labelRowHeight = ({ height }: Row): number => height + 2 * SPACE.labelY;

export const badgeWidth = ({ width }: Badge): number => Math.max(16, width + 8);

/** The room beside and above a box's text. A choice needs more, for its points. */
export const marginsOf = (box: Box): Point => [
  SPACE.boxX + (box.shape === "choice" || box.shape === "fork" ? SPACE.point : 0),
  isWaypoint(box) ? SPACE.labelY + 1 : SPACE.boxY,
];

/** The size of a box's text with its margins; for a frame, of its heading. */
export function headingSize(box: Box): Point {
  const { shape, rows, badges } = box;
  if (shape === "initial") return [SPACE.mark, SPACE.mark];
  const badgesWidth = sum(badges, (badge) => SPACE.badge + badgeWidth(badge));
  const widths = rows.map(({ width }, index) => width + (index === 0 ? badgesWidth : 0));
  const [marginX, marginY] = marginsOf(box);
  return [Math.max(...widths) + 2 * marginX, sum(rows, rowHeight) - SPACE.row + 2 * marginY];
}

const SPACING = {
  "elk.direction": "DOWN",
  "elk.layered.spacing.nodeNodeBetweenLayers": "12",
  "elk.layered.spacing.edgeNodeBetweenLayers": "10",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "7",
  "elk.spacing.nodeNode": "14",
  "elk.spacing.edgeNode": "10",
  "elk.spacing.edgeEdge": "10",
  "elk.spacing.edgeLabel": "0",
};

/** The careful settings take time that grows fast with the number of boxes. */
const CAREFUL = {
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
  "elk.layered.thoroughness": "20",
};
const QUICK = { "elk.layered.thoroughness": "1" };

export const isLarge = ({ links }: Sketch): boolean => links.length > 100;

/** By a frame's id, the room added at its left for a heading that fits between no two lines. */
type Margins = ReadonlyMap<string, number>;

/** Ranks boxes so that each follows those that lead to it, starting from each initial mark. */
function flowOrder(siblings: readonly Box[], links: readonly Link[]): string[] {
  const owner = new Map(siblings.flatMap((box) => allBoxes([box]).map(({ id }) => [id, box])));
  const inner = links.filter(({ from, to }) => owner.has(from) && owner.has(to));
  const leaving = group(inner, ({ from }) => owner.get(from));
  const seen = new Set<Box>();
  const order: Box[] = [];
  function visit(box: Box): void {
    if (seen.has(box)) return;
    seen.add(box);
    for (const { to } of leaving.get(box) ?? []) visit(owner.get(to)!);
    order.unshift(box);
  }
  siblings.forEach(visit);
  return order.flatMap((box) => [box.id, ...(isFrame(box) ? flowOrder(box.children, inner) : [])]);
}

/** ELK is given every arrow pointing down the page; those that lead back are turned afterwards. */
function leadsBack({ boxes, links }: Sketch): boolean[] {
  const rank = new Map(flowOrder(boxes, links).map((id, index) => [id, index]));
  return links.map(({ from, to }) => rank.get(from)! > rank.get(to)!);
}

/** The one place on a choice where all of its branches start. */
const branchPoint = (id: string): string => `branches of ${id}`;

function edgeOf({ from, to, rows, role }: Link, index: number, isBack: boolean): ElkExtendedEdge {
  const label = {
    text: "label",
    width: Math.max(...rows.map(({ width }) => width)) + 2 * SPACE.labelX,
    height: sum(rows, labelRowHeight),
    layoutOptions: { "elk.edgeLabels.inline": "true" },
  };
  const start = role === "branch" && !isBack ? branchPoint(from) : from;
  const isShort = role === "entrance" || role === "trunk";
  return {
    id: `link ${index}`,
    sources: [isBack ? to : start],
    targets: [isBack ? start : to],
    labels: rows.length > 0 ? [label] : [],
    layoutOptions: {
      "elk.layered.priority.straightness": isShort ? "10" : isBack ? "0" : "2",
      "elk.layered.priority.shortness": isShort ? "10" : "1",
    },
  };
}

export function graphOf(sketch: Sketch, margins: Margins = new Map()): ElkNode {
  const options = { ...SPACING, ...(isLarge(sketch) ? QUICK : CAREFUL) };
  const isBack = leadsBack(sketch);
  const edges = sketch.links.map((link, index) => edgeOf(link, index, isBack[index]!));
  const starts = new Set(edges.flatMap(({ sources }) => sources));

  function nodeOf(box: Box): ElkNode {
    const { id } = box;
    const [width, height] = headingSize(box);
    if (!isFrame(box)) {
      const ports = starts.has(branchPoint(id)) ? [{ id: branchPoint(id) }] : [];
      return { id, width, height, ports };
    }
    return {
      id,
      children: box.children.map(nodeOf),
      layoutOptions: {
        ...options,
        "elk.padding": `[top=${height + 6},left=${10 + (margins.get(id) ?? 0)},bottom=10,right=10]`,
        "elk.nodeSize.constraints": "MINIMUM_SIZE",
        // ELK turns a nested graph on its side to lay it out downwards, and this size with it.
        "elk.nodeSize.minimum": `(${height},${width})`,
      },
    };
  }

  return {
    id: "page root",
    layoutOptions: {
      ...options,
      "elk.algorithm": "layered",
      "elk.hierarchyHandling": "INCLUDE_CHILDREN",
      "elk.json.shapeCoords": "ROOT",
      "elk.json.edgeCoords": "ROOT",
      "elk.padding": "[top=6,left=6,bottom=6,right=6]",
    },
    children: sketch.boxes.map(nodeOf),
    edges,
  };
}

const rectOf = (shape: Pick<ElkNode, "x" | "y" | "width" | "height">): Rect => [
  Math.round(shape.x!),
  Math.round(shape.y!),
  Math.round(shape.width!),
  Math.round(shape.height!),
];

const allNodes = (nodes: readonly ElkNode[] = []): ElkNode[] =>
  nodes.flatMap((node) => [node, ...allNodes(node.children)]);

/** The left edge of a frame, each line that passes down through its heading, and its right edge. */
function fencesIn([x, y, width]: Rect, height: number, links: Layout["links"]): number[] {
  const crossings = links.flatMap(({ points }) =>
    points.slice(1).flatMap(([lineX, endY], index) => {
      const [top, bottom] = [endY, points[index]![1]].sort((a, b) => a - b);
      return lineX > x && lineX < x + width && top! < y + height && bottom! > y ? [lineX - x] : [];
    }),
  );
  return [0, ...crossings.sort((a, b) => a - b), width];
}

export async function layOut(
  sketch: Sketch,
  elk: Pick<ELK, "layout">,
  margins: Margins = new Map(),
  attempts = 4,
): Promise<Layout> {
  const graph = await elk.layout(graphOf(sketch, margins));
  const isBack = leadsBack(sketch);
  const boxes = allNodes(graph.children).map(rectOf);
  const links = graph.edges!.map(({ sections, labels }, index) => {
    const { startPoint, bendPoints = [], endPoint } = sections![0]!;
    const points = [startPoint, ...bendPoints, endPoint].map(({ x, y }): Point => [
      Math.round(x),
      Math.round(y),
    ]);
    return {
      points: straightened(isBack[index] ? points.toReversed() : points),
      label: labels?.[0] ? rectOf(labels[0]) : null,
    };
  });

  const widened = new Map(margins);
  const indents = allBoxes(sketch.boxes).map((box, index) => {
    if (!isFrame(box)) return 0;
    const [width, height] = headingSize(box);
    const fences = fencesIn(boxes[index]!, height, links);
    const indent = fences.find((fence, i) => (fences[i + 1] ?? 0) - fence >= width - 1);
    if (indent === undefined) widened.set(box.id, (margins.get(box.id) ?? 0) + width - fences[1]!);
    return indent;
  });
  if (indents.includes(undefined) && attempts > 1)
    return layOut(sketch, elk, widened, attempts - 1);
  const size: Point = [Math.ceil(graph.width!), Math.ceil(graph.height!)];
  return { size, boxes, indents: indents.map((indent) => indent ?? 0), links };
}
