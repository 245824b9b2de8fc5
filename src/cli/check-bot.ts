import { examplesOf } from "../arena/examples.ts";
import { BotFault } from "../arena/faults.ts";
import { labelLines, type Logger } from "../arena/node/bot-process.ts";
import { type Limits, OutsideBot } from "../arena/node/outside-bot.ts";
import { entrantsOf } from "../arena/node/specs.ts";
import { isLevel } from "../arena/plan.ts";
import { writeRequest } from "../arena/protocol.ts";
import type { BotRequest } from "../bots/bot.ts";
import { type GameId, loadBotChecks, loadGame } from "../games/load.ts";
import { EXIT, InputError, print, printJson, warn } from "./terminal.ts";

const EXAMPLES = 3;
/** Each costs the whole time limit, and a silent bot would fail every check the same way. */
const MAX_TIMEOUTS = 2;

interface CheckOptions extends Limits {
  readonly bot: string;
  readonly json?: boolean;
  readonly log?: boolean;
}

interface Check {
  readonly name: string;
  readonly requests: readonly BotRequest[];
}

interface Finding {
  readonly name: string;
  readonly fault: { cause: string; message: string; request: string } | null;
}

const logToTerminal: Logger = (channel, text) => labelLines(channel, text).forEach(warn);

async function checksFor(id: GameId): Promise<Check[]> {
  const game = await loadGame(id);
  const checks = (await loadBotChecks(id)).map((position) => ({
    name: position.name,
    requests: examplesOf(game, position, EXAMPLES),
  }));
  const withNewKeys = checks[0]!.requests.map((request) => ({
    ...request,
    view: { ...request.view, later: [null] },
    later: { id: 0, legal: [] },
  }));
  return [...checks, { name: "Keys that a later version may add", requests: withNewKeys }];
}

async function tryBot(bot: OutsideBot, { name, requests }: Check): Promise<Finding> {
  for (const request of requests) {
    try {
      await bot.ask(request);
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      const { cause, message } = error;
      return { name, fault: { cause, message, request: writeRequest(bot.lastId, request) } };
    }
  }
  return { name, fault: null };
}

function describe({ name, fault }: Finding): string[] {
  if (!fault) return [`ok    ${name}`];
  return [`FAIL  ${name}`, `      ${fault.message}`, `      The request: ${fault.request}`];
}

export async function checkBot(id: GameId, options: CheckOptions): Promise<void> {
  const entrant = entrantsOf([options.bot])[0]!;
  if (isLevel(entrant.spec)) throw new InputError("Name a module or a command to check.");
  const checks = await checksFor(id);
  const bot = new OutsideBot(await loadGame(id), entrant, {
    ...options,
    env: process.env,
    started: new Set(),
    log: options.log ? logToTerminal : undefined,
  });
  const findings: Finding[] = [];
  for (const check of checks) {
    const finding = await tryBot(bot, check);
    findings.push(finding);
    if (!options.json) print(...describe(finding));
    if (findings.filter(({ fault }) => fault?.cause === "timeout").length === MAX_TIMEOUTS) break;
  }
  await bot.stop();

  const passed = findings.filter(({ fault }) => !fault).length;
  if (passed < checks.length) process.exitCode = EXIT.badInput;
  if (options.json) return printJson({ passed, of: checks.length, checks: findings });
  if (findings.length < checks.length) {
    print("", "The rest were not tried. Does the bot flush its output after each reply?");
  }
  print("", `${entrant.name} passed ${passed} of ${checks.length} checks.`);
}
