import { expect, test } from "vitest";
import { game as ganderpoke } from "../../machines/ganderpoke/game.ts";
import { game as hearts } from "../../machines/hearts/game.ts";
import { notesOf } from "../../src/app/step-sound.ts";
import { CUES as GANDERPOKE_CUES } from "../../src/games/ganderpoke/screen/cues.ts";
import { CUES } from "../../src/games/hearts/screen/cues.ts";
import { WIN_NOTES } from "../../src/ui/sound.ts";
import { dealing, Match as Round } from "../model/ganderpoke/fixture.ts";
import { A_SUIT_EACH, HOLD, Match, QUEEN_LEFT_OVER } from "../support/hearts.ts";

const SOUNDS = { ...CUES, win: { notes: WIN_NOTES } };

/** The names of the sounds that each card of a hand makes. */
function soundsOf(match, bots = []) {
  const heard = [];
  while (!match.snapshot.hasTag("dealOver")) {
    const [before, [card]] = [match.snapshot, match.legal];
    const after = match.playAll(card).snapshot;
    const notes = notesOf({ game: hearts, cues: Object.values(CUES) }, { before, after }, bots);
    heard.push([card, Object.keys(SOUNDS).filter((name) => notes.includes(SOUNDS[name].notes[0]))]);
  }
  return heard;
}

const cardsThatSound = (heard, name) =>
  heard.filter(([, names]) => names.includes(name)).map(([card]) => card);

test("a card, a trick, hearts broken, the queen and a person's win each have their sound", () => {
  const match = () => new Match(A_SUIT_EACH, { ...HOLD, moon: "add", target: 26 });
  const heard = soundsOf(match());
  expect(cardsThatSound(heard, "card")).toHaveLength(52);
  expect(cardsThatSound(heard, "trick")).toHaveLength(13);
  expect(cardsThatSound(heard, "heartsBroken")).toEqual(["2H"]);
  expect(cardsThatSound(heard, "queen")).toEqual(["QS"]);
  expect(cardsThatSound(heard, "win")).toEqual(["AS"]);
  expect(cardsThatSound(soundsOf(match(), ["easy"]), "win")).toEqual([]);
});

test("a queen that is taken in the remainder makes no sound", () => {
  expect(cardsThatSound(soundsOf(new Match(QUEEN_LEFT_OVER, HOLD)), "queen")).toEqual([]);
});

test("no sound tells who holds the Joker", () => {
  const round = Round.begun({}, dealing("5C 6D 7H 8S TC JD QH AS", "JK 9C 9D 9H 6S 7S TD QD"));
  const sound = (event) => {
    const before = round.snapshot;
    expect(round.send(event)).toBeNull();
    const ui = { game: ganderpoke, cues: GANDERPOKE_CUES };
    return notesOf(ui, { before, after: round.snapshot }, []);
  };
  expect(sound({ type: "TAKE", cell: "a1" })).not.toEqual([]);
  expect(sound({ type: "PLACE", card: "5C" })).not.toEqual([]);
  expect(sound({ type: "TAKE", cell: "a1" })).toEqual([]);
  expect(sound({ type: "PUT_BACK" })).toEqual([]);
});
