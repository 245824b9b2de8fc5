import { cardNamed, isCardName, nameOf } from "../cards/card.ts";
import { optionsProblem, totalsOf } from "../match/match.ts";
import {
  cardsLeftToPass,
  handToPlay,
  type HeartsContext,
  type HeartsEvent,
  positionOf,
  takerOf,
} from "./context.ts";
import { holds, JACK_OF_DIAMONDS } from "./rules/card-set.ts";
import { handSize } from "./rules/deal.ts";
import { rulesSchema, SEATS } from "./rules/options.ts";
import {
  followsSuit,
  obeysFirstTrick,
  obeysOpeningLead,
  obeysPenaltyLead,
  type PlayCheck,
} from "./rules/play.ts";
import { ALL_POINTS, endsMatch, moonShooter, NOBODY } from "./rules/score.ts";

interface Args {
  context: HeartsContext;
  event: HeartsEvent;
}

type ContextArgs = Pick<Args, "context">;

export const areOptionsValid = ({ event }: Args): boolean =>
  event.type === "BEGIN" && !optionsProblem({ seats: SEATS, rulesSchema }, event);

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

const breaks = (obeysRule: PlayCheck, { context, event }: Args): boolean =>
  "card" in event && !obeysRule(handToPlay(context), cardNamed(event.card), positionOf(context));

export const isNotLowestClub = (args: Args): boolean => breaks(obeysOpeningLead, args);

export const failsToFollowSuit = (args: Args): boolean => breaks(followsSuit, args);

export const isPenaltyOnFirstTrick = (args: Args): boolean => breaks(obeysFirstTrick, args);

export const leadsPenaltyTooSoon = (args: Args): boolean => breaks(obeysPenaltyLead, args);

export const completesTrick = ({ context }: ContextArgs): boolean =>
  context.trick.cards.length === context.players.length - 1;

export const areAllCardsPlayed = ({ context }: ContextArgs): boolean =>
  context.tricks.length === handSize(context.players.length);

/** Counts only what everyone saw taken, so the answer says nothing of the remainder. */
export const areAllPointsTaken = ({ context }: ContextArgs): boolean =>
  context.points.reduce((sum, points) => sum + points, 0) === ALL_POINTS &&
  (!context.rules.jackOfDiamonds || takerOf(context, nameOf(JACK_OF_DIAMONDS)) !== undefined);

export const isMoonShot = ({ context }: ContextArgs): boolean =>
  moonShooter(context.points) !== NOBODY;

export const isTargetReached = ({ context }: ContextArgs): boolean =>
  endsMatch(totalsOf(context), context.rules);
