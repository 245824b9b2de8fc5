import { createRequire } from "node:module";
import { JOKER } from "../../machines/cards/card.ts";
import {
  fillsFaceUp,
  holdsJoker,
  mayFill,
  mayTakeJoker,
} from "../../machines/ganderpoke/rules/moves.ts";
import { DEFAULT_RULES } from "../../machines/ganderpoke/rules/options.ts";
import { highAndLow } from "../../machines/ganderpoke/rules/poker.ts";
import { sumOfLines, valueLines } from "../../machines/ganderpoke/rules/scoring.ts";
import { ALL_CELLS, hasCell, layOut } from "../../machines/ganderpoke/rules/square.ts";

const requirePeer = createRequire(new URL("peers/", import.meta.url));
const { Client } = requirePeer("boardgame.io/client");
const { INVALID_MOVE } = requirePeer("boardgame.io/core");

function take({ G, ctx }, cell) {
  const hand = G.hands[ctx.playOrderPos];
  const faceUpTake = G.square[cell] === JOKER ? "joker" : "faceUp";
  const kind = hasCell(G.faceUp, cell) ? faceUpTake : "faceDown";
  const isAllowed =
    kind === "joker" ? mayTakeJoker(ctx.turn - 1) : kind === "faceDown" || holdsJoker(hand);
  if (G.gap || !isAllowed) return INVALID_MOVE;
  G.gap = { cell, take: kind };
  hand.push(G.square[cell]);
  G.square[cell] = null;
  G.faceUp &= ~(1 << cell);
}

function place({ G, ctx }, card) {
  const hand = G.hands[ctx.playOrderPos];
  if (!G.gap || !hand.includes(card) || !mayFill(G.gap.take, card)) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.square[G.gap.cell] = card;
  G.faceUp |= Number(fillsFaceUp(G.gap.take)) << G.gap.cell;
  G.gap = null;
}

/** A round of Ganderpoke on the same rule functions, with undo and the debug panel off for speed. */
export function clientFor(pack) {
  const { hands, piles } = layOut(pack);
  const game = {
    setup: () => ({ hands, ...piles, faceUp: 0, gap: null }),
    moves: { take, place },
    turn: { maxMoves: 2 },
    disableUndo: true,
    endIf: ({ G }) =>
      G.faceUp === ALL_CELLS && {
        value: sumOfLines(valueLines(G.square, DEFAULT_RULES)),
        fives: G.hands.map((hand) => highAndLow(hand, false)),
      },
  };
  const client = Client({ game, numPlayers: 2, debug: false });
  client.start();
  return client;
}
