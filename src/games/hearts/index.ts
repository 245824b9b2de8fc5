import type { GameParts } from "../parts.ts";

export const hearts: GameParts = {
  game: () => import("../../../machines/hearts/game.ts"),
  listing: {
    title: "Hearts",
    blurb:
      "The classic for three to six. Dodge the hearts and the black queen, or take them all and shoot the moon.",
    cards: ["2C", "AH", "KH", "JH", "QS"],
  },
  imagine: () => import("./imagine.ts"),
  bots: () => import("./bots/index.ts"),
  measures: () => import("./measures.ts"),
  botChecks: () => import("./bot-checks.ts"),
  pathHints: () => import("./path-hints.ts"),
};
