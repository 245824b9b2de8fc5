/**
 * The policy sees a choice as two 32-bit words of small traits, one for the situation and one for
 * the card. Each table below gives the traits' widths in bits. "Out" cards are those not yet played
 * and not in the hand.
 */
const SITUATION_WIDTHS = {
  /** How many seats play later in the trick. In a pass, the direction. */
  later: 2,
  /** The points in the trick. In a pass, the length of the shorter of clubs and diamonds. */
  pot: 2,
  /** What is known of the queen of spades. */
  queen: 3,
  /** Who could still shoot the moon, and how near they are. */
  moon: 3,
  /** Whether a rival who could shoot is winning the trick, is yet to play, or is beaten. */
  rival: 2,
  stage: 3,
  /** Spades held below the queen. */
  guards: 3,
  /** Whether a spade above the queen is held. */
  highSpade: 1,
  /** Suits with a card low enough to give up the lead. */
  exits: 2,
  /** Tricks that would be lost in playing each suit from the top. */
  losers: 3,
  heartsLeft: 2,
  broken: 1,
  /** Whether the jack of diamonds is held, out or in the trick, when it counts. */
  jack: 2,
  seats: 2,
};

const CARD_WIDTHS = {
  /** Plain, hearts, or a suit whose prize (the queen, or the jack when it counts) is at stake. */
  suit: 2,
  length: 3,
  out: 3,
  /** Out cards below the lowest one held, and below the second lowest. */
  lowGap: 2,
  secondGap: 2,
  /** Cards held above every out card, and above all but one. */
  tops: 2,
  seconds: 2,
  /** Later seats known to be void in the suit. */
  voids: 2,
  // The traits above describe the card's suit, and those below the card itself.
  /** Whether it is its suit's prize, or above the prize. */
  role: 2,
  /** Loses, is the highest that loses, is the lowest that wins, or wins. In a pass, its suit. */
  wins: 2,
  outBelow: 3,
  outAbove: 3,
  heldBelow: 2,
  heldAbove: 2,
};

export type Trait = keyof typeof SITUATION_WIDTHS | keyof typeof CARD_WIDTHS;

function shiftsOf<Name extends string>(widths: Record<Name, number>): Record<Name, number> {
  let used = 0;
  const shifts = Object.entries<number>(widths).map(([name, bits]) => [
    name,
    (used += bits) - bits,
  ]);
  return Object.fromEntries(shifts) as Record<Name, number>;
}

/** Where each trait starts in its word. */
export const SITUATION = shiftsOf(SITUATION_WIDTHS);
export const CARD = shiftsOf(CARD_WIDTHS);

function maskOf(traits: readonly Trait[], widths: Record<string, number>): number {
  const shifts = shiftsOf(widths);
  return traits
    .filter((trait) => trait in widths)
    .reduce((mask, trait) => mask | (((1 << widths[trait]!) - 1) << shifts[trait]!), 0);
}

export const situationMask = (traits: readonly Trait[]): number => maskOf(traits, SITUATION_WIDTHS);
export const cardMask = (traits: readonly Trait[]): number => maskOf(traits, CARD_WIDTHS);
