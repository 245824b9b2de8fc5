import { resume } from "../../machines/record/resume.ts";
import { loadSave } from "../saves/parse.ts";
import { loadUi } from "./catalogue.ts";
import { Session } from "./session.ts";

export async function resumeSession(id: string): Promise<Session> {
  const save = loadSave(id);
  const ui = await loadUi(save.record.game);
  const { match, draft } = resume(ui.game, save.record, save.draft);
  return new Session(ui, match, id, { ...save, draft });
}
