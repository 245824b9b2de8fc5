import { randomFrom } from "../../machines/cards/random.ts";
import type { Game, GameSnapshot, Move } from "../../machines/match/game.ts";
import { dealNumber } from "../../machines/match/match.ts";
import { type GameRecord, RecordError } from "../../machines/record/record.ts";
import { replay } from "../../machines/record/replay.ts";
import { counted } from "../../machines/words.ts";
import { BotFault } from "../arena/faults.ts";
import { type Limits, OutsideBot } from "../arena/node/outside-bot.ts";
import { entrantsOf } from "../arena/node/specs.ts";
import { type Entrant, isLevel } from "../arena/plan.ts";
import { adviceFor } from "../bots/advice.ts";
import { type Advice, ADVICE_SEED, type BotRequest } from "../bots/bot.ts";
import { loadBot } from "../bots/index.ts";
import { requestFor } from "../bots/request.ts";
import type { MoveNumber } from "./flags.ts";
import { forEachRecord } from "./record-files.ts";
import { print, printJson } from "./terminal.ts";

interface HintOptions extends Limits {
  readonly bot: string;
  readonly at?: MoveNumber;
  readonly json?: boolean;
}

/** Only the expert gives more than the move. */
interface Hint extends Partial<Omit<Advice, "explanation">> {
  readonly move: Move;
  readonly reason?: string;
}

/** The match just before a move of the record, or the one that would come next. */
function matchAt(game: Game, record: GameRecord, { deal, move }: MoveNumber): GameSnapshot {
  const moments: GameSnapshot[] = [];
  replay(game, record, ({ after }) => {
    const { context } = after;
    if (context.pack.length > 0 && dealNumber(context) === deal)
      moments[context.moves.length] = after;
  });
  if (moments[move - 1]) return moments[move - 1]!;
  throw moments.length === 0
    ? new RecordError(`The record has ${counted(record.deals.length, game.dealNoun)}`, deal)
    : new RecordError(
        `This ${game.dealNoun} has ${counted(moments.length - 1, "move")}`,
        deal,
        move,
      );
}

/** Each record gets a fresh generator or process, so that its hint does not depend on the others. */
async function ask(bot: Entrant, game: Game, request: BotRequest, limits: Limits): Promise<Hint> {
  const random = randomFrom(ADVICE_SEED);
  if (bot.spec === "expert") {
    const { moves, explanation, reasons } = await adviceFor(request);
    return { move: moves[0]!, moves, reason: explanation, reasons };
  }
  if (isLevel(bot.spec)) return { move: (await loadBot(game.id, bot.spec))(request, random) };

  const outsider = new OutsideBot(game, bot, { ...limits, env: process.env, started: new Set() });
  try {
    return await outsider.ask(request);
  } catch (error) {
    throw error instanceof BotFault
      ? new RecordError(`"${bot.name}" gave no move. ${error.message}`)
      : error;
  } finally {
    await outsider.stop();
  }
}

export async function hint(files: readonly string[], options: HintOptions): Promise<void> {
  const bot = entrantsOf([options.bot])[0]!;
  await forEachRecord(files, options, async (file, game, record) => {
    const snapshot = options.at ? matchAt(game, record, options.at) : replay(game, record);
    if (!snapshot.hasTag("awaitingMove")) {
      const reason = `The ${snapshot.hasTag("matchOver") ? "match" : game.dealNoun} is over.`;
      return options.json
        ? printJson({ file, move: null, reason })
        : print(`${file}: no move. ${reason}`);
    }
    const request = requestFor(game, snapshot);
    const { seat } = request;
    const answer = await ask(bot, game, request, options);
    const { move, moves = [move], reason = "" } = answer;
    if (options.json) printJson({ file, seat, ...answer });
    else print(`${file}: ${moves.join(" ")} for ${record.players[seat]}. ${reason}`.trimEnd());
  });
}
