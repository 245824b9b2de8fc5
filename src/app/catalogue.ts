import type { CardName } from "../../machines/cards/card.ts";
import type { GameId } from "../../machines/games.ts";
import type { GameUi } from "../ui/board.ts";

/** What the home page says of a game before its code has loaded. */
export interface Listing {
  readonly title: string;
  readonly blurb: string;
  readonly cards: readonly CardName[];
  /** Two buttons, the main one first. One with `bots` deals at once; one without opens the form. */
  readonly starts: readonly {
    readonly label: string;
    readonly bots?: readonly (string | null)[];
  }[];
  load(): Promise<{ ui: GameUi }>;
}

export const CATALOGUE: Readonly<Record<GameId, Listing>> = {
  ganderpoke: {
    title: "Ganderpoke",
    blurb:
      "David Parlett’s poker square for two. Build the square’s value, then win it with the highest hand and the lowest.",
    cards: ["TS", "JH", "QC", "KD", "JK"],
    starts: [{ label: "Start" }, { label: "Play the computer", bots: [null, "medium"] }],
    load: () => import("../ganderpoke/ui.ts"),
  },
  hearts: {
    title: "Hearts",
    blurb:
      "The classic for three to six. Dodge the hearts and the black queen, or take them all and shoot the moon.",
    cards: ["2C", "AH", "KH", "JH", "QS"],
    starts: [
      { label: "Play Hearts", bots: [null, "medium", "medium", "medium"] },
      { label: "Choose the table" },
    ],
    load: () => import("../hearts/ui.ts"),
  },
};

export async function loadUi(game: string): Promise<GameUi> {
  if (!Object.hasOwn(CATALOGUE, game)) throw new Error("There is no such game");
  return (await CATALOGUE[game as GameId].load()).ui;
}
