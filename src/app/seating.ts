import * as v from "valibot";
import type { Seat } from "../../machines/match/game.ts";
import { levelsOf } from "../games/load.ts";
import { mendedNames } from "../saves/names.ts";
import type { GameUi } from "../ui/board.ts";
import { lastTable, ownName, quickLevel, type Sitter, type TablePlan } from "./last-table.ts";
import type { Session } from "./session.ts";

const BOT_NAMES = ["Greylag", "Brent", "Barnacle", "Nene", "Embden", "Pilgrim"];

/** The name of a seat that nobody has named. The computer's players are geese. */
export const usualName = (seat: Seat, bot: string | null): string =>
  bot ? BOT_NAMES[seat]! : `Player ${seat + 1}`;

export const namesOf = (sitters: readonly Sitter[]): string[] =>
  sitters.map(({ name, bot }, seat) => name.trim() || usualName(seat, bot));

/** As much of the last table as the game still allows, and otherwise its usual one. */
export function usualTable({ game, usualBots }: Pick<GameUi, "game" | "usualBots">): TablePlan {
  const { sitters, rules } = lastTable(game.id) ?? { sitters: [], rules: {} };
  const canSit =
    sitters.length >= game.seats.min &&
    sitters.length <= game.seats.max &&
    sitters.every(({ bot }) => !bot || levelsOf(game).some((level) => level === bot));
  return {
    sitters: canSit
      ? sitters
      : usualBots.map((bot, seat) => ({ name: seat ? "" : ownName(), bot })),
    rules: v.is(game.rulesSchema, rules) ? rules : {},
  };
}

/** The usual table, with its owner in the first seat and bots of the chosen level in the rest. */
export function quickTable(ui: Pick<GameUi, "game" | "usualBots">): TablePlan {
  const { sitters, rules } = usualTable(ui);
  const bot = quickLevel(ui.game.id).value.get();
  const opponents = sitters
    .slice(1)
    .map((sitter) => ({ name: sitter.bot ? sitter.name : "", bot }));
  return { sitters: [{ name: ownName(), bot: null }, ...opponents], rules };
}

export function begin({ table, act }: Session, { sitters, rules }: TablePlan): void {
  table.send({ type: "SEAT_BOTS", bots: sitters.map(({ bot }) => bot) });
  act({ type: "BEGIN", players: mendedNames(namesOf(sitters)), rules });
}
