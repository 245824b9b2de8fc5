import { heartsSetup } from "./setup.ts";

const mustHoldCard = { guard: "isNotInHand", meta: { refusal: "notInHand" } } as const;
const mustFollowSuit = { guard: "failsToFollowSuit", meta: { refusal: "followSuit" } } as const;

export const trick = heartsSetup.createStateConfig({
  id: "trick",
  description: "Rules 2–4: play the hand, a trick at a time.",
  initial: "firstTrick",
  on: { PASS: { meta: { refusal: "noPass" } } },
  states: {
    firstTrick: {
      description: "Rule 2: the first trick has rules of its own.",
      tags: "awaitingMove",
      entry: "findFirstLeader",
      initial: "openingLead",
      states: {
        openingLead: {
          description: "The lowest club that anyone holds must be led.",
          on: {
            PLAY: [
              mustHoldCard,
              { guard: "isNotLowestClub", meta: { refusal: "openingLead" } },
              { target: "followOpeningLead", actions: "playCard" },
            ],
          },
        },
        followOpeningLead: {
          description: "Follow suit, with no penalty card. The winner takes the remainder.",
          on: {
            PLAY: [
              mustHoldCard,
              mustFollowSuit,
              { guard: "isPenaltyOnFirstTrick", meta: { refusal: "firstTrick" } },
              {
                guard: "completesTrick",
                target: "#trick.trickTaken",
                actions: ["playCard", "takeTrick", "takeRemainder"],
              },
              { actions: "playCard", description: "next player" },
            ],
          },
        },
      },
    },

    trickTaken: {
      description: "Rule 3: the highest card of the suit led has won, and leads next.",
      tags: "pause",
      on: {
        CONTINUE: [{ guard: "areAllCardsPlayed", target: "#scoreHand" }, { target: "laterTrick" }],
      },
    },

    laterTrick: {
      description: "Rules 3–4: every trick after the first.",
      tags: "awaitingMove",
      initial: "lead",
      states: {
        lead: {
          description: "Rule 4: lead no penalty card until one has been played.",
          on: {
            PLAY: [
              mustHoldCard,
              { guard: "leadsPenaltyTooSoon", meta: { refusal: "penaltyLead" } },
              { target: "follow", actions: "playCard" },
            ],
          },
        },
        follow: {
          description: "Rule 3: follow suit if able.",
          on: {
            PLAY: [
              mustHoldCard,
              mustFollowSuit,
              {
                guard: "completesTrick",
                target: "#trick.trickTaken",
                actions: ["playCard", "takeTrick"],
              },
              { actions: "playCard", description: "next player" },
            ],
          },
        },
      },
      on: {
        FINISH_HAND: [
          { guard: "areAllPointsTaken", target: "playOut" },
          { meta: { refusal: "pointsLeft" } },
        ],
      },
    },

    playOut: {
      description: "No card left can change the score: play them all, for the record.",
      always: [
        { guard: "areAllCardsPlayed", target: "#scoreHand" },
        {
          guard: "completesTrick",
          actions: ["playFirstLegalCard", "takeTrick"],
          description: "take it",
        },
        { actions: "playFirstLegalCard", description: "play a card" },
      ],
    },
  },
});
