import { useStore } from "@nanostores/react";
import { useSelector } from "@xstate/react";
import { type ReactNode, useState } from "react";
import type { GameSnapshot, Move } from "../../machines/match/game.ts";
import { dealNumber } from "../../machines/match/match.ts";
import { peopleAt, viewerOf } from "../../machines/table/context.ts";
import { hasExpert } from "../bots/advice.ts";
import { Button } from "../statecharts/controls/Button.tsx";
import type { HowToPlayProps } from "../ui/board.ts";
import { useFocusOnNext } from "../ui/focus.ts";
import { onDemand } from "../ui/on-demand.ts";
import { Cover } from "./Cover.tsx";
import { Ending } from "./Ending.tsx";
import { GameScreen } from "./GameScreen.tsx";
import { houseRulesOf } from "./house-rules.ts";
import { Notices } from "./Notices.tsx";
import { Page } from "./Page.tsx";
import { PlayArea } from "./PlayArea.tsx";
import RulesDialog from "./RulesDialog.tsx";
import type { Session } from "./session.ts";
import { SetUpForm } from "./SetUpForm.tsx";
import { TableNotes } from "./TableNotes.tsx";
import { TableSound } from "./TableSound.tsx";
import { UndoButton, UndoQuestion } from "./Undo.tsx";

const Hint = onDemand(() => import("../review/Hint.tsx"));
const ChallengeDialog = onDemand(() => import("./challenge/ChallengeDialog.tsx"));

export function LiveTable({ session }: { session: Session }): ReactNode {
  const { ui, table, act } = session;
  const snapshot = useSelector(table, (whole) => whole);
  const saveId = useStore(session.autosave.id);
  const [areRulesOpen, setRulesOpen] = useState(false);
  const [asked, setAsked] = useState<{ match: GameSnapshot; moves?: readonly Move[] } | null>(null);
  const { game, match, bots, isRevealed } = snapshot.context;
  const { players, rules, turn, pack, moves } = match.context;
  const isCovered = snapshot.matches("covered");
  useFocusOnNext(isCovered);

  const isDealt = pack.length > 0;
  const progress = isDealt ? ui.progress(dealNumber(match.context), rules) : undefined;
  const mayAsk = snapshot.matches("personTurn") && game.legalMoves(match).length > 0;
  // A hint lasts until its move is made, and shows only while its own seat is looking.
  const hint = mayAsk && asked?.match.context.moves === moves ? asked : null;
  function undo(): void {
    setAsked(null);
    table.send({ type: "UNDO" });
  }
  const tools = (
    <>
      {isDealt && <UndoButton snapshot={snapshot} onClick={undo} />}
      {isDealt && hasExpert(game.id) && (
        <Button
          icon="hint"
          label="Hint"
          aria-disabled={!mayAsk}
          aria-pressed={hint !== null}
          onClick={() => setAsked(mayAsk && !hint ? { match } : null)}
        />
      )}
      {snapshot.can({ type: "HIDE" }) && (
        <Button icon="hide" label="Hide my cards" onClick={() => table.send({ type: "HIDE" })} />
      )}
      {isDealt && <TableSound {...{ ui, match, bots }} />}
      <Button icon="help" label="How to play" onClick={() => setRulesOpen(true)} />
    </>
  );
  const cover = isCovered && (
    <Cover
      next={players[turn]!}
      others={peopleAt(snapshot.context).flatMap((seat) => (seat === turn ? [] : players[seat]!))}
      isReady={snapshot.can({ type: "REVEAL" })}
      onLift={() => table.send({ type: "REVEAL" })}
    />
  );
  const ending = match.hasTag("dealOver") && (
    <Ending
      match={match}
      dealNoun={game.dealNoun}
      saveId={saveId!}
      hasReview={hasExpert(game.id)}
      challenge={
        snapshot.can({ type: "CHALLENGE" }) && (
          <Button
            look="round"
            icon="challenge"
            label="Challenge a friend"
            onClick={() => table.send({ type: "CHALLENGE" })}
          />
        )
      }
      act={act}
    />
  );
  const helpFor = (described: HowToPlayProps): ReactNode =>
    areRulesOpen && <RulesDialog ui={ui} {...described} onClose={() => setRulesOpen(false)} />;

  return (
    <Page
      title={game.title}
      detail={isRevealed && progress ? `Revealed · ${progress}` : progress}
      tools={tools}
      settings={ui.settings}
      className="table-page"
    >
      <Notices session={session} snapshot={snapshot} />
      {match.hasTag("askingOptions") && (
        <div className="live-table felt centred">
          <SetUpForm {...{ session, helpFor }} />
        </div>
      )}
      {isDealt && (
        <TableNotes
          houseRules={houseRulesOf(ui, rules)}
          saveId={saveId}
          challenge={session.challenge}
        />
      )}
      {hint && (
        <Hint
          game={game}
          match={hint.match}
          onAdvice={(advised) => setAsked({ ...hint, moves: advised })}
          onClose={() => setAsked(null)}
        />
      )}
      {isDealt && (
        <PlayArea>
          <GameScreen
            viewer={viewerOf(snapshot.context)}
            act={snapshot.matches("personTurn") ? act : null}
            refusal={snapshot.context.refusal}
            hinted={hint?.moves ?? []}
            {...{ ui, match, bots, cover, ending }}
          />
        </PlayArea>
      )}

      {snapshot.matches("askingToUndo") && <UndoQuestion table={table} />}
      {snapshot.matches("challenging") && (
        <ChallengeDialog
          table={snapshot.context}
          onClose={() => table.send({ type: "CLOSE_CHALLENGE" })}
        />
      )}
      {isDealt && helpFor({ rules, seats: players.length })}
    </Page>
  );
}
