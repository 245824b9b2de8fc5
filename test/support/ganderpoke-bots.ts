import { type CardName, cardNamed, nameOf } from "../../machines/cards/card.ts";
import { itemsOf } from "../../machines/cards/notation.ts";
import { randomFrom, shuffled } from "../../machines/cards/random.ts";
import type { GanderpokeContext } from "../../machines/ganderpoke/context.ts";
import { game } from "../../machines/ganderpoke/game.ts";
import { CELLS, PACK } from "../../machines/ganderpoke/rules/square.ts";
import type { GameSnapshot } from "../../machines/match/game.ts";
import { Referee } from "../../machines/match/referee.ts";
import { requestFor } from "../../src/bots/request.ts";
import type { Request } from "../../src/games/ganderpoke/bots/position.ts";

export const seeded = (seed: number) =>
  randomFrom([Math.imul(seed + 1, 0x9e3779b1), 0x2545f491, 0x4f6cdd1d, 0x1b873593]);

/** A round of Ganderpoke, played through the referee. */
export class Round extends Referee {
  constructor(pack: readonly number[], rules: object = {}) {
    super(game, { seed: [1, 2, 3, 4], packs: [pack] });
    this.begin(["Ada", "Ben"], rules);
  }

  static shuffled = (seed: number, rules?: object) =>
    new Round(shuffled(PACK, seeded(seed)), rules);

  get context() {
    return (this.snapshot as GameSnapshot<GanderpokeContext>).context;
  }

  get request() {
    return requestFor(game, this.snapshot) as Request;
  }

  cellOf(card: string) {
    return CELLS[this.context.square.indexOf(cardNamed(card as CardName))]!;
  }

  playAll(moves: string) {
    for (const move of itemsOf(moves)) {
      const refusal = this.play(move);
      if (refusal) throw new Error(`${move}: ${refusal}`);
    }
    return this;
  }

  playOut(choose: (request: Request) => string) {
    while (this.snapshot.hasTag("awaitingMove")) this.playAll(choose(this.request));
    return this;
  }
}

interface Holdings {
  mine: string;
  theirs: string;
  /** The last cells of the square. */
  faceDown: string;
  /** The first cells. The other cards lie face up too, in a fixed disorder. */
  faceUp?: string;
  rules?: object;
  toMove?: "me" | "them";
}

/** Reaches a position by turning up each face-up card and laying it straight back. */
export function roundAt({ mine, theirs, faceDown, faceUp = "", rules, toMove = "me" }: Holdings) {
  const named = itemsOf([mine, theirs, faceDown, faceUp].join(" "));
  const others = shuffled(PACK, seeded(0))
    .map(nameOf)
    .filter((card) => !named.includes(card));
  const showing = [...itemsOf(faceUp), ...others];
  const iBegin = (showing.length % 2 === 0) === (toMove === "me");
  const hands = iBegin ? [mine, theirs] : [theirs, mine];
  const pack = [...showing, ...itemsOf([faceDown, ...hands].join(" "))] as CardName[];
  if (new Set(pack).size !== PACK.length || pack.length !== PACK.length)
    throw new Error("Not a pack");
  return new Round(pack.map(cardNamed), rules).playAll(
    showing.map((card, cell) => `${CELLS[cell]} ${card}`).join(" "),
  );
}
