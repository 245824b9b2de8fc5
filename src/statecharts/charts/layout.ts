import type { ELK, ElkExtendedEdge, ElkNode } from "elkjs/lib/elk-api.js";
import { type Point, type Rect, straightened } from "./lines.ts";
import { allBoxes, type Box, type Link, type Row, type Sketch } from "./sketch.ts";

/** Where a sketch's parts go: boxes in the order of `allBoxes`, and links in their own. */
export interface Layout {
  readonly size: Point;
  readonly boxes: readonly Rect[];
  /** For each box, how far to the right its text is moved, to clear the lines that enter a frame. */
  readonly indents: readonly number[];
  readonly links: readonly { readonly points: readonly Point[]; readonly label: Rect | null }[];
}

export const SPACE = { boxX: 11, boxY: 9, labelX: 8, labelY: 4, row: 3, toggle: 24, mark: 12 };

export const rowHeight = ({ height }: Row): number => (height > 0 ? height + SPACE.row : 0);

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const labelRowHeight = ({ height }: Row): number => height + 2 * SPACE.labelY;

/** The size of a box's text with its margins; for a frame, of its heading. */
export function headingSize({ shape, rows }: Box): Point {
  if (shape === "initial") return [SPACE.mark, SPACE.mark];
  const hasToggle = shape === "frame" || shape === "collapsed";
  const widths = rows.map(({ width }, i) => width + (i === 0 && hasToggle ? SPACE.toggle : 0));
  return [
    Math.max(...widths) + 2 * SPACE.boxX,
    sum(rows.map(rowHeight)) - SPACE.row + 2 * SPACE.boxY,
  ];
}

const OPTIONS = {
  "elk.direction": "DOWN",
  "elk.layered.spacing.nodeNodeBetweenLayers": "16",
  "elk.layered.spacing.edgeNodeBetweenLayers": "14",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "10",
  "elk.spacing.nodeNode": "22",
  "elk.spacing.edgeNode": "16",
  "elk.spacing.edgeEdge": "14",
  "elk.spacing.edgeLabel": "0",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
  "elk.layered.thoroughness": "30",
};

/** By a frame's id, the room added at its left for a heading that fits between no two lines. */
type Margins = Readonly<Record<string, number>>;

function nodeOf(box: Box, margins: Margins): ElkNode {
  const [width, height] = headingSize(box);
  if (box.shape !== "frame") return { id: box.id, width, height };
  return {
    id: box.id,
    children: box.children.map((child) => nodeOf(child, margins)),
    layoutOptions: {
      ...OPTIONS,
      "elk.padding": `[top=${height + 12},left=${16 + (margins[box.id] ?? 0)},bottom=16,right=16]`,
      "elk.nodeSize.constraints": "MINIMUM_SIZE",
      // ELK turns a nested graph on its side to lay it out downwards, and this size with it.
      "elk.nodeSize.minimum": `(${height},${width})`,
    },
  };
}

/** Ranks boxes so that each follows those that lead to it, starting from each initial mark. */
function flowOrder(siblings: readonly Box[], links: readonly Link[]): string[] {
  const owner = new Map(siblings.flatMap((box) => allBoxes([box]).map(({ id }) => [id, box])));
  const seen = new Set<Box>();
  const order: Box[] = [];
  function visit(box: Box | undefined): void {
    if (!box || seen.has(box)) return;
    seen.add(box);
    for (const { from, to } of links) if (owner.get(from) === box) visit(owner.get(to));
    order.unshift(box);
  }
  siblings.forEach(visit);
  return order.flatMap((box) => [box.id, ...flowOrder(box.children, links)]);
}

/** ELK is given every arrow pointing down the page; those that lead back are turned afterwards. */
function leadsBack({ boxes, links }: Sketch): boolean[] {
  const order = flowOrder(boxes, links);
  return links.map(({ from, to }) => order.indexOf(from) > order.indexOf(to));
}

function edgeOf({ from, to, rows }: Link, index: number, isBack: boolean): ElkExtendedEdge {
  const label = {
    text: "label",
    width: Math.max(...rows.map(({ width }) => width)) + 2 * SPACE.labelX,
    height: sum(rows.map(labelRowHeight)),
    layoutOptions: { "elk.edgeLabels.inline": "true" },
  };
  return {
    id: `link ${index}`,
    sources: [isBack ? to : from],
    targets: [isBack ? from : to],
    labels: rows.length > 0 ? [label] : [],
    layoutOptions: {
      "elk.layered.priority.straightness": rows.length === 0 ? "10" : isBack ? "0" : "2",
    },
  };
}

export function graphOf(sketch: Sketch, margins: Margins = {}): ElkNode {
  const isBack = leadsBack(sketch);
  return {
    id: "page root",
    layoutOptions: {
      ...OPTIONS,
      "elk.algorithm": "layered",
      "elk.hierarchyHandling": "INCLUDE_CHILDREN",
      "elk.json.shapeCoords": "ROOT",
      "elk.json.edgeCoords": "ROOT",
      "elk.padding": "[top=12,left=12,bottom=12,right=12]",
    },
    children: sketch.boxes.map((box) => nodeOf(box, margins)),
    edges: sketch.links.map((link, index) => edgeOf(link, index, isBack[index]!)),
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
  margins: Margins = {},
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

  const indents: number[] = [];
  for (const [index, box] of allBoxes(sketch.boxes).entries()) {
    const [width, height] = headingSize(box);
    const fences = box.shape === "frame" ? fencesIn(boxes[index]!, height, links) : [0, Infinity];
    const indent = fences.find((fence, i) => (fences[i + 1] ?? 0) - fence >= width - 1);
    if (indent === undefined && !(box.id in margins)) {
      return layOut(sketch, elk, { ...margins, [box.id]: width - fences[1]! });
    }
    indents.push(indent ?? 0);
  }
  return { size: [Math.ceil(graph.width!), Math.ceil(graph.height!)], boxes, indents, links };
}
