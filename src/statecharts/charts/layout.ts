import { group, sum } from "d3-array";
import type { ELK, ElkExtendedEdge, ElkNode } from "elkjs/lib/elk-api.js";
import { inFlowOrder } from "./flow.ts";
import { type Point, type Rect, straightened } from "./lines.ts";
import type { Link } from "./links.ts";
import { allBoxes, type Badge, type Box, isFrame, isWaypoint, type Sketch } from "./sketch.ts";
import type { Row } from "./wording.ts";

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
  point: 8,
  line: 12,
};

export const rowHeight = ({ height }: Row): number => height + SPACE.row;

export const labelRowHeight = ({ height }: Row): number => height + 2 * SPACE.labelY;

export const badgeWidth = ({ width }: Badge): number => Math.max(16, width + 8);

export const badgesWidth = ({ badges }: Box): number =>
  sum(badges, (badge) => SPACE.badge + badgeWidth(badge));

/** The room beside and above a box's text. A choice needs more, for its points. */
export const marginsOf = (box: Box): Point => [
  SPACE.boxX + (box.shape === "choice" || box.shape === "fork" ? SPACE.point : 0),
  isWaypoint(box) ? SPACE.labelY + 1 : SPACE.boxY,
];

/** The size of a box's text with its margins; for a frame, of its heading. */
export function headingSize(box: Box): Point {
  const { rows } = box;
  const widths = rows.map(({ width }, index) => width + (index === 0 ? badgesWidth(box) : 0));
  const [marginX, marginY] = marginsOf(box);
  return [Math.max(...widths) + 2 * marginX, sum(rows, rowHeight) - SPACE.row + 2 * marginY];
}

const MARK = { width: 22, height: 10 };

/** The dot and short arrow that point at an initial state from its left. */
export const initialMark = (box: Box, [x, y]: Rect): Rect => [
  x - MARK.width,
  y + Math.round((headingSize(box)[1] - MARK.height) / 2),
  MARK.width,
  MARK.height,
];

const OPTIONS = {
  "elk.direction": "DOWN",
  "elk.layered.spacing.nodeNodeBetweenLayers": "12",
  "elk.layered.spacing.edgeNodeBetweenLayers": "10",
  "elk.layered.spacing.edgeEdgeBetweenLayers": "7",
  "elk.spacing.nodeNode": "14",
  "elk.spacing.edgeNode": "10",
  "elk.spacing.edgeEdge": "10",
  "elk.spacing.edgeLabel": "0",
  "elk.spacing.labelNode": "0",
};
const FOR_SMALL = {
  "elk.layered.thoroughness": "20",
  "elk.layered.nodePlacement.bk.fixedAlignment": "BALANCED",
};
/** The usual placement sets each row a little further to one side, which adds up over hundreds. */
const FOR_LARGE = {
  "elk.layered.thoroughness": "1",
  "elk.layered.nodePlacement.strategy": "LINEAR_SEGMENTS",
};

/** Beyond this, trying for a better layout takes too long. */
export const isLarge = ({ links }: Sketch): boolean => links.length > 60;

/** The room added at a frame's sides for a heading that fits between no two lines. */
type Margin = readonly [left: number, right: number];

/** Ranks boxes so that each follows those that lead to it, starting from each initial state. */
function flowOrder(siblings: readonly Box[], links: readonly Link[]): string[] {
  const owner = new Map(siblings.flatMap((box) => allBoxes([box]).map(({ id }) => [id, box])));
  const inner = links.filter(({ from, to }) => owner.has(from) && owner.has(to));
  const leaving = group(inner, ({ from }) => owner.get(from));
  const order = inFlowOrder(
    [...siblings.filter(({ isInitial }) => isInitial), ...siblings],
    (box) => leaving.get(box)?.map(({ to }) => owner.get(to)!) ?? [],
  );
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
    layoutOptions: {
      "elk.edgeLabels.inline": "true",
      // A label goes near the state that it leaves, where the reader is looking.
      "elk.layered.edgeLabels.centerLabelPlacementStrategy": isBack ? "HEAD_LAYER" : "TAIL_LAYER",
    },
  };
  const start = role === "branch" ? branchPoint(from) : from;
  const isShort = role === "trunk";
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

export function graphOf(sketch: Sketch, margins = new Map<string, Margin>()): ElkNode {
  const options = { ...OPTIONS, ...(isLarge(sketch) ? FOR_LARGE : FOR_SMALL) };
  const isBack = leadsBack(sketch);
  const edges = sketch.links.map((link, index) => edgeOf(link, index, isBack[index]!));
  const leaving = group(edges, ({ sources }) => sources[0]);
  const arriving = group(edges, ({ targets }) => targets[0]);
  const linesAt = (id: string): number =>
    Math.max(leaving.get(id)?.length ?? 0, arriving.get(id)?.length ?? 0);

  function nodeOf(box: Box): ElkNode {
    const { id } = box;
    const [width, height] = headingSize(box);
    // ELK leaves room for the initial mark as if it were a label.
    const layoutOptions = { "elk.nodeLabels.placement": "OUTSIDE H_LEFT V_CENTER" };
    const labels = box.isInitial ? [{ text: "mark", ...MARK, layoutOptions }] : [];
    if (!isFrame(box)) {
      const node = { id, width: Math.max(width, SPACE.line * (linesAt(id) + 1)), height, labels };
      if (linesAt(branchPoint(id)) === 0) return node;
      const ports = [{ id: branchPoint(id), layoutOptions: { "elk.port.side": "SOUTH" } }];
      return { ...node, ports, layoutOptions: { "elk.portConstraints": "FIXED_SIDE" } };
    }
    const [left, right] = margins.get(id) ?? [0, 0];
    return {
      id,
      labels,
      children: box.children.map(nodeOf),
      layoutOptions: {
        ...options,
        "elk.padding": `[top=${height + 6},left=${10 + left},bottom=10,right=${10 + right}]`,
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
    // ELK puts the last edge leftmost, and branches should read in the order that they are tried.
    edges: edges.toReversed(),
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

/** How far in a frame's heading goes to clear the lines, and what room it lacks if it cannot. */
function placeHeading(
  box: Box,
  place: Rect,
  links: Layout["links"],
): { indent: number; lacks?: Margin } {
  if (!isFrame(box)) return { indent: 0 };
  const [width, height] = headingSize(box);
  const fences = fencesIn(place, height, links);
  const indent = fences.find((fence, i) => (fences[i + 1] ?? 0) - fence >= width);
  if (indent !== undefined) return { indent };
  const [left, right] = [fences[1]!, fences.at(-1)! - fences.at(-2)!];
  const lack = width - Math.max(left, right) + SPACE.boxX;
  return { indent: 0, lacks: left > right ? [lack, 0] : [0, lack] };
}

function placeLink({ sections, labels }: ElkExtendedEdge, isBack: boolean): LinkPlace {
  const { startPoint, bendPoints = [], endPoint } = sections![0]!;
  const points = [startPoint, ...bendPoints, endPoint].map(({ x, y }): Point => [x, y]);
  return {
    points: straightened(isBack ? points.toReversed() : points),
    label: labels?.[0] ? rectOf(labels[0]) : null,
  };
}

/** Widening a frame moves its lines, so its heading may need room again. */
const MOST_ATTEMPTS = 6;

export async function layOut(sketch: Sketch, elk: Pick<ELK, "layout">): Promise<Layout> {
  const isBack = leadsBack(sketch);
  const margins = new Map<string, Margin>();
  for (let attempt = 1; ; attempt++) {
    const graph = await elk.layout(graphOf(sketch, margins));
    const boxes = allNodes(graph.children).map(rectOf);
    const links = graph.edges!.toReversed().map((edge, index) => placeLink(edge, isBack[index]!));
    const headings = allBoxes(sketch.boxes).map((box, index) => ({
      box,
      ...placeHeading(box, boxes[index]!, links),
    }));
    const cramped = headings.filter(({ lacks }) => lacks);
    if (cramped.length === 0 || attempt === MOST_ATTEMPTS) {
      const size: Point = [Math.ceil(graph.width!), Math.ceil(graph.height!)];
      return { size, boxes, indents: headings.map(({ indent }) => indent), links };
    }
    for (const { box, lacks } of cramped) {
      const [left, right] = margins.get(box.id) ?? [0, 0];
      margins.set(box.id, [left + lacks![0], right + lacks![1]]);
    }
  }
}
