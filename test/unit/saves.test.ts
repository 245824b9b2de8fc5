import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { game } from "../../machines/ganderpoke/game.ts";
import { recordOf } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { refereed } from "../../src/saves/library.ts";
import { countOf, tallyResults } from "../../src/saves/results.ts";
import { saveOf } from "../../src/saves/store.ts";
import { dealing, Match } from "../model/ganderpoke/fixture.ts";
import { DEAL, randomMatch, recordWith, turningUp } from "../support/records.ts";

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

beforeEach(() => void vi.stubGlobal("localStorage", new Storage()));
afterEach(() => void vi.restoreAllMocks());

const fillStorage = () =>
  vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });

const saveAt = (record, revision = 0) => {
  const match = replay(game, record);
  return saveOf(recordOf(game, match.context), match, null, revision);
};
const KEY = "gander:game:game";
const store = (record) => localStorage.setItem(KEY, JSON.stringify(saveAt(record)));
const storedMoves = () =>
  Object.values(localStorage).map((text) => JSON.parse(text).record.deals.at(-1).moves);

/** A tab has its own copy of the modules, and hears of the others' writes only when told. */
async function newTab() {
  vi.resetModules();
  const modules = {
    ...(await import("../../src/saves/store.ts")),
    ...(await import("../../src/saves/parse.ts")),
    ...(await import("../../src/saves/autosave.ts")),
    ...(await import("../../src/saves/files.ts")),
  };
  function open() {
    const save = modules.loadSave("game");
    let [{ record }, listener] = [save, null];
    vi.stubGlobal("addEventListener", (_type, added) => (listener = added));
    const autosave = new modules.Autosave((at) => saveAt(record, at), "game", save.revision);
    const move = (isByPerson) => (moves) => {
      record = recordWith(moves);
      autosave.save(isByPerson);
    };
    return {
      opensAt: record.deals[0].moves,
      person: move(true),
      bot: move(false),
      hear: () => listener({ key: KEY, newValue: localStorage.getItem(KEY) }),
      status: () => autosave.status.get(),
    };
  }
  const files = (contents) =>
    contents.map(
      (json, index) =>
        new File([typeof json === "string" ? json : JSON.stringify(json)], `${index + 1}.json`),
    );
  return {
    ...modules,
    open,
    bringIn: (...contents) => modules.importFiles(files(contents)),
    saves: () => modules.listSaves().map(({ save }) => save),
  };
}

describe("two tabs in one game", () => {
  async function twoTables(moves) {
    store(recordWith(moves));
    return [(await newTab()).open(), (await newTab()).open()];
  }

  /** Both write before either sees the other's text, and the second write stands. */
  function atOnce(first, second) {
    const before = localStorage.getItem(KEY);
    first();
    localStorage.setItem(KEY, before);
    second();
  }

  test("a bot's move never splits the game, whether it comes late or at the same moment", async () => {
    const [first, second] = await twoTables("c3");
    first.person("c3 6S");
    const third = (await newTab()).open();
    atOnce(
      () => first.bot("c3 6S a1"),
      () => third.bot("c3 6S b1"),
    );
    first.hear();
    third.hear();
    second.bot("c3 7H");
    expect([first, second, third].map(({ status }) => status())).toEqual([
      "elsewhere",
      "elsewhere",
      "saved",
    ]);
    expect(storedMoves()).toEqual(["c3 6S b1"]);
  });

  test("different moves by people at the same moment are both kept", async () => {
    const [first, second] = await twoTables("");
    atOnce(
      () => first.person("a1"),
      () => second.person("b1"),
    );
    first.hear();
    expect([first.status(), storedMoves()]).toEqual(["copied", ["b1", "a1"]]);
  });

  test("a move that the other tab has made too needs no copy", async () => {
    const [first, second] = await twoTables("");
    first.person("c3 6S");
    second.person("c3");
    expect([second.status(), storedMoves()]).toEqual(["elsewhere", ["c3 6S"]]);
  });

  test("a deleted game stays deleted", async () => {
    const [hearing, deaf] = await twoTables("");
    localStorage.removeItem(KEY);
    hearing.hear();
    hearing.person("a1");
    deaf.person("b1");
    expect([hearing.status(), deaf.status(), storedMoves()]).toEqual(["deleted", "deleted", []]);
  });

  test("after a failed write, a tab saves beside another's progress and not over it", async () => {
    const [first, second] = await twoTables("");
    const full = fillStorage();
    first.person("a1");
    expect(first.status()).toBe("unsaved");
    full.mockRestore();
    second.person("b1");
    first.person("a1 6S");
    expect([first.status(), storedMoves()]).toEqual(["copied", ["b1", "a1 6S"]]);
  });

  test("a game held in memory does not hide what another tab has saved since", async () => {
    store(recordWith(""));
    const tab = await newTab();
    const full = fillStorage();
    tab.open().person("a1");
    full.mockRestore();
    expect(tab.open().opensAt).toBe("a1");
    (await newTab()).open().person("b1");
    expect(tab.open().opensAt).toBe("b1");
    const listed = tab.saves().map(({ record }) => record.deals[0].moves);
    expect(new Set(listed)).toEqual(new Set(["a1", "b1"]));
  });
});

const WON = recordWith(turningUp(25));
const DRAWN = recordOf(
  game,
  Match.begun({ rounds: 1 }, dealing("5C 5D 7C 8D TC JD KC AD", "5H 5S 7H 8S TH JS KH AS")).turnUp()
    .snapshot.context,
);
const accepted = (record) => ({
  ...record,
  draft: { afterMoves: record.deals[0].moves.split(" ").length, events: [{ type: "ACCEPT_DRAW" }] },
});
const counts = ({ added, updated, known, problems }) => [added, updated, known, ...problems];
const resultsOf = (saves) =>
  tallyResults(saves.map((save, id) => ({ id, save }))).map(({ results }) => results);
const gamesCounted = (saves) => resultsOf(saves).map(({ length }) => length);

describe("an import", () => {
  const short = recordWith("a1");
  const revealed = (record) => ({ ...record, revealed: true });
  const secondRound = (square) =>
    recordWith("", {
      rules: { rounds: 2 },
      deals: [WON.deals[0], { ...DEAL, square, moves: "" }],
    });
  const reversed = DEAL.square.split(" ").reverse().join(" ");

  test.each([
    ["the same game", WON, WON, "known"],
    ["the same game, typed another way", short, recordWith("A1", { bots: [null, null] }), "known"],
    ["an older export", WON, short, "known"],
    ["a later export", short, WON, "updated"],
    ["a later export, revealed since", short, revealed(recordWith("a1 6S")), "updated"],
    ["a draw, accepted since", DRAWN, accepted(DRAWN), "updated"],
    ["a copy that went another way", recordWith("c3 6S"), recordWith("c3 7H a1"), "added"],
    ["a copy with another second deal", secondRound(DEAL.square), secondRound(reversed), "added"],
    ["the same deal for other players", short, { ...WON, players: ["Cy", "Dot"] }, "added"],
    ["the same deal under other rules", short, { ...WON, rules: { rounds: 2 } }, "added"],
    ["the original of a deal being played again", revealed(short), WON, "added"],
    ["a revealed copy of a finished game", WON, revealed(WON), "added"],
  ])("of %s", async (_name, first, second, fate) => {
    const tab = await newTab();
    await tab.bringIn(first);
    expect(await tab.bringIn(second)).toMatchObject({ [fate]: 1, problems: [] });
    const kept = { known: [first], updated: [second], added: [first, second] }[fate];
    expect(storedMoves()).toEqual(kept.map(({ deals }) => deals.at(-1).moves));
  });

  test("of several exports at once keeps only the latest", async () => {
    const tab = await newTab();
    expect(counts(await tab.bringIn(short, WON, WON))).toEqual([1, 1, 1]);
    expect(gamesCounted(tab.saves())).toEqual([1, 1]);
  });

  test("of later moves stops a tab that has the older game open", async () => {
    store(recordWith(""));
    const table = (await newTab()).open();
    table.person("a1");
    await (await newTab()).bringIn(WON);
    table.hear();
    expect([table.status(), storedMoves()]).toEqual(["elsewhere", [turningUp(25)]]);
  });

  test.each([
    [
      ["", " "],
      ["Player 1", "Player 2"],
    ],
    [
      ["Ada", "ada "],
      ["Ada", "ada (2)"],
    ],
    [
      ["Player 2", ""],
      ["Player 2", "Player 2 (2)"],
    ],
  ])("keeps the results of %j apart", async (players, names) => {
    const tab = await newTab();
    expect(counts(await tab.bringIn({ ...WON, players }, { ...WON, players }))).toEqual([1, 0, 1]);
    expect(tab.saves()[0].record.players).toEqual(names);
    expect(gamesCounted(tab.saves())).toEqual([1, 1]);
  });
});

describe("results", () => {
  test("count a draw only once it is accepted", async () => {
    const tab = await newTab();
    await tab.bringIn(DRAWN);
    expect(resultsOf(tab.saves())).toEqual([]);
    await tab.bringIn(accepted(DRAWN));
    expect(resultsOf(tab.saves()).map((results) => countOf(results, "drawn"))).toEqual([1, 1]);
  });

  test("follow the machine, whatever was stored beside the record", async () => {
    const stale = { scores: [[99, 0]], winners: [0, 1] };
    const saves = [WON, WON, DRAWN].map((record) => refereed({ ...saveAt(record), ...stale }));
    const [won, twin, drawn] = await Promise.all(saves);
    expect(won.scores).toEqual(replay(game, WON).context.scores);
    expect(gamesCounted([won, twin, drawn])).toEqual([1, 1]);
  });
});

describe("a backup", () => {
  const withoutRevision = (saves) => saves.map(({ revision: _revision, ...save }) => save);

  test("restores every game with its date and draft, and restoring again changes nothing", async () => {
    const tab = await newTab();
    const again = (moves) => recordWith(moves, { revealed: true });
    await tab.bringIn(again("c3 6S"), accepted(DRAWN), randomMatch(game, {}));
    tab.writeSave("again", {
      ...(await refereed(tab.parseSave({ record: again("") }))),
      savedAt: 7,
    });
    const [saves, backup] = [withoutRevision(tab.saves()), tab.backupText()];

    vi.stubGlobal("localStorage", new Storage());
    expect(counts(await tab.bringIn(backup))).toEqual([4, 0, 0]);
    expect(withoutRevision(tab.saves())).toEqual(saves);
    expect(counts(await tab.bringIn(backup))).toEqual([0, 0, 4]);
  });

  test("that is out of date takes back no move, and names a bad game", async () => {
    store(recordWith("c3"));
    localStorage.setItem("gander:game:torn", '{"record":{"form');
    const tab = await newTab();
    const backup = tab.backupText();
    expect(JSON.parse(backup).games[0]).toBe('{"record":{"form');
    tab.open().person("c3 6S");
    expect(counts(await tab.bringIn(backup))).toEqual([
      0,
      0,
      1,
      "1.json, game 1: The saved text is damaged.",
    ]);
    expect(tab.open().opensAt).toBe("c3 6S");
  });

  test("is refused if it is too large, too new or has no games", async () => {
    const padded = (bytes) => '{"ganderBackup": 1, "games": []}'.padEnd(bytes);
    const { problems } = await (
      await newTab()
    ).bringIn(padded(5_000_001), padded(10_000_001), { ganderBackup: 2 }, { ganderBackup: 1 });
    expect(problems).toEqual([
      "2.json: The backup is over the limit of 10 MB.",
      "3.json: The backup needs a later version of Gander.",
      '4.json: The backup has no list of "games".',
    ]);
  });
});
