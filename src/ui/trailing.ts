import { type ReactNode, useDeferredValue } from "react";
import type { Seat } from "../../machines/match/game.ts";

/**
 * Follows a value a render late, so that a move shows sooner than the aids that come of it.
 * Give the seat whose view it comes from, or null if it is the same for everyone: what one seat
 * saw is never kept for another viewer.
 */
export function useTrailing<Value>(value: Value, seat: Seat | null): Value {
  const trailing = useDeferredValue(value);
  const owner = useDeferredValue(seat);
  return owner === null || owner === seat ? trailing : value;
}

interface TrailingProps {
  readonly seat: Seat | null;
  readonly children: ReactNode;
}

export const Trailing = ({ seat, children }: TrailingProps): ReactNode =>
  useTrailing(children, seat);
