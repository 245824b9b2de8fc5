import "../report/results.css";
import "./arena.css";
import { useStore } from "@nanostores/react";
import { useSelector } from "@xstate/react";
import { map } from "nanostores";
import { type ReactNode, use } from "react";
import { createActor } from "xstate";
import { Page } from "../../app/Page.tsx";
import { GAME_IDS, loadGame } from "../../games/load.ts";
import { Button, Icon } from "../../statecharts/controls/Button.tsx";
import { onDemand } from "../../ui/on-demand.ts";
import { Results } from "../report/Results.tsx";
import { WorstDeals } from "../report/WorstDeals.tsx";
import { type Form, formFor } from "./form.ts";
import { GameList, ReplayButton } from "./GameList.tsx";
import { PlanForm } from "./PlanForm.tsx";
import { RunList } from "./RunList.tsx";
import { runsMachine } from "./runs-machine.ts";
import { RunTools } from "./RunTools.tsx";

const PlaytestChart = onDemand(() => import("../painting/PlaytestChart.tsx"));

const GAMES = Promise.all(GAME_IDS.map(loadGame));

const STATUS: Record<string, string> = {
  running: "Playing…",
  finished: "Finished.",
  stopped: "Stopped.",
};

// These live outside React, so that a run and its form outlast the replay of one of its games.
const actor = createActor(runsMachine).start();
const forms = map<Record<string, Form | undefined>>();

const Introduction = (): ReactNode => (
  <div className="arena-introduction stack">
    <Icon name="arena" />
    <h2>Same cards, every seat</h2>
    <p className="soft">
      Each deal is played again in every seating, so luck cancels and skill shows. Choose the bots,
      and watch the standings settle.
    </p>
    <p className="soft">
      A playtest plays the same deals under different house rules, and shows what each rule changes.
      It is painted on the statechart, as <a href="#/paint">your own games</a> can be.
    </p>
    <p className="soft">
      To enter a bot of your own, in any language, use <code>gander arena</code>.
    </p>
  </div>
);

export default function ArenaPage({ subject }: { subject: string }): ReactNode {
  const games = use(GAMES);
  const snapshot = useSelector(actor, (latest) => latest);
  const { run, runs, summary, sets, shownSet, problem } = snapshot.context;
  const game = games.find(({ id }) => id === (subject || run?.plan.game)) ?? games[0]!;
  const form = useStore(forms)[game.id] ?? formFor(game, run);
  const isRunning = snapshot.matches("running");

  // Each new count would lay the chart out again, so it waits for the run to end.
  const chart = summary?.variants && !isRunning && (
    <PlaytestChart
      game={games.find(({ id }) => id === summary.game)!}
      variants={summary.variants}
    />
  );
  const onDelete = snapshot.can({ type: "DELETE" }) ? () => actor.send({ type: "DELETE" }) : null;
  const tools = run && <RunTools plan={run.plan} sets={sets} onDelete={onDelete} />;
  return (
    <Page title="Arena" tools={tools} className="felt">
      <div className="arena">
        <div className="panel paper stack arena-set-up">
          <nav className="tabs" aria-label="Game">
            {games.map(({ id, title }) => (
              <a key={id} href={`#/arena/${id}`} aria-current={id === game.id}>
                {title}
              </a>
            ))}
          </nav>
          <PlanForm
            key={game.id}
            game={game}
            form={form}
            isRunning={isRunning}
            onChange={(change) => forms.setKey(game.id, { ...form, ...change })}
            onRun={(fresh) => actor.send({ type: "RUN", run: fresh })}
            onStop={() => actor.send({ type: "STOP" })}
          />
          <div className="arena-progress">
            {run && <progress aria-label="Progress" max={run.plan.sets} value={sets.length} />}
            <p role="status" className="soft">
              {STATUS[snapshot.value]}
            </p>
            {snapshot.can({ type: "RESUME" }) && (
              <Button onClick={() => actor.send({ type: "RESUME" })}>Resume</Button>
            )}
          </div>
          {problem && (
            <p role="alert" className="problem">
              {problem}.
            </p>
          )}
          {runs.length > 0 && (
            <RunList
              runs={runs}
              shown={run}
              isRunning={isRunning}
              onOpen={(kept) => actor.send({ type: "OPEN", run: kept })}
            />
          )}
        </div>
        {summary ? (
          <Results summary={summary} chart={chart}>
            <WorstDeals
              summary={summary}
              linkTo={({ record, deal }) => (
                <ReplayButton label="Replay this deal" record={record} deal={deal} />
              )}
            />
            <GameList
              summary={summary}
              sets={sets}
              shown={shownSet}
              onShow={(set) => actor.send({ type: "SHOW_SET", set })}
            />
          </Results>
        ) : (
          !run && !snapshot.matches("listing") && <Introduction />
        )}
      </div>
    </Page>
  );
}
