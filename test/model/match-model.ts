import { nameOf } from "../../machines/cards/card.ts";

export const RANKS = "23456789TJQKA";
export const SUITS = "CDHS";
export const JOKER = "JK";

const order = (card) =>
  card === JOKER ? 99 : SUITS.indexOf(card[1]) * 13 + RANKS.indexOf(card[0]);
export const sorted = (cards) => cards.toSorted((a, b) => order(a) - order(b));
export const without = (cards, card) => cards.filter((other) => other !== card);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const packFrom = (ranks) =>
  [...SUITS].flatMap((suit) => [...ranks].map((rank) => rank + suit));
export const shown = (card) =>
  card === JOKER ? "the Joker" : card[0].replace("T", "10") + "♣♦♥♠"[SUITS.indexOf(card[1])];

/**
 * A second, naive reading of a game's rules, in card names and lists. It shares no rule with
 * `machines/`, so the tests can take their expected values from it. Only the shuffle is the machine's.
 *
 * Each event is a method of that name, which returns the words of its refusal or makes the change.
 */
export class MatchModel {
  phase = "welcome";
  players = [];
  scores = [];
  winners = [];
  turn = 0;
  deal = 0;

  /** Returns null, or what the refusal must say. `pack` is the one to use if the event deals. */
  send(event, pack) {
    this.shuffled = pack.map(nameOf);
    const refusal = this[event.type] ? this[event.type](event) : this.unexpected();
    return refusal ?? null;
  }

  copy() {
    return Object.assign(new this.constructor(), structuredClone({ ...this }));
  }

  get eventTypes() {
    const methods = [MatchModel, this.constructor].flatMap(({ prototype }) =>
      Object.getOwnPropertyNames(prototype),
    );
    return methods.filter((name) => name === name.toUpperCase());
  }

  unexpected() {
    if (this.winners.length > 0) return "The match is over";
    return this.phase === "dealOver" ? `The ${this.dealNoun} is over` : "That cannot be done now";
  }

  get player() {
    return this.players[this.turn];
  }

  get totals() {
    return this.players.map((_player, seat) => sum(this.scores.map((row) => row[seat])));
  }

  get seats() {
    return [...this.players.keys()];
  }

  get isDealt() {
    return this.deal > 0;
  }

  START() {
    if (this.phase !== "welcome") return this.unexpected();
    this.phase = "options";
  }

  BEGIN({ players, rules }) {
    if (this.phase !== "options") return this.unexpected();
    const problem = this.problemWith(players, rules);
    if (problem) return problem;
    Object.assign(this, { players, rules: { ...this.defaults, ...rules } });
    this.nextDeal();
  }

  NEXT_DEAL() {
    if (this.phase !== "dealOver") return this.unexpected();
    this.nextDeal();
  }

  PLAY_AGAIN() {
    if (this.phase !== "over") return this.unexpected();
    Object.assign(this, { scores: [], winners: [], deal: 0 });
    this.nextDeal();
  }

  EXIT() {
    if (this.phase !== "over" && this.phase !== "options") return this.unexpected();
    Object.assign(this, { scores: [], winners: [], deal: 0, phase: "welcome" });
  }

  nextDeal() {
    this.deal++;
    this.pack = this.shuffled;
    this.moves = [];
    this.layOut([...this.pack]);
  }

  matchView(viewer) {
    const { deal, scores, totals, winners } = this;
    const seat = typeof viewer === "number" ? viewer : null;
    return { seat, deal, scores, totals, winners, toAct: this.isAwaitingMove ? this.turn : null };
  }
}
