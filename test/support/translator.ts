import type { Page } from "@playwright/test";

/**
 * Treats the page as a browser's translator does: a moment after text appears, it is merged with
 * its neighbours and swapped for <font> elements. The words stay as they are, to be compared.
 */
export const translate = (page: Page) =>
  page.addInitScript(() => {
    function pass() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const parents = new Set<Element>();
      while (walker.nextNode()) parents.add(walker.currentNode.parentElement!);
      for (const parent of parents) {
        if (parent.closest("font, option, noscript, svg, [translate=no]")) continue;
        parent.normalize();
        for (const text of Array.from(parent.childNodes)) {
          if (!(text instanceof Text)) continue;
          const font = document.createElement("font");
          font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
          text.replaceWith(font);
        }
      }
    }
    new MutationObserver(() => setTimeout(pass)).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });

/** All the page's text, and any that a translator has yet to reach. */
export const translatedText = (page: Page) =>
  page.evaluate(() => {
    const open = "#root *:not(font, option, svg *, [translate=no], [translate=no] *)";
    return {
      text: document.querySelector("#root")!.textContent,
      untranslated: [...document.querySelectorAll(open)]
        .flatMap(({ childNodes }) => [...childNodes])
        .flatMap((node) => (node instanceof Text && node.data) || []),
    };
  });
