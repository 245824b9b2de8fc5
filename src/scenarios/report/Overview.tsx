import type { ReactNode } from "react";
import { slugOf } from "../../statecharts/charts/diagrams.ts";
import { describeUnreached } from "../../statecharts/paths/survey.ts";
import { type Report, standingOf } from "./report.ts";
import { Badge } from "./ScenarioCard.tsx";

interface Props {
  readonly report: Report;
}

/** A requirement that many scenarios pass through lists only the first of them. */
const MOST_LISTED = 8;

export function Figures({ report }: Props): ReactNode {
  const { scenarios, requirements, survey } = report;
  const { states, transitions } = survey.coverage;
  const count = (standing: string): number =>
    scenarios.filter((each) => standingOf(report, [each]) === standing).length;
  const ids = Object.keys(requirements);
  const cited = ids.filter((id) => scenarios.some(({ references }) => references.includes(id)));
  const figures = [
    report.results.size > 0
      ? [
          `${count("Passed")} of ${scenarios.length}`,
          `scenarios passed in the browser; ${count("Failed")} failed, ${count("Not run")} not run`,
        ]
      : [scenarios.length, "scenarios, not run for this report"],
    ...(ids.length > 0
      ? [[`${cited.length} of ${ids.length}`, "requirements have a scenario"]]
      : []),
    [`${states.total - states.missed.length} of ${states.total}`, "states are reached"],
    [
      `${transitions.total - transitions.missed.length} of ${transitions.total}`,
      "transitions are taken",
    ],
  ];
  return (
    <ul className="figures">
      {figures.map(([figure, meaning]) => (
        <li key={meaning}>
          <b>{figure}</b> {meaning}
        </li>
      ))}
    </ul>
  );
}

export function Gaps({ report }: Props): ReactNode {
  const { scenarios, survey, faults, results } = report;
  const failed = scenarios.flatMap((each, index) =>
    standingOf(report, [each]) === "Failed" ? index : [],
  );
  const unrun = scenarios.length - results.size;
  const gaps = [
    ...faults,
    ...survey.problems.map(({ message }) => message),
    ...survey.unreached.map(describeUnreached),
    ...(unrun > 0
      ? [
          `${unrun} of the ${scenarios.length} scenarios were not run for this report, so they say only what the chart does.`,
        ]
      : []),
  ];
  if (gaps.length + failed.length === 0) {
    return (
      <p>
        Nothing is left out: every requirement, state, transition, house rule and limit has a
        scenario that passed.
      </p>
    );
  }
  return (
    <ul className="gaps">
      {failed.map((index) => (
        <li key={index}>
          <a href={`#scenario-${index + 1}`}>Scenario {index + 1}</a> failed:{" "}
          {scenarios[index]!.title}.
        </li>
      ))}
      {gaps.map((gap) => (
        <li key={gap}>{gap}</li>
      ))}
    </ul>
  );
}

export function Requirements({ report }: Props): ReactNode {
  const { requirements, scenarios } = report;
  return (
    <table>
      <thead>
        <tr>
          {["Reference", "Requirement", "Scenarios", "Result"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(requirements).map(([id, title]) => {
          const citing = scenarios.filter(({ references }) => references.includes(id));
          return (
            <tr key={id} id={slugOf(id)}>
              <th scope="row">{id}</th>
              <td>{title}</td>
              <td className="citing">
                {citing.slice(0, MOST_LISTED).map((each) => (
                  <a
                    key={each.title}
                    href={`#scenario-${scenarios.indexOf(each) + 1}`}
                    title={each.title}
                  >
                    {scenarios.indexOf(each) + 1}
                  </a>
                ))}
                {citing.length > MOST_LISTED && (
                  <span className="soft">+{citing.length - MOST_LISTED}</span>
                )}
              </td>
              <td>
                <Badge standing={standingOf(report, citing)} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
