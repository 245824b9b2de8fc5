import { describe, expect, test } from "vitest";
import { type CardName, cardNamed, isCardName, JOKER, nameOf } from "../../machines/cards/card.ts";
import { pickOne, shuffled } from "../../machines/cards/random.ts";
import { sumOfLines, valueLines } from "../../machines/ganderpoke/rules/scoring.ts";
import { bots } from "../../src/games/ganderpoke/bots/index.ts";
import { positionOf } from "../../src/games/ganderpoke/bots/position.ts";
import { Round, roundAt, seeded } from "../support/ganderpoke-bots.ts";

const LEVELS = ["easy", "medium", "hard", "expert"] as const;
const HOUSE_RULES = [
  {},
  { aceLow: true, rounds: 1 },
  { jokerInSquare: "blank", needCombination: false },
];

const choice = (round: Round, level: (typeof LEVELS)[number] = "expert") =>
  bots[level](round.request, seeded(1));

describe.each(LEVELS)("%s", (level) => {
  test.each(HOUSE_RULES)(
    "finishes rounds without the Joker, against random play, under %j",
    (rules) => {
      for (let seed = 0; seed < 4; seed++) {
        const [random, seat] = [seeded(seed), seed % 2];
        const { context } = Round.shuffled(seed, rules).playOut((request) =>
          request.seat === seat ? bots[level](request, random) : pickOne(request.legal, random),
        );
        expect(context.hands[seat]).not.toContain(JOKER);
      }
    },
  );

  test("finishes a round against itself well inside the turn limit", () => {
    const random = seeded(5);
    expect(
      Round.shuffled(5).playOut((request) => bots[level](request, random)).context.turns.length,
    ).toBeLessThan(80);
  });

  test("chooses the same when the cards that it has not seen are shuffled", () => {
    const random = seeded(6);
    const round = Round.shuffled(6);
    let changed = 0;
    round.playOut((request) => {
      const { pack, moves } = round.context;
      const seen = JSON.stringify(request.view);
      const unseen = pack.filter((card) => card !== JOKER && !seen.includes(`"${nameOf(card)}"`));
      const standIns = shuffled(unseen, random);
      const swap = (card: number) => standIns[unseen.indexOf(card)] ?? card;
      const twin = new Round(pack.map(swap)).playAll(
        moves.map((move) => (isCardName(move) ? nameOf(swap(cardNamed(move))) : move)).join(" "),
      );
      if (String(twin.context.hands) !== String(round.context.hands)) changed++;
      expect(choice(twin, level)).toBe(choice(round, level));
      return bots.medium(request, random);
    });
    expect(changed).toBeGreaterThan(40);
  });

  test.each([
    ["the last card", "5C"],
    ["the last card but one", "5C 5D"],
  ])("lays the Joker down after drawing %s", (_name, faceDown) => {
    const round = roundAt({
      mine: "JK KC KD KH 6C 7D 8H TS",
      theirs: "AC AD AH AS 6D 7H 8S TC",
      faceDown,
    });
    expect(choice(round.playAll("e5"), level)).toBe("JK");
  });
});

const THREE_KINGS = "KC KD KH 5C 6D 7H 8S TC";
const FOUR_KINGS = "KC KD KH KS 5C 6D 7H 9S";
const TWO_PAIRS = "QC QD JC JD 5D 6H 8C TD";
const FOUR_ACES = "AC AD AH AS 5D 6H 8C TD";

describe("easy", () => {
  test("leaves the Joker alone", () => {
    const round = roundAt({ mine: THREE_KINGS, theirs: TWO_PAIRS, faceDown: "9C 9D 9H" });
    expect(["c5", "d5", "e5"]).toContain(choice(round, "easy"));
  });
});

describe("medium", () => {
  test("takes the Joker when a swap would help, and swaps it at once for the best card", () => {
    const round = roundAt({ mine: THREE_KINGS, theirs: TWO_PAIRS, faceDown: "9C 9D 9H" });
    expect(choice(round, "medium")).toBe(round.cellOf("JK"));
    round.playAll(`${round.cellOf("JK")} TC e5 9H`);
    expect(choice(round, "medium")).toBe(round.cellOf("KS"));
  });

  test("leaves the Joker when no swap would help", () => {
    const round = roundAt({
      mine: "AH KH QH JH TH 5C 6D 7S",
      theirs: TWO_PAIRS,
      faceDown: "8D 8H 8S 9C 9D 9H 9S",
    });
    expect(choice(round, "medium")).not.toBe(round.cellOf("JK"));
  });

  test("keeps the best present high and low", () => {
    const round = roundAt({
      mine: "KC KD KH QS 5C 6D 7H 8S",
      theirs: TWO_PAIRS,
      faceDown: "9C 9D KS",
    });
    expect(choice(round.playAll("e5"), "medium")).toBe("QS");
  });
});

describe("the expert's tactics", () => {
  test("the fetch: takes the Joker and swaps it for the fourth king", () => {
    const fourQueens = "QC QD QH QS 5D 6H 8C JD";
    const round = roundAt({ mine: THREE_KINGS, theirs: fourQueens, faceDown: "9C 9D" });
    const joker = round.cellOf("JK");
    expect(choice(round)).toBe(joker);
    const spare = choice(round.playAll(joker));
    expect(spare).not.toMatch(/^K/);
    round.playAll(`${spare} e5 9D`);
    expect(choice(round)).toBe(round.cellOf("KS"));
  });

  test("the finish: ends a round that it has won", () => {
    expect(
      choice(
        roundAt({ mine: FOUR_KINGS, theirs: TWO_PAIRS, faceDown: "9C", rules: { rounds: 1 } }),
      ),
    ).toBe("e5");
  });

  test("the reprieve: takes the Joker rather than end a round that it has lost", () => {
    const round = roundAt({
      mine: "5H 6H 7H 8H KC KD KH TC",
      theirs: "AC AD AH AS 5D 6C 8C TD",
      faceDown: "9C",
    });
    expect(choice(round)).toBe(round.cellOf("JK"));
  });

  test("the trap: ends the round on an opponent who holds the Joker", () => {
    const round = roundAt({
      mine: "5H 5S 7H 8H KC QD JH TC",
      theirs: FOUR_ACES,
      faceDown: "9C 9D",
      faceUp: "JK",
      toMove: "them",
    });
    round.playAll("a1 TD a1 TD e5 9D");
    expect(choice(round)).toBe("d5");
  });

  test("the draw: breaks up a full house for four cards of a straight flush", () => {
    const round = roundAt({
      mine: "9H TH JH QH 9C 9D TC TD",
      theirs: FOUR_ACES.replace("TD", "TS"),
      faceDown: "9S 6C 7C 5S JS",
      faceUp: "KH 8H JK",
    });
    expect(choice(round.playAll("c1"))).toMatch(/^[9T][CD]$/);
  });

  test("no gifts: holds back the queen only from an opponent who has been taking queens", () => {
    function costOfTheQueen(first: string, second: string) {
      const round = roundAt({
        mine: "9C 9D 9H 9S 5C 6D 7H QS",
        theirs: "JK QC AS 5D 6H 8C TH JS",
        faceDown: "6S 8D KC 7S",
        faceUp: "QD QH AD 5S 7D",
        toMove: "them",
      });
      const [one, other] = [round.cellOf(first), round.cellOf(second)];
      round.playAll(`${one} JK e5 7S ${one} AS b5 6S ${other} JK c5`);
      const { advised, played } = bots.appraise(round.request, ["QS"], seeded(1))!;
      return advised.points - played.points;
    }
    expect(costOfTheQueen("QD", "QH")).toBeGreaterThan(15);
    expect(costOfTheQueen("7D", "5S")).toBeLessThan(5);
  });

  const valueAfter = (round: Round) =>
    sumOfLines(valueLines(round.playAll(choice(round)).context.square, round.context.rules));
  /** The last row holds three jacks and the gap, so the jack of spades would add five points. */
  const lastCard = (mine: string, theirs: string) => {
    const faceUp = "JK 7C 8D 9H TS  TC 9D 7D 8H QC  QD TH 8S 7S 9C  6C QH 6S 5H QS  JC JD JH 5S";
    return roundAt({ mine, theirs, faceUp, faceDown: "JS" }).playAll("e5");
  };

  test("the raise: fills a line when ahead", () => {
    const round = lastCard(FOUR_ACES, FOUR_KINGS);
    expect(choice(round)).toBe("JS");
  });

  test("the spoil: leaves the same line short when behind", () => {
    const [round, raised] = [lastCard(FOUR_KINGS, FOUR_ACES), lastCard(FOUR_ACES, FOUR_KINGS)];
    expect(valueAfter(round)).toBeLessThanOrEqual(valueAfter(raised) - 5);
  });
});

test("in the last round the expert plays on when winning the high would not win the match", () => {
  const round = roundAt({
    mine: "KC KD KH KS 5C 6D 7H 7S",
    theirs: "QC QD JC JD 5D 6H 8C 9D",
    faceDown: "AC",
  });
  const { request } = round;
  const choiceWith = (lead: number) =>
    bots.expert(
      {
        ...request,
        view: { ...request.view, deal: 3, totals: [50, 50].with(request.seat, 50 + lead) },
      },
      seeded(1),
    );
  expect(choiceWith(0)).toBe("e5");
  expect(choiceWith(-25)).toBe(round.cellOf("JK"));
});

test("a seat remembers what it buried and what its opponent took", () => {
  const round = roundAt({
    mine: THREE_KINGS,
    theirs: TWO_PAIRS,
    faceDown: "9C 9D 9H",
    faceUp: "JK AS AH",
  });
  const memory = () => {
    const { buried, theirs, unseen } = positionOf(round.request);
    return {
      buried: [...buried.values()].map(nameOf),
      theirs: theirs.map(nameOf),
      unseen: unseen.length,
    };
  };
  round.playAll("a1 TC e5 9H");
  expect(memory()).toEqual({ buried: ["TC"], theirs: [], unseen: 10 });
  round.playAll("b1 JK a1 5D");
  expect(memory()).toEqual({ buried: [], theirs: ["TC"], unseen: 9 });
  round.playAll("d5 9D b1 TC");
  expect(memory().theirs.toSorted()).toEqual(["JK", "TC"] satisfies CardName[]);
  round.playAll("b1");
  expect(memory().theirs).toEqual(["JK"]);
});

test("a seat remembers what its opponent gave up and passed over, and what it showed", () => {
  const round = roundAt({
    mine: THREE_KINGS,
    theirs: TWO_PAIRS,
    faceDown: "9C 9D 9H",
    faceUp: "JK AS AH",
  });
  round.playAll("a1 TC e5 6H b1 JK b1 5D d5 9D c1 JK");
  const { shown, spurned, lastSwap } = positionOf(round.request);
  expect(shown.map(nameOf)).toEqual(["AS"]);
  expect(nameOf(spurned.at(-1)!)).toBe("6H");
  expect(nameOf(lastSwap!.taken)).toBe("AH");
  expect(lastSwap!.offered.map(nameOf)).toEqual(expect.arrayContaining(["6H", "9D"]));
  expect(lastSwap!.offered.map(nameOf)).not.toContain("AS");
});
