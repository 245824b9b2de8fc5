import "./guided-round.css";
import { useMachine } from "@xstate/react";
import { type ReactNode, useEffect, useState } from "react";
import type { GuidedRound } from "../../../machines/guide/lessons.ts";
import {
  guideMachine,
  lessonOf,
  movesLeft,
  straysFromLesson,
} from "../../../machines/guide/machine.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import type { GameUi } from "../../ui/board.ts";
import { useFocusOnNext } from "../../ui/focus.ts";
import { GameScreen } from "../GameScreen.tsx";
import { Message, Page } from "../Page.tsx";
import { PlayArea } from "../PlayArea.tsx";
import { loadGuidedRound, loadUi } from "../screens.ts";
import { TableSound } from "../TableSound.tsx";

const LEARNER = 0;

function Guide({ ui, round }: { ui: GameUi; round: GuidedRound }): ReactNode {
  const { game } = ui;
  const [guide, send] = useMachine(guideMachine, { input: { game, round } });
  const { context } = guide;
  const { match, lesson, refusal } = context;
  const { title, text } = lessonOf(context);
  const isPlaying = guide.matches("playing");
  const bots = round.players.map((_name, seat) => (seat === LEARNER ? null : "guide"));
  useFocusOnNext(`${lesson} ${isPlaying} ${guide.matches("reading")}`);

  const tools = (
    <>
      <a className="button quiet leave" href="#/">
        Leave
      </a>
      <TableSound {...{ ui, match, bots }} />
    </>
  );
  return (
    <Page
      title={game.title}
      detail={`Lesson ${lesson + 1} of ${round.lessons.length}`}
      tools={tools}
      settings={ui.settings}
      className="table-page guided"
    >
      <PlayArea>
        <aside className="guide paper" aria-label="Guide">
          <progress aria-hidden max={round.lessons.length} value={lesson + 1} />
          <p aria-live="polite">
            <span key={lesson}>
              <b>{title}</b> {text}
            </span>
          </p>
          {guide.can({ type: "NEXT" }) && (
            <Button look="primary" data-next onClick={() => send({ type: "NEXT" })}>
              Next
            </Button>
          )}
          {guide.matches("finished") && (
            <a className="button primary" data-next href={`#/new/${game.id}`}>
              Play a game
            </a>
          )}
        </aside>
        <GameScreen
          viewer={LEARNER}
          act={isPlaying ? (event) => send({ type: "ACT", event }) : null}
          allows={(event) => !straysFromLesson(context, event)}
          line={guide.matches("reading") ? { text: "Press Next when you are ready." } : undefined}
          hinted={isPlaying ? movesLeft(context).slice(0, 1) : []}
          {...{ ui, match, bots, refusal }}
        />
      </PlayArea>
    </Page>
  );
}

export default function GuidedRoundPage({ subject: id }: { subject: string }): ReactNode {
  const [loaded, setLoaded] = useState<[GameUi, GuidedRound] | Error | null>(null);
  useEffect(
    () => void Promise.all([loadUi(id), loadGuidedRound(id)]).then(setLoaded, setLoaded),
    [id],
  );
  if (loaded instanceof Error)
    return <Message title="This round cannot be opened" text={`${loaded.message}.`} />;
  return loaded && <Guide ui={loaded[0]} round={loaded[1]} />;
}
