import { randomFrom } from "../../machines/cards/random.ts";
import { replay } from "../../machines/record/replay.ts";
import { ADVICE_SEED, type Level } from "../bots/bot.ts";
import { loadBot, loadBots } from "../bots/index.ts";
import { requestFor } from "../bots/request.ts";
import { forEachRecord } from "./record-files.ts";
import { print, printJson } from "./terminal.ts";

export const hint = (
  files: readonly string[],
  options: { bot: Level; json?: boolean },
): Promise<void> =>
  forEachRecord(files, options, async (file, game, record) => {
    const snapshot = replay(game, record);
    if (!snapshot.hasTag("awaitingMove")) {
      const reason = `The ${snapshot.hasTag("matchOver") ? "match" : game.dealNoun} is over.`;
      return options.json
        ? printJson({ file, move: null, reason })
        : print(`${file}: no move. ${reason}`);
    }
    const request = requestFor(game, snapshot);
    const random = randomFrom(ADVICE_SEED);
    const { move, reason } =
      options.bot === "expert"
        ? (await loadBots(game.id)).advise(request, random)
        : { move: (await loadBot(game.id, options.bot))(request, random), reason: undefined };
    if (options.json) printJson({ file, move, seat: request.seat, reason });
    else print(`${file}: ${move} for ${record.players[request.seat]}. ${reason ?? ""}`.trimEnd());
  });
