import { atom } from "nanostores";

export const isInspecting = atom(false);

export const toggleInspector = (): void => isInspecting.set(!isInspecting.get());

addEventListener("keydown", (event) => {
  const isTyping = (event.target as Element).closest("input, select, textarea, dialog");
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
  if (event.key.toLowerCase() === "i" && isPlain && !isTyping) toggleInspector();
});
