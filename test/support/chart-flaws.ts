import { headingSize, initialMark } from "../../src/statecharts/charts/layout.ts";
import { aroundLabel } from "../../src/statecharts/charts/lines.ts";
import { allBoxes, isFrame } from "../../src/statecharts/charts/sketch.ts";

const overlap = ([x, y, w, h], [X, Y, W, H]) => x < X + W && X < x + w && y < Y + H && Y < y + h;

/** A pixel is given up to rounding. */
const inset = ([x, y, w, h], by = 1) => [x + by, y + by, w - 2 * by, h - 2 * by];

const holds = ([x, y, w, h], [X, Y, W, H]) => x <= X && y <= Y && X + W <= x + w && Y + H <= y + h;

const segmentsOf = (points) =>
  points.slice(1).map(([x, y], index) => {
    const [X, Y] = points[index];
    return [Math.min(x, X), Math.min(y, Y), Math.abs(x - X), Math.abs(y - Y)];
  });

const clashes = (things, others = []) =>
  things.flatMap((thing, index) =>
    [...things.slice(index + 1), ...others]
      .filter((other) => overlap(thing.rect, other.rect))
      .map((other) => `${thing.name} overlaps ${other.name}`),
  );

/** Whatever would make a laid-out diagram hard to read, in words. */
export function flawsIn(sketch, layout) {
  const boxes = allBoxes(sketch.boxes).map((box, index) => {
    const rect = layout.boxes[index];
    const heading = [rect[0] + layout.indents[index], rect[1], ...headingSize(box)];
    return { box, name: box.id, rect: inset(rect), text: inset(isFrame(box) ? heading : rect) };
  });
  const marks = boxes.flatMap(({ box, name }, index) =>
    box.isInitial
      ? { name: `the mark of ${name}`, rect: inset(initialMark(box, layout.boxes[index])) }
      : [],
  );
  const byId = new Map(boxes.map((each) => [each.name, each]));
  const links = layout.links.map((place, index) => {
    const { from, to } = sketch.links[index];
    return { name: `${from} → ${to}`, from, to, ...place };
  });
  const labels = [
    ...marks,
    ...links.flatMap(({ name, label }) => (label ? { name, rect: inset(label) } : [])),
  ];
  const lines = links.flatMap(({ name, points, label }) =>
    aroundLabel(points, label)
      .flatMap(segmentsOf)
      .map((rect) => ({ name: `the line ${name}`, rect })),
  );
  const touches = (id, point) => holds(inset(byId.get(id).rect, -2), [...point, 0, 0]);
  const named = (things, flaw) => things.map(({ name }) => `${name} ${flaw}`);

  return [
    ...named(
      lines.filter(({ rect }) => rect[2] > 0 && rect[3] > 0),
      "slants",
    ),
    ...named(
      links.filter(({ points, label }) => label && aroundLabel(points, label).length === 1),
      "misses its label",
    ),
    ...named(
      links.filter(
        ({ from, to, points }) => !touches(from, points[0]) || !touches(to, points.at(-1)),
      ),
      "misses its box",
    ),
    ...named(
      [...boxes, ...labels, ...lines].filter(({ rect }) => !holds([0, 0, ...layout.size], rect)),
      "is off the page",
    ),
    ...clashes([...boxes.map(({ name, text }) => ({ name, rect: text })), ...labels], lines),
    ...boxes.flatMap(({ box, name, rect, text }) => {
      const children = box.children.map(({ id }) => byId.get(id));
      const parts = [{ name: "its heading", rect: text }, ...children];
      const astride = labels.filter(
        (label) => overlap(rect, label.rect) && !holds(rect, label.rect),
      );
      return [
        ...named(
          parts.filter((part) => !holds(rect, part.rect)),
          `sticks out of ${name}`,
        ),
        ...named(astride, `lies on the edge of ${name}`),
        ...clashes(children),
      ];
    }),
  ];
}
