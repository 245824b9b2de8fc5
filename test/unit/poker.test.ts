import { cardCode, evaluateCardCodes } from "phe";
import { expect, test } from "vitest";
import { cardNamed } from "../../machines/cards/card.ts";
import { COMBINATIONS, strengthOf, tierOf } from "../../machines/ganderpoke/rules/poker.ts";
import { combinationFor, ORDINARY } from "../model/ganderpoke/poker.ts";

const cards = ORDINARY.map(cardNamed);
const codeOf = (name) => cardCode(name[0], name[1].toLowerCase());
const codes = ORDINARY.map(codeOf);
const lowCodes = ORDINARY.map((name) => codeOf(name.replace("A", "4")));
const rankBits = ORDINARY.map((name) => 1 << "56789TJQKA".indexOf(name[0]));
const ACE_TO_EIGHT = 0b1000001111;

/** Every five of the 40 cards: how many make each combination, and phe's value for each strength. */
function census(aceLow) {
  const counts = COMBINATIONS.map(() => 0);
  const values = new Map();
  for (let a = 4; a < 40; a++)
    for (let b = 3; b < a; b++)
      for (let c = 2; c < b; c++)
        for (let d = 1; d < c; d++)
          for (let e = 0; e < d; e++) {
            const ranks = rankBits[a] | rankBits[b] | rankBits[c] | rankBits[d] | rankBits[e];
            // For phe, a low ace stands in for the four.
            const code = aceLow && ranks === ACE_TO_EIGHT ? lowCodes : codes;
            const value = evaluateCardCodes([code[a], code[b], code[c], code[d], code[e]]);
            const strength = strengthOf(cards[a], cards[b], cards[c], cards[d], cards[e], aceLow);
            counts[tierOf(strength)]++;
            if (!values.has(strength)) values.set(strength, value);
            if (values.get(strength) !== value) throw new Error(`phe splits ${strength}`);
          }
  return { counts, values };
}

test.each([
  [false, [250920, 322560, 51840, 23040, 6120, 984, 2160, 360, 24]],
  // A-5-6-7-8 turns 4⁵ − 4 high cards into straights, and four flushes into straight flushes.
  [true, [249900, 322560, 51840, 23040, 7140, 980, 2160, 360, 28]],
])("all 658,008 hands rank as phe ranks them, with aceLow %s", (aceLow, expected) => {
  const { counts, values } = census(aceLow);
  expect(counts).toEqual(expected);
  expect(counts.reduce((sum, count) => sum + count)).toBe(658_008);

  const strengths = [...values.keys()].sort((x, y) => x - y);
  const ladder = strengths.map((strength) => values.get(strength));
  expect(ladder).toEqual([...new Set(ladder)].sort((x, y) => y - x));
  expect(strengths.map((strength) => COMBINATIONS[tierOf(strength)])).toEqual(
    ladder.map(combinationFor),
  );
});
