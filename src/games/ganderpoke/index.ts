import type { GameParts } from "../parts.ts";

export const ganderpoke: GameParts = {
  game: () => import("../../../machines/ganderpoke/game.ts"),
  listing: {
    title: "Ganderpoke",
    blurb:
      "David Parlett’s poker square for two. Build the square’s value, then win it with the highest hand and the lowest.",
    cards: ["TS", "JH", "QC", "KD", "JK"],
  },
  imagine: () => import("./imagine.ts"),
  bots: () => import("./bots/index.ts"),
  measures: () => import("./measures.ts"),
  botChecks: () => import("./bot-checks.ts"),
  pathHints: () => import("./path-hints.ts"),
};
