import { refuse } from "./refusals.ts";
import { chart } from "./setup.ts";

export const startGame = chart.createStateConfig({
  id: "startGame",
  description: "Start a match.",
  initial: "welcome",
  states: {
    welcome: {
      description: "Offer the start button.",
      tags: "welcome",
      on: { START: "askOptions" },
    },
    askOptions: {
      description: "Ask for three to six players, the target and house rules.",
      tags: "askingOptions",
      on: {
        BEGIN: [
          { guard: "areOptionsValid", target: "#deal", actions: "recordOptions" },
          { actions: refuse("badOptions") },
        ],
        EXIT: "welcome",
      },
    },
  },
});
