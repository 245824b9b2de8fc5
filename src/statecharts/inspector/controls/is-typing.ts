/** Whether a key is meant for a field or a dialog, even one inside a shadow root. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  const fields = "input:not([type=range]), select, textarea, dialog, [contenteditable]";
  return target instanceof Element && target.closest(fields) !== null;
}
