import { createContext, use, useEffect, useEffectEvent } from "react";
import type { LoadElk } from "../charts/drawing.ts";
import { isTyping } from "./controls/is-typing.ts";

/** What the page around the inspector provides and prefers. */
export interface Surroundings {
  readonly loadElk: LoadElk;
  /** Whether motion is unwanted. */
  readonly isStill: () => boolean;
  /** Where the inspector's keys are heard: the window, or only the element that holds it. */
  readonly keyboard: EventTarget;
  /** Whether charts use descriptions in place of code names, until the reader chooses. */
  readonly prefersPlainWords: boolean;
}

export const SurroundingsContext = createContext<Surroundings | null>(null);

export const useSurroundings = (): Surroundings => use(SurroundingsContext)!;

/** Shortcuts, by `KeyboardEvent.key`. A key that something else has acted on is left alone. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const { keyboard } = useSurroundings();
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (isPlain && !event.defaultPrevented && !isTyping(event)) actions[event.key]?.();
  });
  useEffect(() => {
    const listener = (event: Event): void => onKeyDown(event as KeyboardEvent);
    keyboard.addEventListener("keydown", listener);
    return () => keyboard.removeEventListener("keydown", listener);
  }, [keyboard]);
}
