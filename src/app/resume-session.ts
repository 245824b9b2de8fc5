import { itemsOf } from "../../machines/cards/notation.ts";
import type { GameSnapshot } from "../../machines/match/game.ts";
import type { Step } from "../../machines/match/step.ts";
import { type GameRecord, RecordError } from "../../machines/record/record.ts";
import { resume } from "../../machines/record/resume.ts";
import { loadSave } from "../saves/parse.ts";
import type { GameUi } from "../ui/board.ts";
import { loadUi } from "./screens.ts";
import { type Resumption, Session } from "./session.ts";

type Opened = Pick<Resumption, "id" | "save" | "challenge">;

function sessionOf(ui: GameUi, opened: Opened): Session {
  const { save, challenge } = opened;
  const { match, draft, steps } = resume(ui.game, save.record, save.draft);
  // A record holds only the deals so far, and a challenge fixes those to come.
  const dealtOn = (snapshot: GameSnapshot): GameSnapshot =>
    challenge
      ? { ...snapshot, context: { ...snapshot.context, presetPacks: challenge.packs } }
      : snapshot;
  const history = (isWhole: boolean): Step[] =>
    isWhole ? resume(ui.game, save.record, save.draft, 0).steps : steps;
  const earlier = steps.map(({ before: snapshot }) => dealtOn(snapshot));
  return new Session(ui, dealtOn(match), { ...opened, save: { ...save, draft }, history, earlier });
}

/** The record up to a fault: the moves before it, or else as many deals as can be kept. */
function before({ deal, move }: RecordError, record: GameRecord): GameRecord {
  const deals = record.deals.slice(0, Math.min(deal!, record.deals.length - (move ? 0 : 1)));
  if (!move) return { ...record, deals };
  const last = deals.pop()!;
  const moves = itemsOf(last.moves).slice(0, move - 1);
  return { ...record, deals: [...deals, { ...last, moves: moves.join(" ") }] };
}

/** Under `npm start` a machine may just have been edited: the game is kept as far as it replays. */
function sessionAsFarAsItGoes(ui: GameUi, opened: Opened): Session {
  const { save } = opened;
  try {
    return sessionOf(ui, opened);
  } catch (error) {
    if (!(error instanceof RecordError) || !error.deal) throw error;
    const record = before(error, save.record);
    if (record.deals.length === 0) throw error;
    const session = sessionAsFarAsItGoes(ui, { ...opened, save: { ...save, record, draft: null } });
    session.cutShortBy = error.located;
    return session;
  }
}

export async function resumeSession(id: string): Promise<Session> {
  const { record, challenge: code } = loadSave(id);
  const ui = await loadUi(record.game);
  const link = code && (await import("./challenge/link.ts"));
  // Damage to its challenge costs a game no move.
  const challenge = link ? await link.readChallenge(code).catch(() => null) : null;
  // Read again, since another tab may have moved while the game's code was loading.
  const opened = {
    id,
    save: loadSave(id),
    challenge: challenge?.game === ui.game ? challenge : null,
  };
  return import.meta.hot ? sessionAsFarAsItGoes(ui, opened) : sessionOf(ui, opened);
}
