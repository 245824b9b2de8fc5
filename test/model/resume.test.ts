import { describe, expect, test } from "vitest";
import { step } from "../../machines/match/step.ts";
import { extendDraft } from "../../machines/record/draft.ts";
import { recordOf } from "../../machines/record/record.ts";
import { resume } from "../../machines/record/resume.ts";
import { loadGame } from "../../src/games/load.ts";
import { loadSave } from "../../src/saves/parse.ts";
import { saveOf, writeSave } from "../../src/saves/store.ts";
import { generatePaths, loadGuide } from "../../src/scenarios/index.ts";
import { GAMES } from "./checked-match.ts";

describe.each(GAMES)("%s: a reload after any event resumes at the same move", async (id) => {
  const game = await loadGame(id);
  const paths = generatePaths(await loadGuide(id));

  /** A pause is not played again. */
  const resumesAt = ({ after }) =>
    after.hasTag("pause") ? step(game, after, { type: "CONTINUE" }).after : after;

  const position = (snapshot) => ({
    state: snapshot.value,
    view: game.view(snapshot, "all"),
    record: recordOf(game, snapshot.context),
  });

  test.each(paths.map((path) => [path.title, path]))("%s", (_title, { steps }) => {
    let draft = null;
    for (const made of steps.filter(({ after }) => after.context.pack.length > 0)) {
      if (made.after !== made.before) draft = extendDraft(draft, made);
      writeSave("test", saveOf(recordOf(game, made.after.context), made.after, draft));
      const save = loadSave("test");
      const resumed = resume(game, save.record, save.draft);
      expect(position(resumed.match), made.sentence).toEqual(position(resumesAt(made)));
      expect(resumed.draft).toEqual(draft);
    }
  });
});
