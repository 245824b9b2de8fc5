// The package's `gander/inspector`.
import type { InspectionEvent } from "xstate";
import type { AnyHints } from "../paths/hints.ts";
import { mount } from "./library/mount.tsx";
import { Watcher } from "./library/watcher.ts";

export interface InspectorOptions {
  /** An element to fill, which needs a height. Without one, the inspector lies over the page. */
  readonly container?: Element;
  /** False starts with only a button showing. Events are recorded all the same. */
  readonly open?: boolean;
  /** Payloads and results for the sandbox to offer, besides those that the run has shown. */
  readonly hints?: AnyHints<never>;
}

export interface InspectorHandle {
  /** For `createActor(machine, { inspect })`. Several actors may share it. */
  readonly inspect: (report: InspectionEvent) => void;
  /** Takes the inspector out of the page for good. */
  readonly remove: () => void;
}

/** An inspector that appears when its first actor starts. Where there is no page, it does nothing. */
export function createInspector({
  container,
  open = true,
  hints,
}: InspectorOptions = {}): InspectorHandle {
  let watcher = typeof document === "undefined" ? undefined : new Watcher(hints as AnyHints);
  let unmount: (() => void) | undefined;
  // Not at once, for an actor may be made while the page's own React is rendering.
  const stopWaiting = watcher?.actors.listen(() => (unmount ??= mount(watcher!, container, open)));
  return {
    inspect(report) {
      try {
        watcher?.hear(report);
      } catch (error) {
        // A fault here must not stop the actor.
        reportError(error);
      }
    },
    remove() {
      watcher = undefined;
      stopWaiting?.();
      unmount?.();
    },
  };
}

/** Pass it to `createActor(machine, { inspect })`, and the inspector opens over the page. */
export const { inspect }: Pick<InspectorHandle, "inspect"> = createInspector();
