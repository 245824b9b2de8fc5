import { expect, test } from "vitest";
import { RANKS } from "../../machines/cards/card.ts";
import { gander, scratchFile, scratchFolder } from "../support/cli.ts";
import { recordWith, turningUp } from "../support/records.ts";

const fileOf = (record) => scratchFile(JSON.stringify(record));

test("--json prints a line for each file, and goes on after a bad one", () => {
  const files = [
    fileOf(recordWith("c3 6S c3")),
    "missing.json",
    scratchFolder(),
    fileOf(recordWith("e5 6S a1 KC a1")),
  ];
  const { status, stdout, stderr } = gander("replay", "--json", ...files);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    {
      file: files[0],
      error: { deal: 1, move: 3, message: "c3 is face up, and Ben does not hold the Joker" },
    },
    { file: files[1], error: { message: "The file cannot be read: no such file or directory" } },
    { file: files[2], error: { message: expect.stringContaining("directory") } },
    { file: files[3], scores: [], totals: [0, 0], winners: [], next: { seat: 0, legal: ["JK"] } },
  ]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
});

test("without --json it tells the game for a person to read", () => {
  const { status, stdout } = gander("replay", fileOf(recordWith(turningUp(25))));
  expect(status).toBe(0);
  expect(stdout).toContain("Round 1\n  The square is 10♣ 5♥ 10♥ A♠ ");
  expect(stdout).toContain("\n  Ada is dealt 7♣ 5♦ 7♥ K♥ 6♠ 10♠ J♠ Q♠.\n");
  expect(stdout).toContain("\n  Ada takes 10♣ from a1 and lays 10♣ face up.\n");
  expect(stdout).toMatch(/Totals: Ada \d+, Ben \d+\n\w+ wins\./);
});

test("a fault is one line that names the deal and the move", () => {
  const file = fileOf(recordWith("c3 6C"));
  expect(gander("replay", file)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: `${file}: Deal 1, move 2: Ada does not hold 6♣\n`,
  });
});

test("a name cannot steer the terminal", () => {
  const players = ["\u001b[2JAda\nfake line", "\u009bBen\u202e"];
  const { stdout } = gander("replay", fileOf(recordWith("c3 6S", { players })));
  expect(stdout).toContain(String.raw`\u001b[2JAda\u000afake line v \u009bBen\u202e`);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test("a file over 5 MB is refused", () => {
  expect(gander("replay", scratchFile(" ".repeat(5_000_001))).stderr).toContain(
    "over the limit of 5 MB",
  );
});

test.each([["replay"], ["shuffle"], ["replay", "a.json", "--xml"], ["play", "--port", "http"]])(
  "bad usage exits 2: %s %s",
  (...args) => {
    expect(gander(...args).status).toBe(2);
  },
);

test("a match of hundreds of hands is told whole", () => {
  // Ben shoots the moon each time, so nobody nears the target.
  const moon = {
    hands: ["D", "C", "H", "S"].map((suit) => RANKS.map((rank) => rank + suit)),
    moves: RANKS.map((rank) => ["C", "H", "S", "D"].map((suit) => rank + suit)),
  };
  const players = ["Ada", "Ben", "Cy", "Dot"];
  const deals = Array.from({ length: 600 }, () => moon);
  const file = fileOf({ format: 1, game: "hearts", players, rules: { passing: ["hold"] }, deals });
  const { stdout } = gander("replay", file);
  expect(stdout.match(/^ {2}Scores: Ada 0, Ben -26,/gm)).toHaveLength(600);
});

test("seats that share a name are told apart", () => {
  const { stdout } = gander("replay", fileOf(recordWith("c3 6S", { players: ["easy", "easy"] })));
  expect(stdout).toContain("easy #1 takes");
  expect(stdout).toContain("easy #2 to move");
});
