// The first and last states of every game's chart. Both lead to the state whose id is `deal`.

export const startGame = {
  id: "startGame",
  description: "Start a match.",
  meta: { guards: { areOptionsValid: "the options are valid" } },
  initial: "welcome",
  states: {
    welcome: {
      description: "Offer the start button.",
      tags: "welcome",
      on: { START: "askOptions" },
    },
    askOptions: {
      description: "Ask who is playing, how long for, and under which house rules.",
      tags: "askingOptions",
      on: {
        BEGIN: [
          { guard: "areOptionsValid", target: "#deal", actions: "recordOptions" },
          { meta: { refusal: "badOptions" } },
        ],
        EXIT: "welcome",
      },
    },
  },
} as const;

export const gameOver = {
  id: "gameOver",
  description: "Show the winner and the results.",
  tags: ["dealOver", "matchOver"] as ("dealOver" | "matchOver")[],
  exit: "clearMatch",
  on: { PLAY_AGAIN: "#deal", EXIT: "#startGame" },
} as const;
