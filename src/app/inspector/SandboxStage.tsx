import { type ReactNode, useEffect, useState } from "react";
import type { GameEvent, Viewer } from "../../../machines/match/game.ts";
import { actingSeat } from "../../../machines/match/match.ts";
import { viewerOf } from "../../../machines/table/context.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import { snapshotAt } from "../../statecharts/inspector/history/timeline.ts";
import { eventWords } from "../../statecharts/inspector/history/wording.ts";
import type { Showing } from "../../statecharts/inspector/Inspector.tsx";
import type { GameUi } from "../../ui/board.ts";
import { GameScreen } from "../GameScreen.tsx";
import { Page } from "../Page.tsx";
import { loadUi } from "../screens.ts";
import { leaveSandbox } from "./sandbox.ts";
import { type GameSubject, matchIn } from "./subjects.ts";

/** The sandbox's table, in the place of the real one. It can be played on. */
export function SandboxStage({ timeline, moment, ...props }: Showing): ReactNode {
  const subject = timeline.subject as GameSubject;
  const snapshot = snapshotAt(timeline, moment.at);
  const send = props.send!;
  const { game, match } = matchIn(subject, snapshot);
  const [showsAll, setShowsAll] = useState(false);
  const [ui, setUi] = useState<GameUi>();
  useEffect(() => void loadUi(game.id).then(setUi), [game]);

  const seat = actingSeat(match);
  const seated: Viewer = subject.game ? (seat ?? "all") : viewerOf(snapshot.context);
  const viewer = showsAll ? "all" : seated;
  const act = (event: GameEvent): void => send(subject.game ? event : { type: "ACT", event });
  const isDealt = match.context.pack.length > 0;
  // What is not a move has no place on the table, and gets a button.
  const others =
    viewer === seat || (showsAll && subject.game && seat !== null)
      ? []
      : moment.offers
          .flatMap(({ fates }) => fates!)
          .flatMap(({ isAllowed, events }) => (isAllowed ? events[0]! : []));

  const tools = (
    <Button
      icon="show"
      label="All cards face up"
      aria-pressed={showsAll}
      onClick={() => setShowsAll(!showsAll)}
    />
  );
  return (
    // Home may be the very page that this hides, and the address would then not change.
    <div
      className="stage sandbox-stage"
      onClickCapture={({ target }) => (target as Element).closest("a") && leaveSandbox()}
    >
      <Page title="Sandbox" detail="Nothing here is saved" tools={tools} className="table-page">
        <div className="live-table felt centred">
          {!isDealt && <p className="soft">No cards have been dealt.</p>}
          {isDealt && ui?.game.id === game.id && (
            <GameScreen
              {...{ ui, match, viewer }}
              bots={subject.game ? [] : snapshot.context.bots}
              act={viewer === seat ? act : null}
              refusal={subject.game ? moment.refusal : snapshot.context.refusal}
            />
          )}
        </div>
        {others.length > 0 && (
          <div className="row next-events" role="group" aria-label="Send an event">
            {others.map((event, index) => (
              <Button
                key={index}
                title={eventWords(subject.chart, event)}
                onClick={() => send(event)}
              >
                {eventWords(subject.chart, { type: event.type })}
              </Button>
            ))}
          </div>
        )}
      </Page>
    </div>
  );
}
