// What the package exports: the games, their machines, records, and what a bot needs.
export type { CardName } from "../machines/cards/card.ts";
export {
  freshSeed,
  pickOne,
  type Random,
  randomFrom,
  type Seed,
  shuffled,
} from "../machines/cards/random.ts";
export type * from "../machines/match/game.ts";
export { GAME_IDS, type GameId, loadGame, loadImagine } from "./games/load.ts";
export { game as ganderpoke } from "../machines/ganderpoke/game.ts";
export { ganderpokeMachine } from "../machines/ganderpoke/machine.ts";
export type { GanderpokeRules } from "../machines/ganderpoke/rules/options.ts";
export type { GanderpokeView } from "../machines/ganderpoke/view.ts";
export { game as hearts } from "../machines/hearts/game.ts";
export { heartsMachine } from "../machines/hearts/machine.ts";
export type { HeartsRules } from "../machines/hearts/rules/options.ts";
export type { HeartsView } from "../machines/hearts/view.ts";
export { readRecord } from "../machines/record/read.ts";
export { type GameRecord, RecordError, recordOf } from "../machines/record/record.ts";
export { type Outcome, outcomeOf, replay } from "../machines/record/replay.ts";
export { Referee } from "../machines/match/referee.ts";
export { tableMachine } from "../machines/table/machine.ts";
export type { BotRequest, Level } from "./bots/bot.ts";
export { Imagination } from "./bots/imagine.ts";
export { type Bot, loadBot } from "./bots/index.ts";
export { requestFor } from "./bots/request.ts";
export { seedFrom } from "./arena/seeds.ts";
export type { Hints } from "./statecharts/paths/hints.ts";
