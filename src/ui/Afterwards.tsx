import { type ReactNode, useDeferredValue } from "react";

interface AfterwardsProps {
  /** Set this when what is on show must go, as a hand's secrets must under the cover. */
  readonly atOnce?: boolean;
  readonly children: ReactNode;
}

/** Brings its children up to date just after the rest of the screen, so that a move shows sooner. */
export function Afterwards({ atOnce, children }: AfterwardsProps): ReactNode {
  const trailing = useDeferredValue(children);
  return atOnce ? children : trailing;
}
