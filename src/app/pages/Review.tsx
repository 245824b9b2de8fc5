import "../../review/review.css";
import { type ComponentProps, memo, type ReactNode, useMemo, useState } from "react";
import type { Move } from "../../../machines/match/game.ts";
import { dealNumber } from "../../../machines/match/match.ts";
import type { GameRecord } from "../../../machines/record/record.ts";
import { Comment } from "../../review/Comment.tsx";
import { DecisionList } from "../../review/DecisionList.tsx";
import { type FinishedDeal, finishedDeals } from "../../review/decisions.ts";
import { Graph } from "../../review/Graph.tsx";
import { Players } from "../../review/Players.tsx";
import { useVerdicts } from "../../review/use-verdicts.ts";
import { isFault, resultOf } from "../../review/verdict.ts";
import { addMatch } from "../../saves/library.ts";
import { Button } from "../../ui/Button.tsx";
import { GameScreen } from "../GameScreen.tsx";
import { Message, Page } from "../Page.tsx";
import { go } from "../route.ts";
import { type SavedGame, useSavedGame } from "../use-saved-game.ts";
import { CannotOpen } from "./TablePage.tsx";

/** Verdicts arrive many times a second, and need not redraw the table. */
const StillScreen = memo(function StillScreen({
  expertMove,
  ...screen
}: ComponentProps<typeof GameScreen> & { expertMove: Move | undefined }): ReactNode {
  return <GameScreen {...screen} hinted={expertMove ? [expertMove] : []} />;
});

const NO_BOTS: readonly null[] = [];

interface ReviewerProps extends SavedGame {
  readonly id: string;
  readonly record: GameRecord;
  readonly deals: readonly FinishedDeal[];
}

function Reviewer({ id, ui, record, deals }: ReviewerProps): ReactNode {
  const { game } = ui;
  const { players, bots = NO_BOTS } = record;
  const [deal, setDeal] = useState(deals.length - 1);
  const [seat, setSeat] = useState(Math.max(0, bots.indexOf(null)));
  const [at, setAt] = useState(0);
  const [showsAll, setShowsAll] = useState(false);

  const { decisions, end } = deals[deal]!;
  const { verdicts, scale, retry } = useVerdicts(game, decisions, seat);
  const judged = decisions.filter((decision) => verdicts.has(decision)).length;
  const isJudging = judged < decisions.length;
  const own = decisions.filter((decision) => decision.seat === seat);
  const decision = own[at];
  const verdict = decision && verdicts.get(decision);
  const scores = end.context.scores[deal]!;
  const faults = [...own.keys()].filter((index) => isFault(verdicts.get(own[index]!)?.grade));
  const nextFault = faults.find((index) => index > at) ?? faults[0];
  const titleOf = (finished: FinishedDeal): string =>
    ui.progress(dealNumber(finished.end.context), end.context.rules);

  const seek = (index: number): void => setAt(Math.max(0, Math.min(own.length, index)));
  const playOn = (): void => {
    if (decision)
      go("play", addMatch(game, decision.before, { bots: record.bots, revealed: true }));
  };

  const tools = (
    <Button
      look="quiet"
      icon="show"
      label="Show every card"
      aria-pressed={showsAll}
      onClick={() => setShowsAll(!showsAll)}
    />
  );
  return (
    <Page
      title={`${game.title} review`}
      detail={titleOf(deals[deal]!)}
      tools={tools}
      className="review"
    >
      <section className="overview" aria-label="Overview">
        {retry ? (
          <p className="row problem" role="alert">
            The computer player stopped. <Button onClick={retry}>Go on</Button>
          </p>
        ) : (
          <div className="progress" data-done={!isJudging}>
            {isJudging && (
              <progress aria-label="Decisions judged" max={decisions.length} value={judged} />
            )}
            <p className="soft" role="status">
              {isJudging ? "Reviewing…" : `${decisions.length} decisions reviewed`}
            </p>
          </div>
        )}
        {scale ? (
          <Graph
            points={[
              ...own.map((made) => verdicts.get(made)),
              { value: resultOf(scores, seat, scale) },
            ]}
            {...{ scale, at }}
            onSeek={seek}
          />
        ) : (
          <div className="graph" />
        )}
      </section>

      <section className="comment" aria-label="This decision">
        <div aria-live="polite">
          {decision ? (
            <Comment {...{ game, decision, verdict }} />
          ) : (
            <>
              <h2>The {game.dealNoun} is scored</h2>
              <p>{players.map((name, player) => `${name} ${scores[player]}`).join(" · ")}</p>
            </>
          )}
        </div>
        <div className="steps">
          <Button
            look="round"
            icon="previous"
            label="Previous decision"
            aria-disabled={at === 0}
            onClick={() => seek(at - 1)}
          />
          <Button
            look="round"
            icon="next"
            label="Next decision"
            aria-disabled={!decision}
            onClick={() => seek(at + 1)}
          />
          <Button
            look="round"
            icon="warning"
            label="Next costly decision"
            aria-disabled={nextFault === undefined}
            onClick={() => seek(nextFault ?? at)}
          />
          <Button look="primary" aria-disabled={!decision} onClick={playOn}>
            Play on from here
          </Button>
        </div>
      </section>

      <div className="board">
        <StillScreen
          match={decision?.before ?? end}
          viewer={showsAll ? "all" : seat}
          expertMove={verdict?.expertMove}
          {...{ ui, bots }}
        />
      </div>

      <section className="details" aria-label="Players and decisions">
        <Players
          names={players}
          {...{ decisions, verdicts, seat }}
          onChoose={(chosen) => {
            setSeat(chosen);
            setAt(0);
          }}
        />
        <DecisionList decisions={own} {...{ game, verdicts, at }} onSeek={seek} />
        <div className="row">
          {deals.length > 1 && (
            <select
              aria-label={`Which ${game.dealNoun}`}
              value={deal}
              onChange={({ target }) => {
                setDeal(Number(target.value));
                setAt(0);
              }}
            >
              {deals.map((finished, index) => (
                <option key={index} value={index}>
                  {titleOf(finished)}
                </option>
              ))}
            </select>
          )}
          <a className="button" href={`#/play/${id}`}>
            Back to the game
          </a>
        </div>
      </section>
    </Page>
  );
}

function Loaded({ id, ui, record }: SavedGame & { id: string }): ReactNode {
  const deals = useMemo(() => (record ? finishedDeals(ui.game, record) : []), [ui, record]);
  if (record && deals.length > 0) return <Reviewer {...{ id, ui, record, deals }} />;
  return (
    <Message
      title="Nothing to review yet"
      text={`A ${ui.game.dealNoun} can be reviewed once it is finished.`}
    >
      <a className="button primary" href={`#/play/${id}`}>
        Continue
      </a>
    </Message>
  );
}

export default function Review({ subject }: { subject: string }): ReactNode {
  const saved = useSavedGame(subject);
  if (saved instanceof Error) return <CannotOpen error={saved} />;
  return saved && <Loaded id={subject} {...saved} />;
}
