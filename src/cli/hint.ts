import { randomFrom } from "../../machines/cards/random.ts";
import type { Game, Move } from "../../machines/match/game.ts";
import { RecordError } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { Fault } from "../arena/faults.ts";
import { type Limits, OutsideBot } from "../arena/node/outside-bot.ts";
import { checkSpec } from "../arena/node/spawn-bot.ts";
import { type Entrant, isLevel, readEntrants } from "../arena/plan.ts";
import { ADVICE_SEED, type BotRequest } from "../bots/bot.ts";
import { loadBot } from "../bots/index.ts";
import { requestFor } from "../bots/request.ts";
import { loadBots } from "../games/load.ts";
import { reportingBadInput } from "./arena-output.ts";
import { forEachRecord } from "./record-files.ts";
import { print, printJson } from "./terminal.ts";

interface HintOptions extends Limits {
  readonly bot: string;
  readonly json?: boolean;
}

interface Hint {
  readonly move: Move;
  /** Only the expert gives one. */
  readonly reason?: string;
}

/** Each record gets a fresh generator or process, so that its hint does not depend on the others. */
async function ask(bot: Entrant, game: Game, request: BotRequest, limits: Limits): Promise<Hint> {
  const random = randomFrom(ADVICE_SEED);
  if (bot.spec === "expert") return (await loadBots(game.id)).advise(request, random);
  if (isLevel(bot.spec)) return { move: (await loadBot(game.id, bot.spec))(request, random) };

  const outsider = new OutsideBot(game, bot, { ...limits, env: process.env, started: new Set() });
  try {
    return await outsider.ask(request);
  } catch (error) {
    throw error instanceof Fault
      ? new RecordError(`"${bot.name}" gave no move. ${error.message}`)
      : error;
  } finally {
    await outsider.stop();
  }
}

export const hint = (files: readonly string[], options: HintOptions): Promise<void> =>
  reportingBadInput(async () => {
    const bot = readEntrants([options.bot])[0]!;
    checkSpec(bot.spec);
    await forEachRecord(files, options, async (file, game, record) => {
      const snapshot = replay(game, record);
      if (!snapshot.hasTag("awaitingMove")) {
        const reason = `The ${snapshot.hasTag("matchOver") ? "match" : game.dealNoun} is over.`;
        return options.json
          ? printJson({ file, move: null, reason })
          : print(`${file}: no move. ${reason}`);
      }
      const request = requestFor(game, snapshot);
      const { move, reason } = await ask(bot, game, request, options);
      if (options.json) printJson({ file, move, seat: request.seat, reason });
      else print(`${file}: ${move} for ${record.players[request.seat]}. ${reason ?? ""}`.trimEnd());
    });
  });
