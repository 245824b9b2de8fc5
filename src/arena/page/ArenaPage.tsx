import "../report/results.css";
import "./arena.css";
import { useSelector } from "@xstate/react";
import { type ReactNode, use } from "react";
import { Page } from "../../app/Page.tsx";
import { loadUi } from "../../app/screens.ts";
import { GAME_IDS } from "../../games/load.ts";
import { Button, Icon } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import type { Plan } from "../plan.ts";
import { Results } from "../report/Results.tsx";
import { GameList, shownSet } from "./GameList.tsx";
import { PlanForm } from "./PlanForm.tsx";
import { tournament } from "./tournament.ts";

const UIS = Promise.all(GAME_IDS.map(loadUi));

const STATUS = {
  idle: "",
  running: "Playing…",
  finished: "Finished.",
  stopped: "Stopped.",
  failed: "A worker failed, and the run has stopped.",
};

function run(plan: Plan): void {
  tournament.send({ type: "RUN", plan });
  shownSet.set(0);
}

const Introduction = (): ReactNode => (
  <div className="arena-introduction stack">
    <Icon name="arena" />
    <h2>Same cards, every seat</h2>
    <p className="soft">
      Each deal is played again in every seating, so luck cancels and skill shows. Choose the bots,
      and watch the standings settle.
    </p>
    <p className="soft">
      To enter a bot of your own, in any language, use <code>gander arena</code>.
    </p>
  </div>
);

export default function ArenaPage({ subject }: { subject: string }): ReactNode {
  const uis = use(UIS);
  const { value: state, context } = useSelector(tournament, (snapshot) => snapshot);
  const { plan, summary, sets } = context;
  const ui = uis.find(({ game }) => game.id === (subject || plan?.game)) ?? uis[0]!;

  const exportButton = summary && (
    <Button
      look="quiet"
      icon="download"
      label="Export the results"
      onClick={() =>
        download(`${summary.game}-arena.json`, `${JSON.stringify(summary, null, 2)}\n`)
      }
    />
  );
  return (
    <Page title="Arena" tools={exportButton} className="felt">
      <div className="arena">
        <div className="panel paper stack arena-set-up">
          <nav className="tabs" aria-label="Game">
            {uis.map(({ game }) => (
              <a key={game.id} href={`#/arena/${game.id}`} aria-current={game === ui.game}>
                {game.title}
              </a>
            ))}
          </nav>
          <PlanForm
            key={ui.game.id}
            ui={ui}
            last={plan?.game === ui.game.id ? plan : null}
            isRunning={state === "running"}
            onRun={run}
            onStop={() => tournament.send({ type: "STOP" })}
          />
          <div className="arena-progress">
            {plan && <progress aria-label="Progress" max={plan.sets} value={sets.length} />}
            <p role="status" className={state === "failed" ? "problem" : "soft"}>
              {STATUS[state]}
            </p>
          </div>
        </div>
        {summary ? (
          <Results summary={summary}>
            <GameList summary={summary} sets={sets} />
          </Results>
        ) : (
          <Introduction />
        )}
      </div>
    </Page>
  );
}
