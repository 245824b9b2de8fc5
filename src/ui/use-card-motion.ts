import { type RefObject, useLayoutEffect, useRef } from "react";
import { isStill } from "./settings.ts";

const FLIGHT: KeyframeAnimationOptions = {
  duration: 340,
  easing: "cubic-bezier(0.2, 0.8, 0.2, 1)",
  fill: "backwards",
};
const DEAL_GAP_MS = 14;

function fly(card: HTMLElement, from: DOMRect, to: DOMRect, zoom: number, delay: number): void {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (Math.abs(x) + Math.abs(y) < 2) return;
  const scale = Math.min(from.height / to.height, 1.4);
  const transform = [`translate(${x / zoom}px, ${y / zoom}px) scale(${scale})`, "none"];
  const timing = { ...FLIGHT, delay };
  card.animate({ transform }, timing);
  // A card that changes rows passes over the rest. As a separate animation, this lets the
  // browser run the transform off the main thread.
  if (Math.abs(y) > to.height / 2) card.animate({ zIndex: [9, 9] }, timing);
}

/**
 * Whenever `scene` or `order` changes, moves each card with a `motionId` from where it was
 * to where it is. Each such card needs a parent that has its size and place.
 * Places are forgotten when `viewer` changes, so that nobody sees where in another's hand a card lay.
 */
export function useCardMotion<Root extends HTMLElement>(
  scene: unknown,
  viewer: unknown,
  order?: unknown,
): RefObject<Root | null> {
  const root = useRef<Root>(null);
  const last = useRef({
    viewer,
    width: 0,
    places: new Map<string, DOMRect>(),
    ids: new Set<string>(),
  });

  useLayoutEffect(() => {
    if (isStill()) return;
    const table = root.current!;
    const cards = [...table.querySelectorAll<HTMLElement>("[data-motion]")];
    const before = last.current;
    const width = table.clientWidth;
    // Beside the inspector on a phone, the board is shrunk.
    const zoom = table.currentCSSZoom ?? 1;
    const canFollow = viewer === before.viewer && width === before.width;
    // A card's holder stays put while the card flies, and measuring all first costs one layout.
    const boxes = cards.map((card) => card.parentElement!.getBoundingClientRect());
    const flights = cards.map(({ dataset: { motion, from } }) => {
      const place = before.places.get(motion!);
      if (canFollow && place) return { start: place, isNew: false };
      const anchor = before.ids.has(`${motion} ${from}`)
        ? null
        : table.querySelector(`[data-anchor="${from}"]`);
      return { start: anchor?.getBoundingClientRect(), isNew: true };
    });
    let dealt = 0;
    flights.forEach(({ start, isNew }, index) => {
      if (start) fly(cards[index]!, start, boxes[index]!, zoom, isNew ? dealt++ * DEAL_GAP_MS : 0);
    });
    last.current = {
      viewer,
      width,
      places: new Map(cards.map((card, index) => [card.dataset.motion!, boxes[index]!])),
      ids: new Set(cards.map(({ dataset }) => `${dataset.motion} ${dataset.from}`)),
    };
  }, [scene, viewer, order]);

  return root;
}
