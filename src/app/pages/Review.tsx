import "../../review/review.css";
import { useStore } from "@nanostores/react";
import { type ReactNode, useEffect, useEffectEvent, useMemo } from "react";
import type { GameRecord } from "../../../machines/record/record.ts";
import { counted } from "../../../machines/words.ts";
import { hasExpert } from "../../bots/advice.ts";
import { costsOf, madeByPeople } from "../../review/costs.ts";
import { type FinishedDeal, finishedDeals } from "../../review/decisions.ts";
import { MatchSummary } from "../../review/MatchSummary.tsx";
import { useReview } from "../../review/use-review.ts";
import { keepCosts } from "../../saves/costs.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import { Message, Page } from "../Page.tsx";
import { route } from "../route.ts";
import { type SavedGame, useSavedGame } from "../use-saved-game.ts";
import { DealReview } from "./DealReview.tsx";
import { addressOf, bookmarkIn } from "./review-bookmark.ts";
import { CannotOpen } from "./TablePage.tsx";

interface ReviewerProps extends SavedGame {
  readonly id: string;
  readonly record: GameRecord;
  readonly deals: readonly FinishedDeal[];
}

function Reviewer({ id, ui, record, deals }: ReviewerProps): ReactNode {
  const { game } = ui;
  const { players, bots = [] } = record;
  const bookmark = bookmarkIn(useStore(route), deals.length, players.length);
  const decisions = useMemo(() => deals.flatMap((deal) => deal.decisions), [deals]);
  // What is on the screen comes first, and then the people, whose review this is.
  const { verdictOn, scale, retry } = useReview(game, decisions, ({ deal, seat }) =>
    deal === bookmark?.deal && seat === bookmark.seat ? 2 : Number(!bots[seat]),
  );
  const judged = decisions.filter((decision) => verdictOn(decision) !== undefined).length;
  const isJudging = judged < decisions.length;

  const own = madeByPeople(decisions, record);
  const arePeopleJudged = own.every((decision) => verdictOn(decision) !== undefined);
  const keep = useEffectEvent(() => {
    const reviewed = own.map((decision) => ({ ...decision, verdict: verdictOn(decision)! }));
    keepCosts(id, deals.length, costsOf(reviewed, record));
  });
  useEffect(() => {
    if (arePeopleJudged) keep();
  }, [arePeopleJudged]);

  const failure = retry && (
    <p className="row problem" role="alert">
      The computer player stopped. <Button onClick={retry}>Go on</Button>
    </p>
  );

  if (bookmark)
    return <DealReview {...{ id, ui, record, deals, bookmark, verdictOn, scale, failure }} />;
  return (
    <Page
      title={`${game.title} review`}
      detail={counted(deals.length, game.dealNoun)}
      className="review review-summary"
    >
      <div className="row">
        {failure ?? (
          <div className="progress" data-done={!isJudging}>
            {isJudging && (
              <progress aria-label="Decisions judged" max={decisions.length} value={judged} />
            )}
            <p className="soft" role="status">
              {isJudging ? "Reviewing…" : `${decisions.length} decisions reviewed`}
            </p>
          </div>
        )}
        <a className="button" href={`#/play/${id}`}>
          Back to the game
        </a>
      </div>
      <MatchSummary
        {...{ game, deals, bots, verdictOn }}
        linkTo={(place) => `#/${addressOf(id, place).join("/")}`}
      />
    </Page>
  );
}

function Loaded({ id, ui, record }: SavedGame & { id: string }): ReactNode {
  const { game } = ui;
  const deals = useMemo(() => (record ? finishedDeals(game, record) : []), [game, record]);
  const isOffered = hasExpert(game.id);
  if (isOffered && record && deals.length > 0) return <Reviewer {...{ id, ui, record, deals }} />;
  return (
    <Message
      title={isOffered ? "Nothing to review yet" : "Nothing to review"}
      text={
        isOffered
          ? `A ${game.dealNoun} can be reviewed once it is finished.`
          : `${game.title} has no expert to judge its moves.`
      }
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
