import { refuse } from "./refusals.ts";
import { chart } from "./setup.ts";

export const startGame = chart.createStateConfig({
  id: "startGame",
  description: "UC01 1–5: start a game.",
  initial: "welcome",
  states: {
    welcome: {
      description: "UC01 1–3: offer the start button.",
      tags: "welcome",
      on: { START: "askRounds" },
    },
    askRounds: {
      description: "UC01 4–5: ask for names, rounds and house rules.",
      tags: "askingOptions",
      on: {
        BEGIN: [
          { guard: "areOptionsValid", target: "#setUp", actions: "recordOptions" },
          { actions: refuse("badOptions") },
        ],
        EXIT: "welcome",
      },
    },
  },
});
