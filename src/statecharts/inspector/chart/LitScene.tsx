import {
  createElement,
  type CSSProperties,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useState,
} from "react";
import { isColour, PALETTE } from "../../charts/palette.ts";
import type { Meaning, Shape } from "../../charts/scene.ts";

/** How the shapes for states and transitions are lit, by id. */
export interface Lights {
  readonly active: ReadonlySet<string>;
  /** The transitions just taken. */
  readonly current: ReadonlySet<string>;
  /** All that the present event has been through so far. */
  readonly trail: ReadonlySet<string>;
  /** Transitions that a click would send an event down. */
  readonly sendable: ReadonlySet<string>;
  readonly covered: ReadonlySet<string> | null;
}

export type Clickable = Exclude<Meaning, { kind: "arrow" }>;

interface LitSceneProps {
  readonly scene: Shape;
  readonly name: string;
  readonly lights: Lights;
  readonly labelOf: (target: Clickable) => string;
  readonly onPick: (target: Clickable) => void;
}

const COLOURS: CSSProperties = Object.fromEntries(
  Object.entries(PALETTE).map(([name, pair]) => [`--chart-${name}`, `light-dark(${pair.join()})`]),
);

function draw(shape: Shape | string): ReactNode {
  if (typeof shape === "string") return shape;
  const props = Object.entries(shape.attributes).map(([name, value]) => [
    name,
    isColour(value) ? `var(--chart-${value})` : value,
  ]);
  return createElement(shape.tag, Object.fromEntries(props), ...shape.children.map(draw));
}

/** Only the lights change from one step to the next, so the shapes under them are drawn once. */
const Still = memo(({ shape }: { shape: Shape }) => draw(shape));

function lightsOn(meaning: Meaning, lights: Lights): Record<string, unknown> {
  if (meaning.kind === "toggle") return {};
  const ids = meaning.kind === "arrow" ? meaning.ids : [meaning.id];
  const isIn = (set: ReadonlySet<string>): true | undefined =>
    ids.some((id) => set.has(id)) || undefined;
  return {
    "data-active": isIn(lights.active),
    "data-current": isIn(lights.current),
    "data-trail": meaning.kind === "signpost" ? undefined : isIn(lights.trail),
    "data-sendable": isIn(lights.sendable),
    "data-covered":
      lights.covered && ids.length > 0 && meaning.kind !== "signpost"
        ? Boolean(isIn(lights.covered))
        : undefined,
  };
}

const ARROW_KEYS: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
};

/** Arrow keys go through the buttons in the order that they lie down the page. */
function moveFocus(from: SVGGElement, offset: number): void {
  const buttons = [...from.ownerSVGElement!.querySelectorAll<SVGGElement>("[role=button]")];
  const downThePage = buttons.sort((a, b) => a.getBBox().y - b.getBBox().y);
  downThePage.at((downThePage.indexOf(from) + offset) % buttons.length)!.focus();
}

export function LitScene({ scene, name, lights, labelOf, onPick }: LitSceneProps): ReactNode {
  const [focused, setFocused] = useState<Shape>();
  const shapes = scene.children as readonly Shape[];
  const tabStop = shapes.find((shape) => shape === focused) ?? shapes.find((s) => s.meaning);

  function asButton(shape: Shape, target: Clickable): object {
    function onKeyDown(event: KeyboardEvent<SVGGElement>): void {
      const offset = ARROW_KEYS[event.key];
      if (offset) moveFocus(event.currentTarget, offset);
      else if (event.key === "Enter" || event.key === " ") onPick(target);
      else return;
      event.preventDefault();
    }
    return {
      role: "button",
      tabIndex: shape === tabStop ? 0 : -1,
      "aria-label": labelOf(target),
      "aria-current": (target.kind === "state" && lights.active.has(target.id)) || undefined,
      "data-id": target.id,
      onClick: () => onPick(target),
      onFocus: () => setFocused(shape),
      onKeyDown,
    };
  }

  return (
    <svg {...scene.attributes} style={COLOURS} role="group" aria-label={name}>
      {shapes.map((shape, index) => {
        const { meaning } = shape;
        if (!meaning) return <Still key={index} shape={shape} />;
        const button = meaning.kind === "arrow" ? {} : asButton(shape, meaning);
        // A toggle keeps its element, and so the focus, when the diagram is laid out anew.
        const key = meaning.kind === "toggle" ? meaning.id : index;
        return (
          <g key={key} className={meaning.kind} {...lightsOn(meaning, lights)} {...button}>
            {meaning.kind !== "arrow" && <title>{labelOf(meaning)}</title>}
            <Still shape={shape} />
          </g>
        );
      })}
    </svg>
  );
}
