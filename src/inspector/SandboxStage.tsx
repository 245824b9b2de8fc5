import { type ReactNode, useEffect, useState } from "react";
import type { AnyEventObject, AnyMachineSnapshot } from "xstate";
import type { GameEvent, Viewer } from "../../machines/match/game.ts";
import { actingSeat } from "../../machines/match/match.ts";
import { viewerOf } from "../../machines/table/context.ts";
import { GameScreen } from "../app/GameScreen.tsx";
import { Page } from "../app/Page.tsx";
import { loadUi } from "../app/screens.ts";
import type { GameUi } from "../ui/board.ts";
import { Button } from "../ui/Button.tsx";
import type { Moment } from "./log.ts";
import { matchIn, type Subject } from "./subject.ts";
import { eventWords } from "./wording.ts";

interface SandboxStageProps {
  readonly subject: Subject;
  readonly snapshot: AnyMachineSnapshot;
  readonly moment: Moment;
  readonly send: (event: AnyEventObject) => void;
}

/** The sandbox's table, in the place of the real one. It can be played on. */
export function SandboxStage({ subject, snapshot, moment, send }: SandboxStageProps): ReactNode {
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
          .flatMap(({ outcomes }) => outcomes!)
          .flatMap(({ isAllowed, events }) => (isAllowed ? events[0]! : []));

  const tools = (
    <Button
      look="quiet"
      icon="show"
      label="All cards face up"
      aria-pressed={showsAll}
      onClick={() => setShowsAll(!showsAll)}
    />
  );
  return (
    <div className="stage sandbox-stage">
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
