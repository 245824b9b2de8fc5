import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { Button } from "../ui/Button.tsx";
import { isStill } from "../ui/settings.ts";

interface ViewportProps {
  readonly width: number;
  readonly height: number;
  /** A selector for what to keep in sight, or null to leave the view where it is put. */
  readonly follow: string | null;
  readonly children: (scale: number) => ReactNode;
}

/** A diagram opens as wide as its pane, but never too small to read. */
const SCALE = { least: 0.1, legible: 0.9, roomy: 1.05, most: 2.5, notch: 1.2 };
const DRAG_PIXELS = 5;
const FOLLOW_MARGIN = 70;

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

function bringIntoSight(pane: HTMLElement, target: Element, behavior: ScrollBehavior): void {
  const [outer, inner] = [pane.getBoundingClientRect(), target.getBoundingClientRect()];
  const isCut = inner.left < outer.left || inner.right > outer.left + pane.clientWidth;
  const isNearEdge =
    inner.top < outer.top + FOLLOW_MARGIN || inner.bottom > outer.bottom - FOLLOW_MARGIN;
  pane.scrollBy({
    left: isCut ? inner.left + inner.width / 2 - outer.left - outer.width / 2 : 0,
    top: isNearEdge ? inner.top + inner.height / 2 - outer.top - outer.height * 0.4 : 0,
    behavior,
  });
}

/** Pans by scrolling, dragging or arrow keys, and zooms by pinch, Ctrl and the wheel, or + and −. */
export function Viewport({ width, height, follow, children }: ViewportProps): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  const drag = useRef<{ x: number; y: number } | null>(null);
  const hasFollowed = useRef(false);
  const [paneWidth, setPaneWidth] = useState(0);
  const [chosenScale, setChosenScale] = useState<number | null>(null);
  const scale = chosenScale ?? clamp(paneWidth / width, SCALE.legible, SCALE.roomy);

  /** Keeps the point under the pointer, or in the middle, where it is. */
  function zoomTo(wanted: number, pointer?: { clientX: number; clientY: number }): void {
    const outer = pane.current!.getBoundingClientRect();
    const x = pointer?.clientX ?? outer.x + outer.width / 2;
    const y = pointer?.clientY ?? outer.y + outer.height / 2;
    const picture = pane.current!.firstElementChild!;
    const before = picture.getBoundingClientRect();
    flushSync(() => setChosenScale(clamp(wanted, SCALE.least, SCALE.most)));
    const after = picture.getBoundingClientRect();
    const growth = after.width / before.width;
    pane.current!.scrollBy(
      after.x + (x - before.x) * growth - x,
      after.y + (y - before.y) * growth - y,
    );
  }
  const fit = (): void =>
    zoomTo(Math.min(pane.current!.offsetWidth / width, pane.current!.offsetHeight / height) * 0.98);

  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomTo(scale * Math.exp(-clamp(event.deltaY, -25, 25) / 150), event);
  });

  useLayoutEffect(() => {
    const element = pane.current!;
    const measure = (): void => setPaneWidth(element.clientWidth - 2);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    // React's own wheel listener is passive, and could not stop the whole page from zooming.
    const listener = (event: WheelEvent): void => onWheel(event);
    element.addEventListener("wheel", listener, { passive: false });
    return () => {
      observer.disconnect();
      element.removeEventListener("wheel", listener);
    };
  }, []);

  useEffect(() => {
    const target = follow && paneWidth > 0 && pane.current!.querySelector(follow);
    if (!target) return;
    const glides = hasFollowed.current && !isStill();
    bringIntoSight(pane.current!, target, glides ? "smooth" : "instant");
    hasFollowed.current = true;
  }, [follow, paneWidth]);

  // A fold moves everything: keep in sight the state that was folded.
  useLayoutEffect(() => {
    const toggle = pane.current!.querySelector(".toggle:focus");
    if (toggle) bringIntoSight(pane.current!, toggle, "instant");
  }, [width, height]);

  function onPointerMove(event: PointerEvent): void {
    if (!drag.current || event.buttons !== 1) return;
    const [dx, dy] = [drag.current.x - event.clientX, drag.current.y - event.clientY];
    const isDragging = event.currentTarget.hasPointerCapture(event.pointerId);
    if (!isDragging && Math.hypot(dx, dy) < DRAG_PIXELS) return;
    // Capturing the pointer also keeps the drag from ending as a click on a state.
    event.currentTarget.setPointerCapture(event.pointerId);
    pane.current!.scrollBy(dx, dy);
    drag.current = { x: event.clientX, y: event.clientY };
  }

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey) return;
    if (key === "+" || key === "=") zoomTo(scale * SCALE.notch);
    if (key === "-") zoomTo(scale / SCALE.notch);
    if (key === "0") fit();
  }

  return (
    <>
      <div className="zoom">
        <Button
          look="quiet"
          icon="minus"
          label="Zoom out"
          onClick={() => zoomTo(scale / SCALE.notch)}
        />
        <Button
          look="quiet"
          icon="plus"
          label="Zoom in"
          onClick={() => zoomTo(scale * SCALE.notch)}
        />
        <Button look="quiet" icon="fit" label="Fit the diagram" onClick={fit} />
      </div>
      {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- keys pan and zoom it */}
      <div
        ref={pane}
        className="viewport"
        role="group"
        aria-label="Chart: arrow keys pan, plus and minus zoom"
        tabIndex={0}
        onPointerDown={({ pointerType, clientX: x, clientY: y }) => {
          drag.current = pointerType === "mouse" ? { x, y } : null;
        }}
        onPointerUp={() => (drag.current = null)}
        onPointerMove={onPointerMove}
        onKeyDown={onKeyDown}
      >
        {children(scale)}
      </div>
    </>
  );
}
