import type { Decision } from "../../review/decisions.ts";

/**
 * A place in a review: a seat's first decision in a deal at or after a move. It lives in the
 * address, so that Back and a reload return to it.
 */
export type DecisionAddress = Pick<Decision, "deal" | "seat" | "move">;

export const addressOf = (id: string, { deal, seat, move }: DecisionAddress): string[] =>
  ["review", id, deal, seat, move].map(String);

/** Null, for the summary, unless the route names a finished deal and a seat. */
export function bookmarkIn(
  route: readonly string[],
  deals: number,
  seats: number,
): DecisionAddress | null {
  const [deal = 0, seat = 0, move = 1] = route.slice(2).map((part) => Math.floor(Number(part)));
  return deal >= 1 && deal <= deals && seat >= 0 && seat < seats ? { deal, seat, move } : null;
}

/** For each game begun by "Play on from here" since the page was loaded, the address to go back to. */
export const playedOnFrom = new Map<string, string>();
