import type { ReactNode } from "react";
import { capitalised } from "../../../machines/words.ts";
import { drawScene, type LoadElk } from "../../statecharts/charts/drawing.ts";
import type { Shape } from "../../statecharts/charts/scene.ts";
import { svgOf } from "../../statecharts/charts/svg.ts";
import type { Example } from "../playtest/traffic.ts";
import { RecordLink } from "../report/parts.tsx";
import { figure } from "../wording.ts";
import { PaintedSection } from "./PaintedSection.tsx";
import { diagramOf, type Painting, placeWords } from "./painting.ts";

const anchorOf = ({ game, taken }: Painting, id: string): string =>
  `${game.id}-transition-${taken.indexOf(id) + 1}`;

function withLinks(scene: Shape, painting: Painting): Shape {
  const children = (scene.children as Shape[]).map((shape): Shape => {
    const id = shape.meaning?.kind === "transition" ? shape.meaning.id : "";
    if (!painting.taken.includes(id)) return shape;
    const attributes = { href: `#${anchorOf(painting, id)}`, "aria-label": id };
    return { tag: "a", attributes, children: [shape] };
  });
  return { ...scene, children };
}

/** The report has no script, so a link shows one of these by making it the page's target. */
function Moment({ painting, id }: { painting: Painting; id: string }): ReactNode {
  const { game, variants } = painting;
  const anchor = anchorOf(painting, id);
  const where = (example: Example, variant: number): ReactNode => (
    <>
      {capitalised(placeWords(game, example))}.{" "}
      <RecordLink record={example.record} name={`${anchor}-${variant + 1}`} />
    </>
  );
  return (
    <div id={anchor} className="moment panel paper stack">
      <h4>{id}</h4>
      {variants.map(({ name, taken, examples }, variant) => (
        <p key={variant}>
          <b>
            {name} ×{figure(taken[id] ?? 0)}.
          </b>{" "}
          {examples[id] && where(examples[id], variant)}
        </p>
      ))}
      <a href="#closed">Close</a>
    </div>
  );
}

/** A painting for a file. The diagram with most to show is first, and the others follow. */
export async function stillPainting(
  title: string,
  painting: Painting,
  loadElk: LoadElk,
): Promise<ReactNode> {
  const { chart, diagrams, focus, taken, neverTaken } = painting;
  const homes = [...taken, ...neverTaken].map((id) => diagramOf(chart, diagrams, id));
  const figures: ReactNode[] = [];
  for (const diagram of new Set([focus, ...homes])) {
    const scene = await drawScene(chart, { ...diagram, plainWords: true }, loadElk);
    const svg = svgOf(withLinks(scene, painting), diagram.title);
    figures.push(
      <figure key={diagram.slug}>
        <div className="scrolls" dangerouslySetInnerHTML={{ __html: svg }} />
      </figure>,
    );
  }
  return (
    <PaintedSection
      key={title}
      {...{ title, painting }}
      hint="Click a count for the record of a real game, and the place in it."
      linkTo={(_example, id, count) => <a href={`#${anchorOf(painting, id)}`}>{count}</a>}
    >
      <div className="still-charts">{figures}</div>
      {taken.map((id) => (
        <Moment key={id} {...{ painting, id }} />
      ))}
    </PaintedSection>
  );
}
