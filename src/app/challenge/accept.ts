import { freshSeed } from "../../../machines/cards/random.ts";
import { Referee } from "../../../machines/match/referee.ts";
import { recordOf } from "../../../machines/record/record.ts";
import { mendedNames } from "../../saves/names.ts";
import { listSaves } from "../../saves/parse.ts";
import { isFinished, newSaveId, saveOf, writeSave } from "../../saves/store.ts";
import { ownName } from "../last-table.ts";
import { namesOf } from "../seating.ts";
import { firstHandsOf, noteChallenge } from "./known-deals.ts";
import { readChallenge } from "./link.ts";

/** Gives the id of the saved game that plays a challenge. Throws if the link is bad. */
export async function acceptChallenge(given: string): Promise<string> {
  const { code, game, rules, bots, packs } = await readChallenge(given);
  const referee = new Referee(game, { seed: freshSeed(), packs });
  const sitters = bots.map((bot, seat) => ({
    name: seat === bots.indexOf(null) ? ownName() : "",
    bot,
  }));
  referee.begin(mendedNames(namesOf(sitters)), rules);
  const record = { ...recordOf(game, referee.snapshot.context), bots };

  const twins = listSaves().filter(
    ({ save }) => save && firstHandsOf(save.record) === firstHandsOf(record),
  );
  // A second game beside one under way would be a way to look at its cards.
  const underWay = twins.find(
    ({ save }) => !isFinished(save!) && (save!.challenge || !save!.record.revealed),
  );
  if (underWay) return underWay.id;

  const revealed = noteChallenge(record) || twins.length > 0 || undefined;
  const id = newSaveId();
  writeSave(id, { ...saveOf({ ...record, revealed }, referee.snapshot), challenge: code });
  return id;
}
