import { itemsOf } from "../../machines/cards/notation.ts";
import type { Step } from "../../machines/match/step.ts";
import { type GameRecord, RecordError } from "../../machines/record/record.ts";
import { resume } from "../../machines/record/resume.ts";
import { loadSave } from "../saves/parse.ts";
import type { Save } from "../saves/store.ts";
import type { GameUi } from "../ui/board.ts";
import { loadUi } from "./screens.ts";
import { Session } from "./session.ts";

function sessionOf(ui: GameUi, id: string, save: Save): Session {
  const { match, draft, steps } = resume(ui.game, save.record, save.draft);
  const history = (isWhole: boolean): Step[] =>
    isWhole ? resume(ui.game, save.record, save.draft, 0).steps : steps;
  return new Session(ui, match, { id, save: { ...save, draft }, history });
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
function sessionAsFarAsItGoes(ui: GameUi, id: string, save: Save): Session {
  try {
    return sessionOf(ui, id, save);
  } catch (error) {
    if (!(error instanceof RecordError) || !error.deal) throw error;
    const record = before(error, save.record);
    if (record.deals.length === 0) throw error;
    const session = sessionAsFarAsItGoes(ui, id, { ...save, record, draft: null });
    session.cutShortBy = error.located;
    return session;
  }
}

export async function resumeSession(id: string): Promise<Session> {
  const ui = await loadUi(loadSave(id).record.game);
  // Read again, since another tab may have moved while the game's code was loading.
  const save = loadSave(id);
  return import.meta.hot ? sessionAsFarAsItGoes(ui, id, save) : sessionOf(ui, id, save);
}
