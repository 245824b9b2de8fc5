import { range } from "d3-array";

export const MAX_SEATINGS = 20_000;

/** For each seat, the index of the bot in it. */
export type Seating = readonly number[];

interface Entries {
  readonly bots: readonly { readonly copies: number; readonly isField?: boolean | undefined }[];
  readonly seats: number;
}

/**
 * Every distinct way to share the seats as evenly as possible among the entries: with too many,
 * each sits out equally often, and with too few, each doubles up equally often.
 * It stops once past `MAX_SEATINGS`.
 */
function evenSeatings({ bots, seats }: Entries): Seating[] {
  const share = seats / bots.reduce((entries, { copies }) => entries + copies, 0);
  const seatings: Seating[] = [];

  function extend(seating: Seating): void {
    if (seatings.length > MAX_SEATINGS) return;
    const held = (bot: number): number => seating.filter((seated) => seated === bot).length;
    if (seating.length < seats) {
      for (const [bot, { copies }] of bots.entries()) {
        if (held(bot) < copies * Math.ceil(share)) extend([...seating, bot]);
      }
    } else if (bots.every(({ copies }, bot) => held(bot) >= copies * Math.floor(share))) {
      seatings.push(seating);
    }
  }

  extend([]);
  return seatings;
}

/** In a gauntlet each candidate takes each seat in turn, and the field shares the others. */
export function seatingsOf({ bots, seats }: Entries): Seating[] {
  const candidates = bots.findIndex(({ isField }) => isField);
  if (candidates < 0) return evenSeatings({ bots, seats });
  const fields = evenSeatings({ bots: bots.slice(candidates), seats: seats - 1 });
  return range(candidates).flatMap((candidate) =>
    range(seats).flatMap((seat) =>
      fields.map((field) => field.map((bot) => candidates + bot).toSpliced(seat, 0, candidate)),
    ),
  );
}

/** One of the games that a set's cards are played in. */
export interface Leg {
  readonly seating: Seating;
  /** Which of a playtest's variants gives the rules; 0 in a tournament. */
  readonly variant: number;
  /** Legs that differ only in the rules or the candidate share this, and so their bots' generators. */
  readonly luck: number;
}

export function legsOf(
  plan: Entries & { readonly variants?: readonly object[] | undefined },
): Leg[] {
  const seatings = seatingsOf(plan);
  const eachCandidate =
    seatings.length /
    Math.max(
      1,
      plan.bots.findIndex(({ isField }) => isField),
    );
  return range(plan.variants?.length ?? 1).flatMap((variant) =>
    seatings.map((seating, index) => ({ seating, variant, luck: index % eachCandidate })),
  );
}
