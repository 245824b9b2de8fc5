import { atom } from "nanostores";
import { isTyping } from "../statecharts/inspector/controls/is-typing.ts";

export const isInspecting = atom(false);

// Editing a machine under `npm start` reloads the page, and the inspector should stay open.
if (import.meta.hot) {
  isInspecting.set(sessionStorage.getItem("gander:inspecting") === "true");
  isInspecting.listen((isOpen) => sessionStorage.setItem("gander:inspecting", String(isOpen)));
}

export const toggleInspector = (): void => isInspecting.set(!isInspecting.get());

addEventListener("keydown", (event) => {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
  if (event.key.toLowerCase() === "i" && isPlain && !isTyping(event)) toggleInspector();
});
