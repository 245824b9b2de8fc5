import { type CardName, cardNamed, nameOf, STANDARD_PACK } from "../../../machines/cards/card.ts";
import { showCard, showCards } from "../../../machines/cards/notation.ts";
import { randomFrom, shuffled } from "../../../machines/cards/random.ts";
import { handToPlay, type HeartsContext } from "../../../machines/hearts/context.ts";
import { describeWin } from "../../../machines/hearts/narration.ts";
import { namesIn } from "../../../machines/hearts/rules/card-set.ts";
import { pointsIn, pointsOf } from "../../../machines/hearts/rules/score.ts";
import type { GameSnapshot, Move } from "../../../machines/match/game.ts";
import { cardsNamed, does, endsDeal, type GameHints, SEED } from "../../scenarios/game-guide.ts";
import type { Hop } from "../../statecharts/paths/guide.ts";

type Snapshot = GameSnapshot<HeartsContext>;

const SHUFFLED = shuffled(STANDARD_PACK, randomFrom(SEED));

/** Seat 0 holds every club, and so takes every trick. */
const ALL_THE_CLUBS = cardsNamed(`
  2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC
  2H 3H 4H 5H 6H 2D 3D 4D 5D 6D 2S 3S 4S
  7H 8H 9H TH JH 7D 8D 9D TD 5S 6S 7S 8S
  QH KH AH QS JD QD KD AD 9S TS JS KS AS`);

/** For five. Seat 4 holds only hearts, and the remainder is the two of clubs and the queen. */
const QUEEN_IN_REMAINDER = cardsNamed(`
  3C 4C 5C 6C 2D 3D 4D 2S 3S 4S
  7C 8C 9C 5D 6D 7D 5S 6S 7S QH
  TC JC QC 8D 9D AD 8S 9S TS KH
  KC AC TD JD QD KD JS KS AS AH
  2H 3H 4H 5H 6H 7H 8H 9H TH JH
  2C QS`);

const shedPoints = (legal: readonly Move[]): Move | undefined =>
  legal.find((card) => pointsOf(cardNamed(card as CardName)) > 0);

const asPayloads = (cards: readonly (CardName | undefined)[]): object[] =>
  [...new Set(cards)].filter(Boolean).map((card) => ({ card }));

const notHeld = (hand: readonly CardName[]): CardName | undefined =>
  STANDARD_PACK.map(nameOf).find((card) => !hand.includes(card));

/** A card not yet chosen, one that is, and one of somebody else's. */
function cardsToPass({ context }: Snapshot): object[] {
  const hand = namesIn(handToPlay(context));
  const chosen = context.chosen.map(nameOf);
  return asPayloads([hand.find((card) => !chosen.includes(card)), chosen[0], notHeld(hand)]);
}

/** The lowest card of each suit, the queen of spades, and one of somebody else's. */
function cardsToPlay({ context }: Snapshot): object[] {
  const hand = namesIn(handToPlay(context));
  const lowest = hand.filter((card, index) => card[1] !== hand[index - 1]?.[1]);
  return asPayloads([...lowest, hand.find((card) => card === "QS"), notHeld(hand)]);
}

function tell(hop: Hop<Snapshot>): string | undefined {
  const { before, event, after } = hop;
  const { players, trick, tricks, chosen } = before.context;
  switch (event.type) {
    case "CHOOSE":
      return `${does(hop, "choose")} ${showCard(event.card)}`;
    case "UNCHOOSE":
      return `${does(hop, "put")} ${showCard(event.card)} back`;
    case "CONFIRM":
      return `${does(hop, "pass")} ${showCards(chosen.map(nameOf)) || "nothing"}`;
    case "PASS":
      return `${does(hop, "pass")} ${showCard(event.card)}`;
    case "PLAY": {
      const play = `${does(hop, trick.cards.length > 0 ? "play" : "lead")} ${showCard(event.card)}`;
      const taken = after.context.tricks[tricks.length];
      return taken ? `${play}. ${describeWin(taken, players)}` : play;
    }
    case "CONTINUE":
      return "The trick is cleared away";
    case "FINISH_HAND":
      return `${does(hop, "end")} the hand early`;
    default:
      return undefined;
  }
}

export const hints: GameHints<HeartsContext> = {
  payloads: {
    CHOOSE: cardsToPass,
    UNCHOOSE: cardsToPass,
    PASS: cardsToPass,
    PLAY: cardsToPlay,
  },
  detail: ({ context }) => context.chosen.length,
  plans: [
    { title: "A hand for four, with every step of the pass", packs: [SHUFFLED, SHUFFLED] },
    {
      title: "One player shoots the moon in a hand with no pass",
      rules: { passing: ["hold"], moon: "add", target: 26 },
      packs: [ALL_THE_CLUBS],
      move: shedPoints,
    },
    {
      title: "Five play, with the queen in the remainder",
      seats: 5,
      rules: { passing: ["hold"], target: 1 },
      packs: [QUEEN_IN_REMAINDER],
    },
  ],
  situations: {
    "a penalty card forced on the first trick": ({ after: { context } }) =>
      context.tricks.length === 1 && context.points.some((points) => points > 0),
    "points in the remainder": endsDeal(({ remainder }) => pointsIn(remainder) > 0),
    "a shared win": endsDeal(({ winners }) => winners.length > 1),
    "a hand played to its last card": ({ event, after }) =>
      event.type === "CONTINUE" && after.hasTag("dealOver"),
  },
  tell,
};
