import { cardNamed, isCardName, nameOf } from "../cards/card.ts";
import { totalsOf } from "../match/match.ts";
import { cardsLeftToPass, handToPlay, type HeartsContext, positionOf, takerOf } from "./context.ts";
import type { HeartsEvent } from "./events.ts";
import { outstandingCards } from "./outstanding.ts";
import { holds, JACK_OF_DIAMONDS } from "./rules/card-set.ts";
import { handSize } from "./rules/deal.ts";
import {
  followSuit,
  noPenaltyLeadUntilBroken,
  noPenaltyOnFirstTrick,
  openWithLowestClub,
  type PlayRule,
  winsEveryTrick,
} from "./rules/play.ts";
import { ALL_POINTS, endsMatch, moonShooter, NOBODY } from "./rules/score.ts";

interface Args {
  context: HeartsContext;
  event: HeartsEvent;
}

type ContextArgs = Pick<Args, "context">;

export const isNotInHand = ({ context, event }: Args): boolean =>
  !("card" in event && isCardName(event.card) && holds(handToPlay(context), cardNamed(event.card)));

export const isHoldHand = ({ context }: ContextArgs): boolean => context.direction === "hold";

export const isChosen = ({ context, event }: Args): boolean =>
  "card" in event && context.chosen.includes(cardNamed(event.card));

export const isNothingChosen = ({ context }: ContextArgs): boolean => context.chosen.length === 0;

export const areEnoughChosen = ({ context }: ContextArgs): boolean =>
  context.chosen.length === cardsLeftToPass(context);

export const completesPass = ({ context }: ContextArgs): boolean => cardsLeftToPass(context) === 1;

export const hasEveryonePassed = ({ context }: ContextArgs): boolean =>
  context.turn === context.players.length - 1;

const breaks = (rule: PlayRule, { context, event }: Args): boolean =>
  "card" in event && !holds(rule(handToPlay(context), positionOf(context)), cardNamed(event.card));

export const isNotLowestClub = (args: Args): boolean => breaks(openWithLowestClub, args);

export const failsToFollowSuit = (args: Args): boolean => breaks(followSuit, args);

export const isPenaltyOnFirstTrick = (args: Args): boolean => breaks(noPenaltyOnFirstTrick, args);

export const leadsPenaltyTooSoon = (args: Args): boolean => breaks(noPenaltyLeadUntilBroken, args);

export const completesTrick = ({ context }: ContextArgs): boolean =>
  context.trick.cards.length === context.players.length - 1;

export const areAllCardsPlayed = ({ context }: ContextArgs): boolean =>
  context.tricks.length === handSize(context.players.length);

/** Counts only what everyone saw taken, so the answer says nothing of the remainder. */
export const areAllPointsTaken = ({ context }: ContextArgs): boolean =>
  context.points.reduce((sum, points) => sum + points, 0) === ALL_POINTS &&
  (!context.rules.jackOfDiamonds || takerOf(context, nameOf(JACK_OF_DIAMONDS)) !== undefined);

/** Looks at no card that the leader has not seen, so the answer tells them nothing new. */
export const mustWinTheRest = ({ context }: ContextArgs): boolean =>
  winsEveryTrick(handToPlay(context), outstandingCards(context));

export const isMoonShot = ({ context }: ContextArgs): boolean =>
  moonShooter(context.points) !== NOBODY;

export const isTargetReached = ({ context }: ContextArgs): boolean =>
  endsMatch(totalsOf(context), context.rules);
