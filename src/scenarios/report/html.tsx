import { slugOf } from "../../statecharts/charts/diagrams.ts";
import type { LoadElk } from "../../statecharts/charts/drawing.ts";
import { chartOf } from "../../statecharts/charts/model.ts";
import { htmlFile } from "../../ui/html-file.tsx";
import { byFeature } from "../gherkin.ts";
import type { Scenario } from "../scenarios.ts";
import { Figures, Gaps, Requirements } from "./Overview.tsx";
import styles from "./report.css?inline";
import type { Report } from "./report.ts";
import { type Route, routeOf } from "./route.ts";
import { ScenarioCard } from "./ScenarioCard.tsx";

/** Stands near the top of every report, so that a report replaces no other file. */
export const REPORT_MARK = "gander paths --html";

export async function htmlReport(report: Report, loadElk: LoadElk): Promise<string> {
  const { game, scenarios, requirements } = report;
  const chart = chartOf(game.machine);
  const routes = new Map<Scenario, Route>();
  for (const scenario of scenarios) routes.set(scenario, await routeOf(chart, scenario, loadElk));
  const features = byFeature(scenarios);
  return htmlFile(
    {
      title: `${game.title}: acceptance report`,
      styles,
      generator: REPORT_MARK,
      theme: "light",
      hasPictures: true,
    },
    <body>
      <header className="felt">
        <p>Acceptance report</p>
        <h1>{game.title}</h1>
        <Figures report={report} />
      </header>
      <main>
        <p className="lead">
          Every scenario here was generated from the statechart that runs the game. A scenario
          passes when it is played in a browser and the page shows what a second, independent
          reading of the rules expects. To step through one yourself, download its record and choose
          Import on Gander’s Saved games page.
        </p>
        <h2>What is not covered</h2>
        <Gaps report={report} />
        {Object.keys(requirements).length > 0 && (
          <>
            <h2>Requirements</h2>
            <Requirements report={report} />
          </>
        )}
        <h2>Scenarios</h2>
        <nav className="links" aria-label="Scenarios">
          {features.map(([heading, own]) => (
            <a key={heading} className="chip" href={`#part-${slugOf(heading)}`}>
              {heading} · {own.length}
            </a>
          ))}
        </nav>
        {features.map(([heading, own]) => (
          <section key={heading} id={`part-${slugOf(heading)}`}>
            <h3>{heading}</h3>
            {own.map((scenario) => (
              <ScenarioCard
                key={scenario.title}
                report={report}
                scenario={scenario}
                route={routes.get(scenario)!}
              />
            ))}
          </section>
        ))}
      </main>
    </body>,
  );
}
