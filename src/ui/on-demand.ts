import { type ComponentType, createElement, type ReactNode, useEffect, useState } from "react";

interface OnDemand<Props> {
  (props: Props): ReactNode;
  /** Fetches the code ahead of need. */
  preload(): void;
}

/**
 * A component whose code loads when it is first drawn. React's `lazy` would do, but that
 * it holds a fallback on screen for 300 ms however soon the code arrives.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): OnDemand<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetchCode = async (): Promise<void> => {
    loaded = (await load()).default;
  };

  function Loader(props: Props): ReactNode {
    const [loading, setLoading] = useState<Error | "loaded" | null>(loaded ? "loaded" : null);
    useEffect(() => {
      if (!loading) fetchCode().then(() => setLoading("loaded"), setLoading);
    }, [loading]);
    if (loading instanceof Error) throw loading;
    return loading && createElement(loaded!, props);
  }

  // A failure is reported when the component is drawn.
  return Object.assign(Loader, { preload: () => void fetchCode().catch(() => {}) });
}
