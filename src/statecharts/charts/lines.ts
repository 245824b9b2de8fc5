export type Point = readonly [x: number, y: number];
export type Rect = readonly [x: number, y: number, width: number, height: number];

const CORNER = 8;
const HEAD = { length: 7, halfWidth: 3.5 };

/** The point `distance` along the way from one point to another, and no more than half way. */
function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = Math.min(0.5, distance / (Math.hypot(toX - x, toY - y) || 1));
  return [Math.round(x + (toX - x) * share), Math.round(y + (toY - y) * share)];
}

/** ELK sometimes sidesteps by up to this much on its way down, which looks like a slip of the pen. */
const SLIP = 3;

/** A route in whole pixels, with a point at each true corner and nowhere else. */
export function straightened(points: readonly Point[]): Point[] {
  const route: Point[] = [];
  for (const [index, [x, y]] of points.entries()) {
    const [lastX, lastY] = route.at(-1) ?? [Math.round(x), Math.round(y)];
    const goesDown = Math.abs(x - (points[index - 1]?.[0] ?? x)) <= SLIP;
    if (goesDown && route.at(-2)?.[0] === lastX) route.pop();
    route.push(goesDown ? [lastX, Math.round(y)] : [Math.round(x), lastY]);
  }
  return route;
}

/** Breaks a route where it runs through its label, so that no line lies under any text. */
export function aroundLabel(points: readonly Point[], label: Rect | null): (readonly Point[])[] {
  if (!label) return [points];
  const [left, top, width, height] = label;
  const middle = top + height / 2;
  const index = points.findIndex(([x, y], i) => {
    const next = points[i + 1];
    return next && x >= left && x <= left + width && (y - middle) * (next[1] - middle) < 0;
  });
  if (index < 0) return [points];
  const [x, y] = points[index]!;
  const [enter, leave] = y < middle ? [top, top + height] : [top + height, top];
  return [
    [...points.slice(0, index + 1), [x, enter]],
    [[x, leave], ...points.slice(index + 1)],
  ];
}

/** An SVG path through the points, with round corners. */
export const roundedPath = (points: readonly Point[]): string =>
  points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? "L" : "M"}${point.join()}`;
      const [start, end] = [towards(point, before, CORNER), towards(point, after, CORNER)];
      return `L${start.join()}Q${point.join()} ${end.join()}`;
    })
    .join("");

/** An SVG path for the head of an arrow that arrives from above, below or the side. */
export function arrowhead(points: readonly Point[]): string {
  const [[fromX, fromY], [x, y]] = points.slice(-2) as [Point, Point];
  const [dx, dy] = [Math.sign(x - fromX), Math.sign(y - fromY)];
  const barb = (side: number): string =>
    [
      x - dx * HEAD.length + side * dy * HEAD.halfWidth,
      y - dy * HEAD.length + side * dx * HEAD.halfWidth,
    ].join();
  return `M${x},${y}L${barb(1)}L${barb(-1)}Z`;
}
