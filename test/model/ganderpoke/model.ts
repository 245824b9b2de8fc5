import { expect } from "vitest";
import { JOKER, MatchModel, shown, sorted, without } from "../match-model.ts";
import { combinationFor, endsOf, ORDINARY, squareValue } from "./poker.ts";

export const CELLS = [..."12345"].flatMap((row) => [..."abcde"].map((column) => column + row));

/** Phases of its own: take, choose, confirm, placed and draw. */
export class GanderpokeModel extends MatchModel {
  dealNoun = "round";
  cards = [...ORDINARY, JOKER];
  defaults = { rounds: 3, jokerInSquare: "wild", aceLow: false, needCombination: true };

  problemWith(players, { rounds = 3 }) {
    if (players.length !== 2) return `The game takes 2 players, not ${players.length}`;
    if (!Number.isInteger(rounds) || rounds < 1 || rounds > 99) {
      return 'The rule "rounds" must be a whole number from 1 to 99';
    }
  }

  layOut(pack) {
    this.square = pack.splice(0, 25).map((card) => ({ card, up: false }));
    this.hands = [pack.splice(0, 8), pack];
    /** The cards that each seat has had sight of. */
    this.seen = this.hands.map((hand) => new Set(hand));
    this.turn = (this.deal - 1) % 2;
    Object.assign(this, { phase: "take", turns: [], gap: null, chosen: null, showdown: null });
    this.value = 0;
  }

  get hand() {
    return this.hands[this.turn];
  }

  get isAwaitingMove() {
    return ["take", "choose", "confirm", "placed"].includes(this.phase);
  }

  refuseTake(cell) {
    const place = this.square[CELLS.indexOf(cell)];
    if (!place) return `"${cell}" is not a cell`;
    if (!place.up) return undefined;
    if (place.card === JOKER) {
      return this.turns.length < 100 ? undefined : "The Joker cannot be taken after 100 turns";
    }
    if (this.hand.includes(JOKER)) return undefined;
    return `${cell} is face up, and ${this.player} does not hold the Joker`;
  }

  refuseCard(card) {
    if (this.phase === "take") return `${this.player} must take a card from the square first`;
    if (!this.gap) return this.unexpected();
    if (!this.hand.includes(card)) return `${this.player} does not hold ${shown(card)}`;
    const { take } = this.gap;
    if (take === "joker" && card === JOKER) return "The Joker cannot go back face down";
    if (take === "faceUp" && card !== JOKER) return "Only the Joker can replace a face-up card";
  }

  get legal() {
    if (this.phase === "take") return CELLS.filter((cell) => !this.refuseTake(cell));
    return sorted(this.hand).filter((card) => !this.refuseCard(card));
  }

  TAKE({ cell }) {
    if (this.gap) return `${this.player} has taken a card, and must fill the gap`;
    if (this.phase !== "take") return this.unexpected();
    if (this.refuseTake(cell)) return this.refuseTake(cell);
    const { card, up } = this.square[CELLS.indexOf(cell)];
    const take = !up ? "faceDown" : card === JOKER ? "joker" : "faceUp";
    this.square[CELLS.indexOf(cell)] = null;
    this.hand.push(card);
    this.seen[this.turn].add(card);
    this.moves.push(cell);
    Object.assign(this, { phase: "choose", gap: { cell, take, taken: card } });
  }

  fill(card, up) {
    this.square[CELLS.indexOf(this.gap.cell)] = { card, up };
    this.hands[this.turn] = without(this.hand, card);
    if (up) for (const seen of this.seen) seen.add(card);
    Object.assign(this, { gap: null, chosen: null });
  }

  PUT_BACK() {
    if (!this.gap) return this.unexpected();
    if (this.gap.take === "faceDown") {
      return "A face-down card cannot be put back once it has been seen";
    }
    this.fill(this.gap.taken, true);
    this.moves.pop();
    this.phase = "take";
  }

  CHOOSE({ card }) {
    if (this.refuseCard(card)) return this.refuseCard(card);
    Object.assign(this, { phase: "confirm", chosen: card });
  }

  CANCEL() {
    if (this.phase !== "confirm") return this.unexpected();
    Object.assign(this, { phase: "choose", chosen: null });
  }

  CONFIRM() {
    if (this.phase !== "confirm") return this.unexpected();
    this.turns.push({ seat: this.turn, ...this.gap, placed: this.chosen });
    this.moves.push(this.chosen);
    this.fill(this.chosen, this.gap.take !== "joker");
    this.phase = "placed";
  }

  END_TURN() {
    if (this.phase !== "placed") return this.unexpected();
    if (this.square.every(({ up }) => up)) return this.score();
    Object.assign(this, { phase: "take", turn: 1 - this.turn });
  }

  PLACE(event) {
    return this.CHOOSE(event) ?? this.CONFIRM() ?? this.END_TURN();
  }

  PLAY_ON() {
    if (this.phase !== "draw") return this.unexpected();
    this.winners = [];
    this.nextDeal();
  }

  ACCEPT_DRAW() {
    if (this.phase !== "draw") return this.unexpected();
    this.phase = "over";
  }

  score() {
    const { rules, hands } = this;
    this.value = squareValue(
      this.square.map(({ card }) => card),
      rules,
    );
    const entries = hands.map((hand) => {
      const ends = endsOf(hand, rules.aceLow);
      const isBare = rules.needCombination && combinationFor(ends.high) === "high card";
      return { ...ends, leftOutFor: hand.includes(JOKER) ? "joker" : isBare ? "highCard" : null };
    });
    this.showdown = entries.map((mine, seat) => {
      const theirs = entries[1 - seat];
      const wins = (isAsGood) => !mine.leftOutFor && (theirs.leftOutFor !== null || isAsGood);
      return {
        ...mine,
        winsHigh: wins(mine.high <= theirs.high),
        winsLow: wins(mine.low >= theirs.low),
      };
    });
    this.scores.push(
      this.showdown.map(({ winsHigh, winsLow }) => this.value * (2 * winsHigh + winsLow)),
    );

    this.phase = "dealOver";
    if (this.deal < rules.rounds) return;
    const holder = hands.findIndex((hand) => hand.includes(JOKER));
    const best = this.seats.filter((seat) => this.totals[seat] >= this.totals[1 - seat]);
    this.winners = holder >= 0 ? [1 - holder] : best;
    this.phase = this.winners.length > 1 ? "draw" : "over";
  }

  /** The cards that the viewer has never had sight of in this round. */
  hiddenFrom(viewer) {
    if (this.showdown) return [];
    const laid = this.turns.filter(({ take }) => take !== "joker").map(({ placed }) => placed);
    const seen = this.seen[viewer] ?? new Set(laid);
    return this.cards.filter((card) => !seen.has(card));
  }

  view(viewer) {
    const sees = (seat) => viewer === seat || viewer === "all";
    const { gap, turn } = this;
    // To others, a face-up card that may yet go back has not been taken.
    const isSecret = gap && gap.take !== "faceDown" && !sees(turn);
    const five = (value) => ({ combination: combinationFor(value), cards: expect.any(Array) });
    return {
      ...this.matchView(viewer),
      dealer: this.deal % 2,
      hand: sorted(this.hands[viewer] ?? []),
      square: this.square.map((place) => {
        if (!place) return isSecret ? gap.taken : null;
        return place.up ? place.card : null;
      }),
      gap: gap && !isSecret ? { ...gap, taken: sees(turn) ? gap.taken : null } : null,
      chosen: sees(turn) ? this.chosen : null,
      turns: this.turns.map((made) => ({
        ...made,
        ...(!sees(made.seat) && made.take === "faceDown" && { taken: null }),
        ...(!sees(made.seat) && made.take === "joker" && { placed: null }),
      })),
      moves: [
        ...this.turns.flatMap(({ seat, cell, take, placed }) => [
          cell,
          take === "joker" && !sees(seat) ? null : placed,
        ]),
        ...(gap && !isSecret ? [gap.cell] : []),
      ],
      showdown:
        this.showdown?.map((entry, seat) => ({
          ...entry,
          cards: sorted(this.hands[seat]),
          high: five(entry.high),
          low: five(entry.low),
        })) ?? null,
      exposed:
        viewer === "all"
          ? { square: this.square.map((at) => at?.card ?? null), hands: this.hands.map(sorted) }
          : null,
      mayPlayOn: this.phase === "draw",
    };
  }
}
