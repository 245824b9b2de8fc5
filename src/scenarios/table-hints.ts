import { type AnyEventObject, createActor, type SnapshotFrom } from "xstate";
import type { Game, GameSnapshot, Move } from "../../machines/match/game.ts";
import { lastDecision, type TableInput } from "../../machines/table/context.ts";
import type { tableMachine } from "../../machines/table/machine.ts";
import type { AnyHints, Hop, Playout } from "../statecharts/paths/hints.ts";
import type { Die } from "../statecharts/paths/random-walk.ts";
import { activeNodes, builtInEvent } from "../statecharts/xstate-internals.ts";
import { matchPlayout } from "./playout.ts";

type Snapshot = SnapshotFrom<typeof tableMachine>;

export const BOT_ANSWERS = builtInEvent.done("think");
export const BOT_FAILS = builtInEvent.error("think");

/** Enough for a first trick, or for several turns each. */
const MOVES_PLAYED = 24;

const firstLegal = ({ context }: Snapshot): Move => context.game.legalMoves(context.match)[0]!;

const timerOf = (snapshot: Snapshot): AnyEventObject | undefined =>
  activeNodes(snapshot)
    .flatMap((node) => node.after)
    .map(({ eventType }) => ({ type: eventType }))[0];

/** Plays the opening moves, or else the whole of the shortest match. */
function tablePlayout(game: Game, people: number, isWhole = false): Playout<Snapshot> {
  const shortest = Object.fromEntries(game.ruleFields.slice(0, 1).map(({ key }) => [key, 1]));
  const playout = matchPlayout(game, {
    rules: isWhole ? shortest : {},
    // Repeating no move keeps a whole match short.
    move: (legal, { moves }) => legal.find((move) => !isWhole || !moves.includes(move)),
  });
  const match: GameSnapshot = createActor(game.machine, { input: playout.input }).getSnapshot();
  const bots = Array.from({ length: game.seats.usual }, (_bot, seat) =>
    seat < people ? null : "random",
  );
  function next(snapshot: Snapshot, die: Die): AnyEventObject | undefined {
    const { context } = snapshot;
    const { match: now } = context;
    if (isWhole ? now.hasTag("dealOver") : now.context.moves.length > MOVES_PLAYED)
      return undefined;
    if (snapshot.matches({ covered: "ready" })) return { type: "REVEAL" };
    if (snapshot.matches("askingToUndo")) return { type: "CANCEL_UNDO" };
    if (snapshot.matches({ botTurn: "stuck" })) return { type: "MOVE_FOR_BOT" };
    if (snapshot.matches({ botTurn: "thinking" }) || snapshot.matches({ botTurn: "retrying" })) {
      return { type: BOT_ANSWERS, output: firstLegal(snapshot) };
    }
    if (context.match.hasTag("askingOptions") && context.bots !== bots) {
      return { type: "SEAT_BOTS", bots };
    }
    return timerOf(snapshot) ?? { type: "ACT", event: playout.next(context.match, die) };
  }
  const input: TableInput = { game, match, bots: [], pace: "normal" };
  return { input, next };
}

function tell({ before, event, after }: Hop<Snapshot>): string {
  const { players, turn } = before.context.match.context;
  const outcome = after === before ? ", which changes nothing" : "";
  switch (event.type) {
    case "ACT":
      return `The game is sent ${[event.event.type, event.event.cell ?? event.event.card ?? []].flat().join(" ")}${
        after.context.refusal ? ", and refuses" : ""
      }`;
    case "SEAT_BOTS":
      return `The bots are seated${outcome}`;
    case "SET_PACE":
      return `The pace is set to ${event.pace}`;
    case "OFFER_UNDO":
      return `Undo is turned ${event.isOffered ? "on" : "off"}`;
    case "MARK_REVEALED":
      return `The inspector shows every card${outcome}`;
    case "UNDO":
      return `Undo is pressed${outcome}`;
    case "CONFIRM_UNDO":
      return "The mark is accepted";
    case "CANCEL_UNDO":
      return "The undo is called off";
    case "CHALLENGE":
      return `A challenge is asked for${outcome}`;
    case "CLOSE_CHALLENGE":
      return "The challenge is closed";
    case "REVEAL":
      return `${players[turn]} lifts the cover`;
    case "HIDE":
      return `${players[turn]} asks for the cover${outcome}`;
    case "ASK_AGAIN":
      return `The bot for ${players[turn]} is asked again`;
    case "MOVE_FOR_BOT":
      return `The table moves for ${players[turn]}`;
    case BOT_ANSWERS:
      return `The bot for ${players[turn]} answers ${event.output}`;
    case BOT_FAILS:
      return `The bot for ${players[turn]} crashes`;
    default:
      return "Time passes";
  }
}

/** Seats two people at each game, then one, and then a full table. One person also finishes a match. */
export function tableHints(games: readonly Game[]): AnyHints {
  const playouts = games.flatMap((game) =>
    [...new Set([2, 1, game.seats.usual])].map((people) => tablePlayout(game, people)),
  );
  playouts.push(tablePlayout(games[0]!, 1, true));
  const hints: AnyHints<Snapshot> = {
    inputs: [playouts[0]!.input],
    payloads: {
      ACT: [{ event: { type: "NEXT_DEAL" } }],
      SEAT_BOTS: ({ context }) => [{ bots: context.bots }],
      SET_PACE: [{ pace: "fast" }],
      OFFER_UNDO: ({ context }) => [{ isOffered: !context.offersUndo }],
    },
    outputs: { think: (snapshot) => [firstLegal(snapshot), "nonsense"] },
    playouts,
    // The context holds a whole game, which is too much to compare.
    detail: ({ context }) => [context.offersUndo, context.isRevealed],
    situations: {
      "a change of pace": ({ before, after }) => after.context.pace !== before.context.pace,
      "a hand hidden on request": ({ event, after }) =>
        event.type === "HIDE" && after.matches("covered"),
      "a hand put away while a bot moves": ({ before, after }) =>
        before.context.looking !== null && after.matches("botTurn"),
      "an undo that leaves no mark": ({ before, event, after }) =>
        event.type === "UNDO" &&
        after.context.match !== before.context.match &&
        !after.context.isRevealed,
      "an undo of a bot's reply": ({ before, event }) =>
        event.type === "CONFIRM_UNDO" &&
        before.context.match.context.moves.length >
          lastDecision(before.context)!.context.moves.length + 2,
      "no undo between two people": ({ before, event, after }) =>
        event.type === "UNDO" &&
        after === before &&
        before.context.looking !== null &&
        before.context.match.context.moves.length > 0,
      "a bot asked again": ({ before, after }) =>
        before.matches({ botTurn: "failed" }) && after.matches({ botTurn: "retrying" }),
      "play going on after a pause": ({ before, after }) =>
        before.matches("pause") && !after.context.match.hasTag("pause"),
      "a move that the game refuses": ({ after }) =>
        after.matches("personTurn") && after.context.refusal !== null,
    },
    tell,
  };
  return hints as AnyHints;
}
