import { heartsSetup } from "./setup.ts";

const mustHoldCard = { guard: "isNotInHand", meta: { refusal: "notInHand" } } as const;
const mustFollowSuit = {
  guard: "failsToFollowSuit",
  meta: { refusal: "followSuit", references: ["Rule 3a"] },
} as const;

export const trick = heartsSetup.createStateConfig({
  id: "trick",
  description: "Play the hand, a trick at a time.",
  initial: "firstTrick",
  on: { PASS: { meta: { refusal: "noPass" } } },
  states: {
    firstTrick: {
      description: "The first trick has rules of its own.",
      tags: "awaitingMove",
      entry: "findFirstLeader",
      initial: "openingLead",
      states: {
        openingLead: {
          description: "Lead the lowest club that anyone holds.",
          on: {
            PLAY: [
              mustHoldCard,
              {
                guard: "isNotLowestClub",
                meta: { refusal: "openingLead", references: ["Rule 2a"] },
              },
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
              {
                guard: "isPenaltyOnFirstTrick",
                meta: { refusal: "firstTrick", references: ["Rule 2b"] },
              },
              {
                guard: "completesTrick",
                target: "#trick.trickTaken",
                actions: ["playCard", "takeTrick", "takeRemainder"],
                meta: { references: ["Rule 2c"] },
              },
              { actions: "playCard", description: "next player" },
            ],
          },
        },
      },
    },

    trickTaken: {
      description: "The highest card of the suit led has won, and leads next.",
      tags: "pause",
      on: {
        CONTINUE: [
          { guard: "areAllCardsPlayed", target: "#scoreHand" },
          { target: "laterTrick", meta: { references: ["Rule 3c"] } },
        ],
      },
    },

    laterTrick: {
      description: "Every trick after the first.",
      tags: "awaitingMove",
      initial: "lead",
      states: {
        lead: {
          description: "Lead a card. It may be a penalty card only once one has been played.",
          on: {
            PLAY: [
              mustHoldCard,
              {
                guard: "leadsPenaltyTooSoon",
                meta: { refusal: "penaltyLead", references: ["Rule 4"] },
              },
              { target: "follow", actions: "playCard" },
            ],
            TAKE_REST: [
              { guard: "mustWinTheRest", target: "#trick.playOut" },
              { meta: { refusal: "mayLoseTrick" } },
            ],
          },
        },
        follow: {
          description: "Follow suit if able.",
          on: {
            PLAY: [
              mustHoldCard,
              mustFollowSuit,
              {
                guard: "completesTrick",
                target: "#trick.trickTaken",
                actions: ["playCard", "takeTrick"],
                meta: { references: ["Rule 3b"] },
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
      description: "No choice of card can change the score: play them all, for the record.",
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
