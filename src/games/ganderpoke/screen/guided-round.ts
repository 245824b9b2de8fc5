import type { GuidedRound } from "../../../../machines/guide/lessons.ts";

export const round: GuidedRound = {
  players: ["Gosling", "Greylag"],
  rules: { rounds: 1 },
  deal: {
    square: `JS QH QS 5C 5H
             6D 7D 8C TC JC
             AH JH 6C 8D 9S
             6S 7S 8H TH JD
             KD KH TS KS QC`,
    hands: ["9H 9D AC AD KC QD 5S 7H", "9C JK AS TD 8S 7C 6H 5D"],
    moves: "",
  },
  lessons: [
    {
      title: "The idea",
      text: "You play Gosling. You and Greylag build up the value of the square together, and then the better hand wins it.",
    },
    {
      title: "Take",
      text: "A turn begins by taking a card from the square. Take the face-down card in the middle.",
      play: "c3",
    },
    {
      title: "Lay",
      text: "The 6♣ is yours now. Fill the gap from your hand: lay the 9♥ and end your turn.",
      play: "9H",
    },
    {
      title: "Build a line",
      text: "Every row and column scores as a poker hand. Greylag makes a pair of nines, worth 1. Take d3 and lay your 9♦ beside them.",
      watch: "b3 9C",
      play: "d3 9D",
    },
    {
      title: "High and low",
      text: "The triplet is worth 3. At the end, whoever holds the highest five cards (▲) scores the square twice, and the lowest five (▼) once.",
    },
    {
      title: "Take the Joker",
      text: "Greylag lays the Joker. Anyone may take it, and the card that replaces it lies face down. Take it and lay your Q♦.",
      watch: "a1 JK",
      play: "a1 QD",
    },
    {
      title: "Spend the Joker",
      text: "Its holder may swap it for any face-up card. Take Greylag’s A♠, which gives you three aces, and leave the Joker.",
      watch: "e5 AS",
      play: "e5 JK",
    },
    {
      title: "Never keep it",
      text: "Whoever holds the Joker when a round ends scores nothing, and in the last round loses the match. In the square it is wild.",
    },
    {
      title: "Near the end",
      text: "We skip ahead. Two cards are left face down. Take e3 and lay it straight back: a fourth nine makes that row worth 8.",
      watch: `a1 QD b1 QH c1 QS d1 5C e1 5H a2 6D b2 7D c2 8C d2 TC e2 JC
              a4 6S b4 7S c4 8H d4 TH e4 JD a5 KD b5 KH c5 TS d5 KS`,
      play: "e3 9S",
    },
    {
      title: "The showdown",
      text: "The round ends when every card is face up. The ten lines are added up, and this square is worth 28.",
      watch: "a3 AH",
    },
    {
      title: "Who wins it",
      text: "Look at the hands. Your three aces are the higher high, for 2 × 28. Greylag’s 10-8-7-6-5 is the lower low, and scores 28.",
    },
    {
      title: "That is the game",
      text: "A match is three rounds like this one. At the table, the light bulb gives a hint whenever you want one.",
    },
  ],
};
