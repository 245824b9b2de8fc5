import { cardNamed, nameOf } from "../../../machines/cards/card.ts";
import { game } from "../../../machines/ganderpoke/game.ts";
import { Referee } from "../../../machines/match/referee.ts";
import { CELLS } from "./model.ts";
import { ORDINARY } from "./poker.ts";

export const names = (text) => text.split(" ");
export const cards = (text) => names(text).map(cardNamed);

/** The specification's own fixture: square1, hand1, and the eight cards that are left. */
export const SPECIFIED = cards(
  "TC 5H TH AS 6H 8D 5S JH 5C 7D TD AD AH 8H QC QH KS JD 6D 9S 9C 8C KD 9H JK" +
    " TS 7H 6S 7C JS 5D QS KH 6C JC KC AC 9D QD 7S 8S",
);

/** A pack that deals these hands. The square has the other cards in order, and the Joker last. */
export function dealing(first, second) {
  const held = names(`${first} ${second}`);
  return [...[...ORDINARY, "JK"].filter((card) => !held.includes(card)), ...held].map(cardNamed);
}

export class Match extends Referee {
  constructor(...packs) {
    super(game, { seed: [1, 2, 3, 4], packs });
  }

  static begun(rules, ...packs) {
    const match = new Match(...packs);
    match.begin(["Player 1", "Player 2"], rules);
    return match;
  }

  get view() {
    return game.view(this.snapshot, "all");
  }

  get hands() {
    return this.view.exposed.hands;
  }

  get square() {
    return this.view.exposed.square.filter(Boolean);
  }

  /** The specification's `state` of a card. A card in two places, or none, gets no single answer. */
  stateOf(card) {
    const { square, exposed } = this.view;
    return [
      ...exposed.square.flatMap((lying, cell) =>
        lying === card ? (square[cell] ? "FACE_UP" : "FACE_DOWN") : [],
      ),
      ...this.hands.filter((hand) => hand.includes(card)).map(() => "IN_HAND"),
    ].join();
  }

  moves(text) {
    for (const move of names(text)) {
      const refusal = this.play(move);
      if (refusal) throw new Error(`${move}: ${refusal}`);
    }
    return this;
  }

  /** Turns up the face-down cards, all but `spare` of them, and leaves the hands as they are. */
  turnUp(spare = 0) {
    const { square, exposed } = this.view;
    const faceDown = [...square.keys()].filter((cell) => !square[cell]).slice(spare);
    return this.moves(faceDown.map((cell) => `${CELLS[cell]} ${exposed.square[cell]}`).join(" "));
  }
}

export const namesOf = (list) => list.map(nameOf);
