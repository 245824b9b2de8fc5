import { describe, expect, test } from "vitest";
import { step } from "../../machines/match/step.ts";
import { extendDraft } from "../../machines/record/draft.ts";
import { recordOf } from "../../machines/record/record.ts";
import { resume } from "../../machines/record/resume.ts";
import { loadGame } from "../../src/games/load.ts";
import { loadSave } from "../../src/saves/parse.ts";
import { saveOf, writeSave } from "../../src/saves/store.ts";
import { loadHints } from "../../src/scenarios/index.ts";
import { generatePaths } from "../../src/statecharts/paths/generate.ts";
import { GAMES } from "./checked-match.ts";

describe.each(GAMES)("%s: a reload after any event resumes at the same move", async (id) => {
  const game = await loadGame(id);
  const paths = generatePaths(game.machine, { ...(await loadHints(id)), thorough: false });
  const resumed = new WeakSet();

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
      // Paths that begin alike share those steps.
      if (resumed.has(made)) continue;
      resumed.add(made);
      writeSave("test", saveOf(recordOf(game, made.after.context), made.after, draft));
      const save = loadSave("test");
      const again = resume(game, save.record, save.draft);
      expect(position(again.match), made.sentence).toEqual(position(resumesAt(made)));
      expect(again.draft).toEqual(draft);
    }
  });
});
