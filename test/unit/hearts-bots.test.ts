import { describe, expect, test } from "vitest";
import { pickOne, randomFrom } from "../../machines/cards/random.ts";
import { game } from "../../machines/hearts/game.ts";
import { requestFor } from "../../src/bots/request.ts";
import { bots } from "../../src/games/hearts/bots/index.ts";
import type { HeartsRequest } from "../../src/games/hearts/bots/knowledge.ts";
import { HOLD, Match, MIXED } from "../support/hearts.ts";

const LEVELS = ["easy", "medium", "hard", "expert"] as const;
const generator = (seed = 1) => randomFrom([0x1234_5678, seed, 0x0fed_cba9, 0x7531_8642]);
const requestOf = (match) => requestFor(game, match.snapshot) as HeartsRequest;
const moveOf = (level, match) => bots[level](requestOf(match), generator());
const after = (hands, moves, rules = {}) => new Match(hands, { ...HOLD, ...rules }).playAll(moves);

/** Plays the hand out with a level for each seat. The machine refuses any illegal move. */
function playHand(match, levels, seed = 1) {
  const random = generator(seed);
  match.playOut((legal) => {
    const level = levels[match.state.context.turn];
    return level === "random" ? pickOne(legal, random) : bots[level](requestOf(match), random);
  });
  return match.view("public").scores.at(-1);
}

function passOf(level, hands) {
  const match = new Match(hands);
  for (let card = 0; card < 3; card++) match.playAll(moveOf(level, match));
  return match.view(0).passed;
}

/** Seat 0 has one club, and the queen with few guards. */
const SHORT_CLUBS = [
  "C:2 D:23456 H:2345 S:23Q",
  "C:3456A D:789 H:6A S:456",
  "C:789T D:TA H:89K S:789A",
  "C:JQK D:JQK H:7TJQ S:TJK",
];
const QUEEN_TO_SHED = "2C AC TC KC 3C 9C JC";

/** Seat 0 can take everything but the king of hearts, which seat 1 holds. */
const NEARLY_A_MOON = [
  "C:A D:JQKA H:TJQA S:JQKA",
  "C:234 D:234 H:2345K S:23",
  "C:5678 D:567 H:67 S:4567",
  "C:9TJQK D:89T H:89 S:89T",
];
/** The last hearts that anyone else holds are being played. */
const MOON_UNDER_WAY =
  "2C 5C 9C AC AS 2S 4S 8S KS 3S 5S 9S QS 2D 6S TS AH 2H 6H 8H QH 3H 7H 9H JH 4H 6C TC TH";

/** After one trick, nobody but seat 0 has a club. */
const LONG_CLUBS = [
  "C:56789TJQKA D:2A H:2",
  "C:2 D:3456 H:3456 S:2345",
  "C:3 D:789TJQK H:8 S:6789",
  "C:4 H:79TJQKA S:TJQKA",
];

describe.each(["medium", "hard", "expert"])("%s", (level) => {
  test.each([
    ["drops the queen under the ace", MIXED, "2C JC QC KC AS", ["QS"]],
    ["keeps the queen out of a trick that she would win", MIXED, "2C JC QC KC 8S", ["2S", "5S"]],
    ["keeps its high spades from the queen", MIXED, "2C 3C QC 5C 4S", ["8S", "JS"]],
    ["sheds the queen when void", SHORT_CLUBS, QUEEN_TO_SHED, ["QS"]],
    ["ducks a trick of hearts", SHORT_CLUBS, `${QUEEN_TO_SHED} QS JH 2H 6H`, ["8H", "9H"]],
  ])("%s", (_name, hands, moves, good) => {
    expect(good).toContain(moveOf(level, after(hands, moves)));
  });

  test("takes points to stop a moon", () => {
    const match = after(NEARLY_A_MOON, MOON_UNDER_WAY, { queenLeadsFreely: true });
    expect(moveOf(level, match)).toBe("KH");
  });

  test("wins the jack of diamonds when it counts", () => {
    const match = after(MIXED, "2C JC QC KC JD 2D", { jackOfDiamonds: true });
    expect(moveOf(level, match)).toBe("AD");
  });

  test("passes an unguarded queen and keeps its low spade", () => {
    const others = [
      "C:2TJQ D:36TJ H:7TJ S:34",
      "C:36K D:7QK H:8QK S:5678",
      "C:7A D:8A H:349A S:9TJKA",
    ];
    const pass = passOf(level, ["C:4589 D:2459 H:256 S:2Q", ...others]);
    expect(pass).toContain("QS");
    expect(pass).not.toContain("2S");
  });

  test.each([
    ["sheds the queen to end a match that it leads", [30, 50, 60, 90], true],
    ["keeps the queen rather than end a match that it would lose", [45, 30, 60, 90], false],
  ])("%s", (_name, totals, sheds) => {
    const request = requestOf(after(SHORT_CLUBS, QUEEN_TO_SHED));
    const move = bots[level]({ ...request, view: { ...request.view, totals } }, generator());
    expect(move === "QS").toBe(sheds);
  });
});

describe.each(["medium", "hard"])("in the last tricks %s", (level) => {
  test.each([
    [
      "takes a trick when ducking can only help a moon",
      [
        "C:89J D:29JK H:367J S:6T",
        "C:6KA D:5QA H:48A S:2579",
        "C:2T D:4678 H:9TK S:38KA",
        "C:3457Q D:3T H:25Q S:4JQ",
      ],
      `2C QC JC AC 9S 8S JS TS 3D KD AD 8D 7S 3S 4S 6S 5S AS QS 8C 4D TD 9D QD 2S KS QH JD
       TC 7C 9C KC 5D 7D 5H 2D 9H 2H 7H 8H TH 3C JH`,
      false,
      "AH",
    ],
    [
      "does not pay to stop a moon that cannot happen",
      [
        "C:QKA D:QKA H:9TQ S:JQKA",
        "C:234 D:234 H:23457 S:23",
        "C:567 D:567J H:6 S:45678",
        "C:89TJ D:89T H:8JKA S:9T",
      ],
      `2C 5C 8C AC KC 3C 6C 9C QC 4C 7C TC AD 2D 5D 8D KD 3D 6D 9D QD 4D 7D TD AS 2S 4S 9S
       KS 3S 5S TS JS 2H 6S JC QS 3H 7S 8H QH 4H 6H`,
      false,
      "JH",
    ],
    [
      "leaves the jack when the queen would follow it",
      [
        "C:6TQKA D:59J H:QK S:3JQ",
        "C:289 D:3 H:29A S:2578TK",
        "C:57J D:7K H:467TJ S:49A",
        "C:34 D:2468TQA H:358 S:6",
      ],
      `2C 7C 4C KC TC 9C 5C 3C AC 8C JC 2D QC 3D 6H 8D 5D AH 7D 6D 4H 3H KH 9H 9D KS KD TD
       7H 5H QH 2H 3S 2S 9S 6S 4S 8H JS TS JD 5S AS`,
      true,
      "4D",
    ],
    [
      "takes a trick that it would otherwise take later, with more in it",
      [
        "C:45 D:689TJQ H:79T S:4A",
        "C:678TJ D:2A H:2JA S:27Q",
        "C:23A D:57 H:348QK S:56K",
        "C:9QK D:34K H:56 S:389TJ",
      ],
      `2C 9C 5C JC 2S 6S 3S 4S 3C KC 4C TC 4D TD 2D 7D 6D AD 5D 3D 6C AC QC AS 5S 8S 9H 7S
       JS TH QS KS 3H 5H 7H 2H 8D AH QH KD 6H 9D JH`,
      true,
      "KH",
    ],
  ])("%s", (_name, hands, moves, jackOfDiamonds, best) => {
    expect(moveOf(level, after(hands, moves, { jackOfDiamonds }))).toBe(best);
  });
});

test("medium flushes out the queen with a low spade", () => {
  expect(moveOf("medium", after(SHORT_CLUBS, "2C AC TC KC"))).toMatch(/S$/);
});

test("medium passes a short suit to make a void", () => {
  const others = [
    "C:2TJ D:236 H:89TJ S:6QK",
    "C:3QK D:9TJQ H:QK S:789T",
    "C:789A D:4KA H:67A S:5JA",
  ];
  expect(passOf("medium", ["C:456 D:578 H:2345 S:234", ...others])).toEqual(["5D", "7D", "8D"]);
});

test("expert shoots the moon with a hand of winners", () => {
  const hands = [
    "C:QKA D:KA H:9TJQKA S:KA",
    "C:2345 D:2345 H:23 S:23Q",
    "C:678 D:6789 H:45 S:4567",
    "C:9TJ D:TJQ H:678 S:89TJ",
  ];
  expect(playHand(new Match(hands, HOLD), ["expert", "medium", "medium", "medium"])[0]).toBe(-26);
});

describe.each(LEVELS)("faults of other programs: %s", (level) => {
  test("plays no penalty card to the first trick", () => {
    const hands = [
      "C:23456789TJQKA",
      "D:2 H:3456789TJQK S:Q",
      "D:3456789TJQKA H:2",
      "H:A S:23456789TJKA",
    ];
    expect(moveOf(level, after(hands, "2C"))).toBe("2D");
  });

  test("passes three different cards", () => {
    expect(new Set(passOf(level, MIXED)).size).toBe(3);
  });

  test("plays the queen when she is its last card", () => {
    const match = after(
      ["C:3456789TJQKA S:Q", "C:2 D:3456789TJQKA", "H:23456789TJQKA", "D:2 S:23456789TJKA"],
      "",
    );
    for (let card = 0; card < 48; card++) match.playAll(match.legal[0]!);
    expect(match.view(0).hand).toEqual(["QS"]);
    expect(moveOf(level, match)).toBe("QS");
  });

  test("takes its way out rather than lead a suit that nobody else holds", () => {
    const match = after(LONG_CLUBS, "2C 3C 4C AC KC 3H 6S TS 2H 4H 8H 7H 7D 9H AD 3D");
    expect(moveOf(level, match)).toBe("2D");
  });
});

test.each(LEVELS)("%s chooses the same when the unseen cards are shuffled", (level) => {
  const shuffledUnseen = [
    MIXED[0],
    "C:345J D:JQK H:QKA S:JKA",
    "C:789Q D:346 H:346 S:346",
    "C:K D:79TA H:79TJ S:789T",
  ];
  const choices = [MIXED, shuffledUnseen].map((hands) => [
    passOf(level, hands),
    moveOf(level, after(hands, "2C JC QC KC 8S")),
  ]);
  expect(choices[1]).toEqual(choices[0]);
});

describe.each([3, 4, 5, 6])("at a table of %i", (seats) => {
  const levels = ["expert", "hard", "medium", "easy", "random", "easy"];

  test.each([
    { passing: ["hold"], moon: "add", queenLeadsFreely: true, target: 1 },
    { passing: ["right"], queenBreaksHearts: false, jackOfDiamonds: true },
  ])("every level finishes a hand under %j", (rules) => {
    expect(playHand(new Match(seats, rules, seats), levels)).toHaveLength(seats);
  });

  test("advice is the expert's move, and any legal card can be set beside it", () => {
    const match = new Match(seats, { jackOfDiamonds: seats === 5 }, seats + 10);
    match.playAtRandom(seats, () => {
      const request = requestOf(match);
      const { seat, view, legal } = request;
      if (seat !== 1 || view.phase === "passing" || view.hand.length % 4 !== 0) return;
      const { advice, advised, played, noise } = bots.appraise(request, [legal[0]!], generator())!;
      expect(advice.moves).toEqual([bots.expert(request, generator())]);
      expect([advised, played, noise].flatMap(Object.values).every(Number.isFinite)).toBe(true);
    });
  });
});

describe("advice", () => {
  const adviceAfter = (hands, moves, rules?) =>
    bots.advise(requestOf(after(hands, moves, rules)), generator());

  test.each([
    ["only card", MIXED, ""],
    ["the queen goes to someone else", MIXED, "2C JC QC KC AS"],
    ["gives the queen of spades", SHORT_CLUBS, QUEEN_TO_SHED],
    ["cannot shoot the moon", NEARLY_A_MOON, MOON_UNDER_WAY],
  ])("gives the reason %j", (words, hands, moves) => {
    expect(adviceAfter(hands, moves, { queenLeadsFreely: true }).explanation).toContain(words);
  });

  test("gives the whole pass that the expert makes, as one plan", () => {
    const { moves, explanation } = bots.advise(requestOf(new Match(MIXED)), generator());
    expect(moves.toSorted()).toEqual(passOf("expert", MIXED).toSorted());
    expect(explanation).toMatch(/^The plan is to [^.]+\.$/);
  });

  test("finds a blunder costly, far beyond the noise", () => {
    const request = requestOf(after(MIXED, "2C JC QC KC AS"));
    const { advised, played, noise } = bots.appraise(request, ["2S"], generator())!;
    expect(advised.points - played.points).toBeGreaterThan(Math.max(3, 4 * noise.points));
  });

  test("values the last card at the hand's score, negated, and the match's result", () => {
    const match = new Match(4, { ...HOLD, target: 1 }, 3);
    for (let card = 0; card < 51; card++) match.playAll(match.legal[0]!);
    const request = requestOf(match);
    const { played } = bots.appraise(request, request.legal, generator())!;
    const { scores, winners } = match.playOut().view("public");
    expect(played.points).toBeCloseTo(-scores[0]![request.seat]!);
    expect(played.chance).toBeCloseTo(winners.includes(request.seat) ? 1 / winners.length : 0);
  });
});

test.each([
  ["easy", "random"],
  ["medium", "easy"],
  ["hard", "medium"],
])("%s takes fewer points than %s", (better, worse) => {
  let lead = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const [a, b, c, d] = playHand(new Match(4, {}, seed), [better, worse, better, worse], seed);
    lead += b + d - a - c;
  }
  expect(lead).toBeGreaterThan(0);
});
