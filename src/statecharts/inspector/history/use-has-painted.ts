import { useEffect, useState } from "react";

/** False until a frame has been drawn for this `key`, so that the chart can come before slower things. */
export function useHasPainted(key?: unknown): boolean {
  const [painted, setPainted] = useState<{ key: unknown }>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const frame = requestAnimationFrame(() => (timer = setTimeout(() => setPainted({ key }))));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [key]);
  return painted !== undefined && painted.key === key;
}
