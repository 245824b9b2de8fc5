import { useEffect } from "react";
import type { Move } from "../../machines/match/game.ts";

/** Outlines what was played on any game's board, by the names that its cards and places move under. */
export function usePlayedOutline(moves: readonly Move[] | undefined): void {
  useEffect(() => {
    if (!moves) return;
    const cards = moves
      .map((move) => CSS.escape(move))
      .flatMap((name) => [`[data-motion=${name}]`, `[data-anchor=${name}] .card`]);
    // The page's security policy allows a constructed sheet, though not a style element.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.review .board :is(${cards.join()}):not([data-hinted=true] *) {
      outline: 4px dashed var(--played);
      outline-offset: -2px;
    }`);
    document.adoptedStyleSheets.push(sheet);
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [moves]);
}
