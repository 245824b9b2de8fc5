import { expect, test } from "vitest";
import { game } from "../../machines/hearts/game.ts";
import { dealsOf } from "../../machines/match/match.ts";
import { challengeCode, readChallenge } from "../../src/app/challenge/link.ts";
import { Match } from "../support/hearts.ts";

const match = new Match(5, { target: 40, jackOfDiamonds: true });
while (!match.playOut().snapshot.hasTag("matchOver")) match.nextDeal();
const bots = ["easy", null, "expert", "medium", "random"];
const table = { game, match: match.snapshot, bots, isRevealed: false };
const code = challengeCode(table);

const content = JSON.parse(Buffer.from(code, "base64url").toString());
const changed = (change) =>
  Buffer.from(JSON.stringify({ ...content, ...change })).toString("base64url");

test("a link holds every deal, the bots, the rules and the score to beat", async () => {
  const { context } = match.state;
  expect(context.scores.length).toBeGreaterThan(1);
  expect(await readChallenge(code)).toEqual({
    code,
    game,
    bots,
    rules: context.rules,
    packs: dealsOf(context).map(({ pack }) => pack),
    note: `Ben scored ${match.view(1).totals[1]} with these cards`,
  });
});

test("a revealed match boasts of no score", async () => {
  expect((await readChallenge(challengeCode({ ...table, isRevealed: true }))).note).toBe(
    "From Ben",
  );
});

test("the full stop of the sentence that a link ended does no harm", async () => {
  expect((await readChallenge(`${code}).`)).code).toBe(code);
});

test.each([
  ["an empty link", "", "damaged or cut short"],
  ["one that is cut short", code.slice(0, -40), "damaged or cut short"],
  ["one that is no code", "%E0<b>", "damaged or cut short"],
  ["a card dealt twice", changed({ packs: ["0".repeat(52)] }), "damaged or cut short"],
  ["no deal", changed({ packs: [] }), "damaged or cut short"],
  ["no seat for a person", changed({ bots: ["easy", "easy", "easy"] }), "damaged or cut short"],
  ["a later format", changed({ format: 2 }), "needs a later version"],
  ["an unknown game", changed({ game: "constructor" }), "needs a later version"],
  ["an unknown bot", changed({ bots: [null, "easy", "cmd:x"] }), "needs a later version"],
  ["too few seats", changed({ bots: [null, "easy"] }), "takes 3 to 6 players"],
  ["a bad rule", changed({ rules: { target: 0 } }), 'The rule "target" must be'],
  ["a huge link", "A".repeat(2_000_000), "over the limit of 50,000 characters"],
])("%s is refused with a reason", async (_name, given, message) => {
  await expect(readChallenge(given)).rejects.toThrow(message);
});
