import { memo, type ReactNode, useState } from "react";
import type { GameRecord } from "../../../machines/record/record.ts";
import { capitalised } from "../../../machines/words.ts";
import type { Scale } from "../../bots/bot.ts";
import { Comment } from "../../review/Comment.tsx";
import { DecisionList } from "../../review/DecisionList.tsx";
import type { FinishedDeal } from "../../review/decisions.ts";
import { Graph } from "../../review/Graph.tsx";
import { usePlayedOutline } from "../../review/use-played-outline.ts";
import type { VerdictOn } from "../../review/use-review.ts";
import { isFault, resultOf } from "../../review/verdict.ts";
import { addMatch } from "../../saves/library.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import { GameScreen } from "../GameScreen.tsx";
import { Page } from "../Page.tsx";
import { go, goInstead } from "../route.ts";
import type { SavedGame } from "../use-saved-game.ts";
import { addressOf, type DecisionAddress, playedOnFrom } from "./review-bookmark.ts";

/** Verdicts arrive many times a second, and need not redraw the table. */
const StillScreen = memo(GameScreen);

interface DealReviewProps extends SavedGame {
  readonly id: string;
  readonly record: GameRecord;
  readonly deals: readonly FinishedDeal[];
  readonly bookmark: DecisionAddress;
  readonly verdictOn: VerdictOn;
  readonly scale: Scale | null;
  /** Says so, if the worker has failed. */
  readonly failure: ReactNode;
}

/** One seat's decisions in one deal, each on the table as that seat saw it. */
export function DealReview(props: DealReviewProps): ReactNode {
  const { id, ui, record, deals, bookmark, verdictOn, scale, failure } = props;
  const { game } = ui;
  const { players, bots } = record;
  const { deal, seat } = bookmark;
  const [showsAll, setShowsAll] = useState(false);

  const { decisions, end } = deals[deal - 1]!;
  const { moves, winners } = end.context;
  const scores = end.context.scores[deal - 1]!;
  const own = decisions.filter((made) => made.seat === seat);
  const at = own.filter(({ move }) => move < bookmark.move).length;
  const decision = own[at];
  const verdict = decision && verdictOn(decision);
  const faults = [...own.keys()].filter((index) => isFault(verdictOn(own[index]!)?.grade));
  const nextFault = faults.find((index) => index > at) ?? faults[0];
  usePlayedOutline(decision?.played);

  const dealWords = (number: number): string => `${capitalised(game.dealNoun)} ${number}`;
  const turnTo = (place: Partial<DecisionAddress>): void =>
    goInstead(...addressOf(id, { deal, seat, move: 1, ...place }));
  const seek = (index: number): void =>
    turnTo({ move: own[Math.max(0, index)]?.move ?? moves.length + 1 });
  const playOn = (): void => {
    if (!decision) return;
    const copy = addMatch(game, decision.before, { bots, revealed: true });
    playedOnFrom.set(copy, location.hash);
    go("play", copy);
  };

  const tools = (
    <>
      <a className="button quiet" href={`#/review/${id}`}>
        Summary
      </a>
      <Button
        icon="show"
        label="Show every card"
        aria-pressed={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      />
    </>
  );
  return (
    <Page
      title="Review"
      detail={`${dealWords(deal)} · ${players[seat]}`}
      tools={tools}
      className="review review-deal"
    >
      <section className="comment" aria-label="This decision">
        <div aria-live="polite">
          {failure ??
            (decision ? (
              <Comment {...{ game, decision, verdict, scale }} />
            ) : (
              <>
                <h2>The {game.dealNoun} is scored</h2>
                <p>{players.map((name, player) => `${name} ${scores[player]}`).join(" · ")}</p>
              </>
            ))}
        </div>
      </section>

      <div className="board">
        <StillScreen
          match={decision?.before ?? end}
          viewer={showsAll ? "all" : seat}
          hinted={verdict?.advice.moves}
          {...{ ui, bots }}
        />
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

      <section className="details" aria-label="Decisions">
        {scale ? (
          <Graph
            points={[
              ...own.map(verdictOn).map((found) => ({ ...found?.played, grade: found?.grade })),
              {
                points: resultOf(scores, seat, scale),
                ...(winners.length > 0 && {
                  chance: Number(winners.includes(seat)) / winners.length,
                }),
              },
            ]}
            {...{ scale, at }}
            onSeek={seek}
          />
        ) : (
          <div className="graph" />
        )}
        <div className="row">
          <select
            aria-label="Whose decisions"
            value={seat}
            onChange={({ target }) => turnTo({ seat: Number(target.value) })}
          >
            {players.map((name, player) => (
              <option key={player} value={player}>
                {name}
              </option>
            ))}
          </select>
          <select
            aria-label={`Which ${game.dealNoun}`}
            value={deal}
            onChange={({ target }) => turnTo({ deal: Number(target.value) })}
          >
            {deals.map((_finished, index) => (
              <option key={index} value={index + 1}>
                {dealWords(index + 1)}
              </option>
            ))}
          </select>
        </div>
        <DecisionList decisions={own} {...{ game, verdictOn, at }} onSeek={seek} />
      </section>
    </Page>
  );
}
