import type { ReactNode } from "react";
import { slugOf } from "../../statecharts/charts/diagrams.ts";
import { gherkinSteps } from "../gherkin.ts";
import { recordOfPath } from "../record.ts";
import type { Scenario } from "../scenarios.ts";
import { type Report, type Standing, standingOf } from "./report.ts";
import type { Route } from "./route.ts";

export const Badge = ({ standing }: { readonly standing: Standing }): ReactNode => (
  <span className={`badge ${slugOf(standing)}`}>{standing}</span>
);

interface ScenarioCardProps {
  readonly report: Report;
  readonly scenario: Scenario;
  readonly route: Route;
}

function RecordLink({ report, scenario }: Omit<ScenarioCardProps, "route">): ReactNode {
  const record = recordOfPath(report.game, scenario.path);
  if (!record) return <span className="soft">No cards are dealt, so there is no record.</span>;
  const file = `${report.game.id}-scenario-${report.scenarios.indexOf(scenario) + 1}.json`;
  return (
    <a download={file} href={`data:application/json,${encodeURIComponent(JSON.stringify(record))}`}>
      Download the game record
    </a>
  );
}

export function ScenarioCard({ report, scenario, route }: ScenarioCardProps): ReactNode {
  const number = report.scenarios.indexOf(scenario) + 1;
  const result = report.results.get(scenario);
  const chart = (
    <figure className="route">
      {/* svgOf has escaped every word in it. */}
      <div dangerouslySetInnerHTML={{ __html: route.svg }} />
      <figcaption>The route through the chart “{route.title}” is in gold.</figcaption>
    </figure>
  );
  return (
    <article id={`scenario-${number}`}>
      <header>
        <h4>
          <span className="number">{number}</span> {scenario.title}
        </h4>
        <Badge standing={standingOf(report, [scenario])} />
      </header>
      <div className="body">
        <div>
          <dl>
            {gherkinSteps(scenario).map(([keyword, text], index) => (
              <div key={index} className={keyword.toLowerCase()}>
                <dt>{keyword}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
          {result?.failure === null && !result.wasOffered && (
            <p className="soft">
              The page gives no way to try this, and the test checked what it does offer.
            </p>
          )}
          <p className="links">
            {scenario.references.map((id) => (
              <a key={id} className="chip" href={`#${slugOf(id)}`} title={report.requirements[id]}>
                {id}
              </a>
            ))}
            <RecordLink report={report} scenario={scenario} />
          </p>
        </div>
        {result ? (
          <img src={`data:image/jpeg;base64,${result.screenshot}`} alt="The page at the end" />
        ) : (
          chart
        )}
      </div>
      {result?.failure && <pre>{result.failure}</pre>}
      {result && (
        <details>
          <summary>Route through the chart</summary>
          {chart}
        </details>
      )}
    </article>
  );
}
