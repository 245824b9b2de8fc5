import { expect } from "vitest";
import { JOKER, RANKS, shown } from "../model/match-model.ts";

const RANK_WORDS = "2 3 4 5 6 7 8 9 10 jack queen king ace".split(" ");
const SUIT_WORDS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const spoken = (card) =>
  card === JOKER ? "Joker" : `${RANK_WORDS[RANKS.indexOf(card[0])]} of ${SUIT_WORDS[card[1]]}`;

const NODE = /^( *)- '?([a-z]+)(?: "(.*?)")?((?: \[.*?\])*)'?(?:: ?"?(.*?)"?)?$/;

/** The page at one moment: its accessibility tree, by role and name, and its HTML. */
export class Sight {
  static async of(page) {
    const [tree, html] = await Promise.all([page.locator("body").ariaSnapshot(), page.content()]);
    const nodes = tree.split("\n").flatMap((line) => {
      const [, indent, role, name = "", flags, text = ""] = NODE.exec(line) ?? [];
      return role ? { depth: indent.length, role, name, flags, text } : [];
    });
    return new Sight(nodes, `${html} ${page.url()}`);
  }

  constructor(nodes, html) {
    Object.assign(this, { nodes, html });
  }

  all(role) {
    return this.nodes.filter((node) => node.role === role);
  }

  names(role) {
    return this.all(role).map(({ name }) => name);
  }

  /** What lies inside each element of this role and name. */
  inside(role, name) {
    return this.nodes.flatMap((node, at) => {
      if (node.role !== role || (name !== undefined && node.name !== name)) return [];
      const end = this.nodes.findIndex(({ depth }, index) => index > at && depth <= node.depth);
      const own = { ...node, role: "text", name: "" };
      return new Sight([own, ...this.nodes.slice(at + 1, end < 0 ? undefined : end)], "");
    });
  }

  within(role, name) {
    const found = this.inside(role, name);
    expect(found, `the ${role} "${name ?? ""}"`).toHaveLength(1);
    return found[0];
  }

  has(role, name) {
    return this.names(role).includes(name);
  }

  get text() {
    return this.nodes
      .map(({ text }) => text)
      .filter(Boolean)
      .join(" ");
  }

  /** The cards that are drawn face up, whether or not they have a name. */
  get faces() {
    const faces = this.html.matchAll(/data-rank="(\w+)"(?: data-suit="(\w)")?/g);
    return [...new Set([...faces].map(([, rank, suit]) => (suit ? rank + suit : JOKER)))].sort();
  }

  /** Which of these cards the page names anywhere, in any notation. The rules may mention the Joker. */
  mentions(cards) {
    return cards.filter((card) => {
      const forms = card === JOKER ? [] : [spoken(card), shown(card)];
      return [`"${card}"`, ...forms].some((form) => this.html.includes(form));
    });
  }
}
