import { createRoot } from "react-dom/client";
import type { LoadElk } from "../../charts/drawing.ts";
import { isolate } from "../controls/Isolated.tsx";
import { type Surroundings, SurroundingsContext } from "../surroundings.ts";
import { Dock } from "./Dock.tsx";
import type { Watcher } from "./watcher.ts";

let elk: ReturnType<LoadElk> | undefined;

/** It runs in the page: no way of starting a worker suits every bundler and security policy. */
const loadElk: LoadElk = () =>
  (elk ??= import("elkjs/lib/elk.bundled.js").then(({ default: Elk }) => new Elk()));

/** Puts the inspector in the page, and gives the function that takes it out. */
export function mount(
  watcher: Watcher,
  container: Element | undefined,
  startsOpen: boolean,
): () => void {
  const host = document.createElement("gander-inspector");
  // No rule of the page's outranks an important style on the element itself.
  host.style.cssText = "all: initial !important; display: contents !important";
  const shadow = isolate(host);
  // Keys that are meant for the inspector must not set off the page's shortcuts.
  for (const type of ["keydown", "keyup", "keypress"]) {
    host.addEventListener(type, (event) => event.stopPropagation());
  }
  const surroundings: Surroundings = {
    loadElk,
    isStill: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    keyboard: host,
    prefersPlainWords: false,
  };
  const root = createRoot(shadow);
  root.render(
    <SurroundingsContext value={surroundings}>
      <Dock {...{ watcher, startsOpen }} floats={!container} />
    </SurroundingsContext>,
  );
  // Outside the body, it is none of the children that the page's rules count or replace.
  (container ?? document.documentElement).append(host);
  return () => {
    root.unmount();
    host.remove();
  };
}
