/**
 * What is learned is looked up by two 32-bit words of small traits, one for a situation and one for
 * an item in it. Each table below gives the traits' widths in bits. "Out" cards are those not yet
 * played and not in the hand.
 */
const TRICK_WIDTHS = {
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
};

const CHOICE_WIDTHS = {
  ...TRICK_WIDTHS,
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

const SUIT_WIDTHS = {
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
};

const CARD_WIDTHS = {
  ...SUIT_WIDTHS,
  /** Later seats known to be void in the suit. */
  voids: 2,
  /** Whether it is its suit's prize, or above the prize. */
  role: 2,
  /** Loses, is the highest that loses, is the lowest that wins, or wins. In a pass, its suit. */
  wins: 2,
  outBelow: 3,
  outAbove: 3,
  heldBelow: 2,
  heldAbove: 2,
};

/** Something that another seat was seen to do, and the card that it did it with. */
const DEED_WIDTHS = {
  ...TRICK_WIDTHS,
  /** An index into `ACTS`. */
  act: 3,
  /** The card's `suit` and `role`. */
  kind: 2,
  role: 2,
  /** The cards of its suit that had yet to be played. */
  liveBelow: 3,
  liveAbove: 3,
  /** Whether the prize of the suit led would have lost the trick. */
  covered: 1,
  seats: 2,
};

/** The cards of one suit that the seat may have held at the time. */
const HOLDING_WIDTHS = {
  ...SUIT_WIDTHS,
  clubs: 1,
  /** A bit for holding the suit's prize, and one for holding a card above it. */
  prize: 2,
  /** Out cards above the highest one held. */
  highGap: 3,
  /** These are relative to the deed's card. */
  heldBelow: 2,
  heldAbove: 2,
  /** The next card held: none, its equal, one that would win or lose as it did, or one that would not. */
  nextDown: 2,
  nextUp: 2,
};

type Widths<Name extends string> = Readonly<Record<Name, number>>;

/** The traits in a situation's word and in an item's. */
export type TraitWidths<Situation extends string, Item extends string> = readonly [
  Widths<Situation>,
  Widths<Item>,
];

export const CHOOSING = [CHOICE_WIDTHS, CARD_WIDTHS] as const;
export const READING = [DEED_WIDTHS, HOLDING_WIDTHS] as const;

function shiftsOf<Name extends string>(widths: Widths<Name>): Widths<Name> {
  let used = 0;
  const shifts = Object.entries<number>(widths).map(([name, bits]) => [
    name,
    (used += bits) - bits,
  ]);
  return Object.fromEntries(shifts) as Widths<Name>;
}

/** Where each trait starts in its word. */
export const CHOICE = shiftsOf(CHOICE_WIDTHS);
export const CARD = shiftsOf(CARD_WIDTHS);
export const DEED = shiftsOf(DEED_WIDTHS);
export const HOLDING = shiftsOf(HOLDING_WIDTHS);

/** The bits of a word that hold any of these traits. */
export function maskOf(traits: readonly string[], widths: Widths<string>): number {
  const shifts = shiftsOf(widths);
  return traits
    .filter((trait) => trait in widths)
    .reduce((mask, trait) => mask | (((1 << widths[trait]!) - 1) << shifts[trait]!), 0);
}
