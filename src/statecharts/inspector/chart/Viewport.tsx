import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from "react";
import {
  type ReactZoomPanPinchRef,
  TransformComponent,
  TransformWrapper,
} from "react-zoom-pan-pinch";
import { Button } from "../../controls/Button.tsx";
import { useKeys, useSurroundings } from "../surroundings.ts";

interface ViewportProps {
  /** The size of what it holds. */
  readonly width: number;
  readonly height: number;
  /** A selector for what to keep in sight, or null to leave the view where it is put. */
  readonly follow: string | null;
  readonly children: ReactNode;
}

/** A diagram opens whole, unless it would then be too small to read. */
const SCALE = { least: 0.1, legible: 0.7, comfortable: 0.85, roomy: 1.15, most: 3, notch: 0.2 };
const GLIDE_MS = 250;
const PAN_PIXELS = 60;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [PAN_PIXELS, 0],
  ArrowRight: [-PAN_PIXELS, 0],
  ArrowUp: [0, PAN_PIXELS],
  ArrowDown: [0, -PAN_PIXELS],
};

/** Pans by dragging, the wheel or arrow keys, and zooms by pinch, Ctrl and the wheel, or + and −. */
export function Viewport({ width, height, follow, children }: ViewportProps): ReactNode {
  const { isStill } = useSurroundings();
  const controls = useRef<ReactZoomPanPinchRef>(null);
  const hasZoomed = useRef(false);
  const pane = (): HTMLElement => controls.current!.instance.wrapperComponent!;

  function bringIntoSight(selector: string | null, milliseconds: number): void {
    const inner = selector && pane().querySelector(selector)?.getBoundingClientRect();
    if (!inner) return;
    const outer = pane().getBoundingClientRect();
    const isCutAtSide = inner.left < outer.left || inner.right > outer.right;
    const isCutAtEnd = inner.top < outer.top || inner.bottom > outer.bottom;
    void controls.current!.panBy(
      isCutAtSide ? (outer.left + outer.right - inner.left - inner.right) / 2 : 0,
      isCutAtEnd ? (outer.top + outer.bottom - inner.top - inner.bottom) / 2 : 0,
      milliseconds,
    );
  }

  const arrange = useEffectEvent(() => {
    const { clientWidth, clientHeight } = pane();
    if (!hasZoomed.current && clientWidth > 0) {
      const whole = Math.min(clientWidth / width, clientHeight / height, SCALE.roomy);
      const scale = whole < SCALE.legible ? SCALE.comfortable : whole;
      const top = Math.max(0, (clientHeight - height * scale) / 2);
      void controls.current!.setTransform((clientWidth - width * scale) / 2, top, scale, 0);
    }
    // A fold moves everything, so the state that was folded comes first.
    bringIntoSight(pane().querySelector(".toggle:focus") ? ".toggle:focus" : follow, 0);
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => arrange());
    observer.observe(pane());
    arrange();
    return () => observer.disconnect();
  }, [width, height]);

  const keepUp = useEffectEvent(() => bringIntoSight(follow, isStill() ? 0 : GLIDE_MS));
  useEffect(() => keepUp(), [follow]);

  const zooming = (zoom: (view: ReactZoomPanPinchRef) => unknown) => (): void => {
    hasZoomed.current = true;
    zoom(controls.current!);
  };
  const zoomIn = zooming((view) => view.zoomIn(SCALE.notch, 0));
  const zoomOut = zooming((view) => view.zoomOut(SCALE.notch, 0));
  const fit = zooming((view) => view.fitToView({ maxScale: SCALE.roomy, animationTime: 0 }));
  useKeys({ "+": zoomIn, "=": zoomIn, "-": zoomOut, "0": fit });

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.defaultPrevented) return;
    event.preventDefault();
    void controls.current!.panBy(...arrow, 0);
  }

  return (
    <>
      <div className="zoom">
        <Button icon="minus" label="Zoom out" onClick={zoomOut} />
        <Button icon="plus" label="Zoom in" onClick={zoomIn} />
        <Button icon="fit" label="Fit the diagram" onClick={fit} />
      </div>
      <TransformWrapper
        ref={controls}
        minScale={SCALE.least}
        maxScale={SCALE.most}
        centerZoomedOut
        wheel={{ wheelDisabled: true, step: 0.004 }}
        trackPadPanning={{ disabled: false }}
        doubleClick={{ disabled: true }}
        onZoomStart={() => (hasZoomed.current = true)}
        onPinchStart={() => (hasZoomed.current = true)}
      >
        <TransformComponent
          disableStyleInjection
          wrapperClass="viewport"
          wrapperProps={{
            role: "group",
            "aria-label": "Chart: arrow keys pan, plus and minus zoom",
            tabIndex: 0,
            onKeyDown,
          }}
        >
          {children}
        </TransformComponent>
      </TransformWrapper>
    </>
  );
}
