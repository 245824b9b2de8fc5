export const MAX_SEATINGS = 20_000;

/** For each seat, the index of the bot in it. */
export type Seating = readonly number[];

interface Field {
  readonly bots: readonly { readonly copies: number }[];
  readonly seats: number;
}

/**
 * Every distinct way to share the seats as evenly as possible among the entries: with too many,
 * each sits out equally often, and with too few, each doubles up equally often.
 * It stops once past `MAX_SEATINGS`.
 */
export function seatingsOf({ bots, seats }: Field): Seating[] {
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
