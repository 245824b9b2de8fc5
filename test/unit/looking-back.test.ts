import { describe, expect, test } from "vitest";
import { showablePart } from "../../machines/record/moments.ts";
import { replay } from "../../machines/record/replay.ts";
import { GAME_IDS, loadGame } from "../../src/games/load.ts";
import { randomMatch } from "../support/records.ts";

describe.each(GAME_IDS)("%s", async (id) => {
  const game = await loadGame(id);
  const whole = randomMatch(game, {});
  const upTo = (deal) => ({
    ...whole,
    deals: [...whole.deals.slice(0, deal), { ...whole.deals[deal], moves: "" }],
  });

  test("an unfinished deal is left out, unless the game is revealed", () => {
    const revealed = { ...upTo(1), revealed: true };
    expect(showablePart(game, upTo(0))).toBeNull();
    expect(showablePart(game, upTo(1)).deals).toEqual(whole.deals.slice(0, 1));
    expect([showablePart(game, whole), showablePart(game, revealed)]).toEqual([whole, revealed]);
  });

  test("no step of a replay holds the pack of a later deal", () => {
    const steps = [];
    const secret = JSON.stringify(replay(game, upTo(1), (step) => steps.push(step)).context.pack);
    const holding = steps.filter(({ before, after }) =>
      JSON.stringify([before.context, after.context]).includes(secret),
    );
    expect(holding.map(({ event }) => event.type)).toEqual(["NEXT_DEAL"]);
  });
});
