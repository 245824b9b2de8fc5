import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EMPTY_HAND } from "../../machines/hearts/context.ts";
import { game } from "../../machines/hearts/game.ts";
import { A_SUIT_EACH, HOLD, Match, MIXED, NAMES, QUEEN_LEFT_OVER } from "../support/hearts.ts";

const cardsNamedIn = (view) => JSON.stringify(view).match(/(?<=")[2-9TJQKA][CDHS](?=")/g) ?? [];
const story = (match, viewer) =>
  game.narrate(match.view(viewer), NAMES.slice(0, match.state.context.players.length));

describe("a seat's view", () => {
  test.each([3, 4, 5, 6])("at %i seats names no card that the seat has not seen", (seats) => {
    const match = new Match(seats);
    const seen = Array.from({ length: seats }, () => new Set<string>());
    match.playAtRandom(seats, () => {
      const all = match.view("all");
      const played: string[] = [...all.tricks, all.trick].flatMap(({ cards }) => cards);
      expect(new Set(cardsNamedIn(match.view("public")))).toEqual(new Set(played));
      seen.forEach((cards, seat) => {
        const remainder = all.tricks[0]?.winner === seat ? all.remainder! : [];
        for (const card of [...all.exposed!.hands[seat]!, ...played, ...remainder]) cards.add(card);
        expect(cardsNamedIn(match.view(seat)).filter((card) => !cards.has(card))).toEqual([]);
      });
    });
  });

  test("is the same whatever the remainder, except to its taker", () => {
    const harmless = QUEEN_LEFT_OVER.with(0, "C:23456789TJQKA S:TJQK");
    const [withQueen, withAce] = [QUEEN_LEFT_OVER, harmless].map((hands) =>
      new Match(hands, HOLD).playAll("2C 2D 6S 3C 3D 2H"),
    );
    for (const viewer of [1, 2, "public"] as const) {
      expect(withQueen!.view(viewer)).toEqual(withAce!.view(viewer));
    }
    expect(withQueen!.view(1)).toMatchObject({ remainder: null, points: [1, 0, 0] });
    expect(withQueen!.view(0)).toMatchObject({ remainder: ["QS"], points: [14, 0, 0] });
  });

  test("shows cards chosen to pass to the chooser alone", () => {
    const match = new Match(MIXED);
    const before = match.view(1);
    match.send({ type: "CHOOSE", card: "QS" });
    expect(match.view(0).chosen).toEqual(["QS"]);
    expect(match.view(1)).toEqual(before);
  });
});

describe("narration", () => {
  test("tells each viewer of their own passes", () => {
    const match = new Match(A_SUIT_EACH).playAll("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S");
    expect(story(match, 0)).toEqual(["Ada passes 2♣ 3♣ 4♣ to Ben", "Dot passes 2♠ 3♠ 4♠ to Ada"]);
    expect(story(match, "public")).toEqual(["Everyone passes 3 cards left"]);
    expect(story(match, "all")).toHaveLength(4);
  });

  test("gives a line to a trick, and the remainder to its taker", () => {
    const match = new Match(QUEEN_LEFT_OVER, HOLD).playAll("2C 2D 6S 3C 3D 2H 4C");
    const first =
      "Ada leads 2♣, Ben plays 2♦, Cy plays 6♠. Ada takes the trick, with the remainder:";
    expect(story(match, 1)).toEqual([
      "Nobody passes in this hand",
      `${first} 1 card face down`,
      "Ada leads 3♣, Ben plays 3♦, Cy plays 2♥. Ada takes the trick and 1 point",
      "Ada leads 4♣",
    ]);
    expect(story(match, 0)[1]).toBe(`${first} Q♠`);
    expect(story(match.playOut(), 1).at(-1)).toBe("Ada shoots the moon");
  });
});

test("the class diagram in the manual names what the code has", () => {
  const manual = readFileSync("docs/hearts.md", "utf8");
  const membersOf = (name) => [
    ...new RegExp(`class ${name} {([^}]*)}`).exec(manual)![1]!.match(/(?<=^ +)\w+/gm)!,
    ...(manual.match(new RegExp(`(?<=^ +${name} [*o]-- .* : )\\w+`, "gm")) ?? []),
  ];
  const match = new Match(4);
  const view = [...membersOf("SeatView"), ...membersOf("HeartsView")];
  expect(view.sort()).toEqual(Object.keys(match.view(0)).sort());
  expect(membersOf("Hand").sort()).toEqual(Object.keys(EMPTY_HAND).sort());
  expect(membersOf("HeartsRules")).toEqual(Object.keys(match.state.context.rules));
  expect(Object.keys(match.state.context)).toEqual(
    expect.arrayContaining(membersOf("MatchContext")),
  );
  expect(Object.keys(game)).toEqual(expect.arrayContaining(membersOf("Game")));
});
