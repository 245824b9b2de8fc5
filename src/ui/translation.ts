// A browser's translator swaps text nodes for <font> elements, and may merge and reorder them.
// React would go on changing text that has left the page, and throw on removing it. So whenever
// React changes a translated element, the element gets its own children back, and the
// translator, which watches for new text, translates it again.

interface Original {
  /** The children that React gave the element. */
  readonly own: readonly Node[];
  /** Watches those that have left the page. */
  readonly rewrites: MutationObserver;
}

const translated = new WeakMap<Node, Original>();

function restore(parent: Node): void {
  if (!translated.has(parent)) return;
  const { own, rewrites } = translated.get(parent)!;
  translated.delete(parent);
  rewrites.disconnect();
  for (const child of Array.from(parent.childNodes)) if (!own.includes(child)) child.remove();
  // Children that are in place stay there, and so keep the focus.
  own.forEach((child, place) => {
    const occupant = parent.childNodes[place] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  });
}

/** Undoes the changes on a list of the parent's children, leaving the page as it is. */
const childrenBefore = (parent: Node, changes: readonly MutationRecord[]): Node[] =>
  changes.reduceRight<Node[]>(
    (nodes, { previousSibling, addedNodes, removedNodes }) =>
      nodes.toSpliced(nodes.indexOf(previousSibling!) + 1, addedNodes.length, ...removedNodes),
    [...parent.childNodes],
  );

/** React puts a key on the text nodes that it keeps. An element's only text it simply overwrites. */
const isKeptText = (node: Node): node is Text =>
  node instanceof Text && Object.keys(node).length > 0;

function adopt(parent: Node, changes: readonly MutationRecord[]): void {
  const changesTo = (node: Node): MutationRecord[] =>
    changes.filter(({ target }) => target === node);
  const own = childrenBefore(parent, changesTo(parent));
  const displaced = own.filter(isKeptText).filter((text) => text.parentNode !== parent);
  if (displaced.length === 0) return;
  for (const text of displaced) {
    // Merging leaves a run's whole text in its first node.
    text.data = changesTo(text)[0]?.oldValue ?? text.data;
  }
  const rewrites = new MutationObserver(() => restore(parent));
  for (const text of displaced) rewrites.observe(text, { characterData: true });
  translated.set(parent, { own, rewrites });
  for (const method of ["appendChild", "insertBefore", "removeChild"] as const) {
    parent[method] = (...nodes: unknown[]) => {
      restore(parent);
      return Reflect.apply(Node.prototype[method], parent, nodes);
    };
  }
}

/** Keeps what React draws in `root` live while the browser translates it. */
export function allowTranslation(root: Node): void {
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (translated.has(target)) continue;
      if ([...addedNodes].some(({ nodeName }) => nodeName === "FONT")) adopt(target, changes);
    }
  }).observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
