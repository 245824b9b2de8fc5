import { cardNamed, type CardName, STANDARD_PACK } from "../../../machines/cards/card.ts";
import type { HeartsRules } from "../../../machines/hearts/rules/options.ts";
import { pointsOf } from "../../../machines/hearts/rules/score.ts";
import type { HeartsView } from "../../../machines/hearts/view.ts";
import type { BotCheck } from "../bot-check.ts";

const isPenalty = (card: CardName): boolean => pointsOf(cardNamed(card)) > 0;

const isLeading = ({ phase, trick }: HeartsView): boolean =>
  phase === "playing" && trick.cards.length === 0;

const isVoid = ({ trick: { cards }, hand }: HeartsView): boolean =>
  cards.length > 0 && hand.every((card) => card[1] !== cards[0]![1]);

export const botChecks: readonly BotCheck<HeartsView, HeartsRules>[] = [
  { name: "The first card of a pass", is: ({ phase }) => phase === "passing" },
  {
    name: "The third card of a pass, with two gone from the hand",
    is: ({ phase, passed }) => phase === "passing" && passed.length === 2,
  },
  { name: "The forced opening lead", is: (view) => isLeading(view) && view.tricks.length === 0 },
  { name: "A hand with no pass", rules: { passing: ["hold"] }, is: () => true },
  {
    name: "Void on the first trick, with penalty cards barred",
    is: (view) => view.tricks.length === 0 && isVoid(view) && view.hand.some(isPenalty),
  },
  {
    name: "Nothing but hearts on the first trick",
    rules: { passing: ["hold"] },
    pack: STANDARD_PACK,
    is: ({ hand }) => hand.every(isPenalty),
  },
  {
    name: "Leading while hearts and the queen are barred",
    is: (view, legal) =>
      isLeading(view) && view.tricks.length > 0 && legal.length < view.hand.length,
  },
  {
    name: "Leading unbroken hearts, with nothing else left",
    steer: (_view, legal) => {
      const harmless = legal.filter((card) => !isPenalty(card as CardName));
      return harmless.length > 0 ? harmless : legal;
    },
    is: (view) => isLeading(view) && !view.broken && view.hand.every(isPenalty),
  },
  {
    name: "Following suit, with other suits on both sides of it",
    is: ({ trick, tricks, hand }, legal) =>
      tricks.length > 0 &&
      trick.cards.length > 0 &&
      !legal.includes(hand[0]!) &&
      !legal.includes(hand.at(-1)!),
  },
  { name: "Void in the suit led", is: (view) => view.tricks.length > 0 && isVoid(view) },
  { name: "The last card", is: ({ hand }) => hand.length === 1 },
  { name: "Three seats, and seventeen cards", seats: 3, is: ({ hand }) => hand.length === 17 },
  {
    name: "Five seats, and the two of clubs in the remainder",
    seats: 5,
    is: (view, legal) => isLeading(view) && view.tricks.length === 0 && legal[0] !== "2C",
  },
  { name: "Six seats, having seen the remainder", seats: 6, is: ({ remainder }) => !!remainder },
  {
    name: "House rules, and a total below zero",
    rules: { moon: "add", queenLeadsFreely: true, queenBreaksHearts: false, jackOfDiamonds: true },
    is: ({ totals }) => totals.some((total) => total < 0),
  },
];
