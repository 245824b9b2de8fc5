import { MatchModel, packFrom, RANKS, shown, sorted, without } from "../match-model.ts";

const SUIT_WORDS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

const isHeart = (card) => card[1] === "H";
const isPenalty = (card) => isHeart(card) || card === "QS";
const pointsIn = (cards) => cards.filter(isHeart).length + (cards.includes("QS") ? 13 : 0);

/** Phases of its own: pass, play and trickTaken. */
export class HeartsModel extends MatchModel {
  dealNoun = "hand";
  cards = packFrom(RANKS);
  defaults = {
    target: 100,
    passing: ["left", "right", "across", "hold"],
    moon: "subtract",
    queenLeadsFreely: false,
    queenBreaksHearts: true,
    jackOfDiamonds: false,
  };

  problemWith({ length }, { target = 100, passing }) {
    if (length < 3 || length > 6) return `The game takes 3 to 6 players, not ${length}`;
    if (passing?.length === 0) return 'The rule "passing" must be a list of one or more directions';
    if (!Number.isInteger(target) || target < 1 || target > 1000) {
      return 'The rule "target" must be a whole number from 1 to 1000';
    }
  }

  layOut(pack) {
    const count = this.players.length;
    const cycle = count % 2 ? without(this.rules.passing, "across") : this.rules.passing;
    this.direction = cycle.length > 0 ? cycle[(this.deal - 1) % cycle.length] : "hold";
    this.hands = this.seats.map(() => pack.splice(0, Math.floor(52 / count)));
    this.dealt = structuredClone(this.hands);
    this.passes = this.seats.map(() => []);
    this.received = this.seats.map(() => []);
    Object.assign(this, { remainder: pack, chosen: [], tricks: [], shooter: null, turn: 0 });
    Object.assign(this, { phase: "pass", trick: { leader: 0, cards: [] } });
    if (this.direction === "hold") this.startPlay();
  }

  get hand() {
    return this.hands[this.turn];
  }

  get isAwaitingMove() {
    return this.phase === "pass" || this.phase === "play";
  }

  get isScored() {
    return this.scores.length === this.deal;
  }

  get toChoose() {
    return 3 - this.passes[this.turn].length - this.chosen.length;
  }

  get played() {
    return [...this.tricks, this.trick].flatMap(({ cards }) => cards);
  }

  get broken() {
    return this.played.some(this.rules.queenBreaksHearts ? isPenalty : isHeart);
  }

  get mayFinish() {
    const taken = this.tricks.flatMap(({ cards }) => cards);
    const isJackOut = this.rules.jackOfDiamonds && !taken.includes("JD");
    return this.phase === "play" && pointsIn(taken) === 26 && !isJackOut;
  }

  /** Nobody who could still hold the suit could hold a higher card of it, as far as the leader has seen. */
  get mayTakeRest() {
    if (this.phase !== "play" || this.tricks.length === 0 || this.trick.cards.length > 0)
      return false;
    const known = [
      ...this.hand,
      ...this.played,
      ...(this.seesRemainder(this.turn) ? this.remainder : []),
    ];
    const discarders = (suit) =>
      this.tricks.flatMap(({ leader, cards }) =>
        cards.flatMap((card, at) =>
          cards[0][1] === suit && card[1] !== suit ? (leader + at) % cards.length : [],
        ),
      );
    return this.hand.every(
      ([rank, suit]) =>
        without(this.seats, this.turn).every((seat) => discarders(suit).includes(seat)) ||
        Array.from(RANKS.slice(RANKS.indexOf(rank))).every((higher) =>
          known.includes(higher + suit),
        ),
    );
  }

  takenBy(seat, withRemainder) {
    const taken = this.tricks.filter(({ winner }) => winner === seat).flatMap(({ cards }) => cards);
    return withRemainder && this.tricks[0]?.winner === seat ? [...taken, ...this.remainder] : taken;
  }

  refuseAbsent(card) {
    if (!this.cards.includes(card) && card !== "JK") return `"${card}" is not a card`;
    if (this.hand.includes(card)) return undefined;
    const fault = this.passes[this.turn].includes(card) ? "has already passed" : "does not hold";
    return `${this.player} ${fault} ${shown(card)}`;
  }

  refusePlay(card) {
    const { hand, rules } = this;
    const led = this.trick.cards[0]?.[1];
    if (this.refuseAbsent(card)) return this.refuseAbsent(card);
    if (this.played.length === 0) {
      const lowest = sorted(this.hands.flat())[0];
      if (card === lowest) return undefined;
      return `The first trick must be led with the lowest club, ${shown(lowest)}`;
    }
    if (led && card[1] !== led && hand.some((held) => held[1] === led)) {
      return `Follow suit: ${SUIT_WORDS[led]} were led`;
    }
    if (this.tricks.length === 0 && isPenalty(card) && !hand.every(isPenalty)) {
      return "Hearts and Q♠ cannot be played to the first trick";
    }
    const isBarred = rules.queenLeadsFreely ? isHeart : isPenalty;
    if (!led && !this.broken && isBarred(card) && !hand.every(isBarred)) {
      const barred = rules.queenLeadsFreely ? "Hearts" : "Hearts and Q♠";
      return `${barred} cannot be led until a heart${rules.queenBreaksHearts ? " or Q♠" : ""} has been played`;
    }
  }

  get legal() {
    return sorted(this.hand).filter((card) => this.phase === "pass" || !this.refusePlay(card));
  }

  CHOOSE({ card }) {
    if (this.phase !== "pass") return this.unexpected();
    if (this.toChoose === 0) return "Only three cards are passed. Put one back first";
    if (this.refuseAbsent(card)) return this.refuseAbsent(card);
    if (this.chosen.includes(card)) return "That card is already chosen";
    this.chosen.push(card);
  }

  UNCHOOSE({ card }) {
    if (this.phase !== "pass" || !this.chosen.includes(card)) return this.unexpected();
    this.chosen = without(this.chosen, card);
  }

  CONFIRM() {
    if (this.phase !== "pass") return this.unexpected();
    const { toChoose } = this;
    if (toChoose > 0) return `Choose ${toChoose} more card${toChoose > 1 ? "s" : ""} to pass`;
    for (const card of this.chosen) this.PASS({ card });
  }

  PASS({ card }) {
    if (this.phase === "play" || this.phase === "trickTaken") {
      return this.direction === "hold" ? "Nobody passes in this hand" : "The pass is over";
    }
    if (this.phase !== "pass") return this.unexpected();
    if (this.refuseAbsent(card)) return this.refuseAbsent(card);
    this.chosen = [];
    this.passes[this.turn].push(this.give(card));
    if (this.toChoose > 0 || ++this.turn < this.players.length) return undefined;

    const count = this.players.length;
    const steps = { left: 1, right: count - 1, across: count / 2 }[this.direction];
    this.passes.forEach((cards, seat) => {
      this.received[(seat + steps) % count] = cards;
      this.hands[(seat + steps) % count].push(...cards);
    });
    this.startPlay();
  }

  give(card) {
    this.hands[this.turn] = without(this.hand, card);
    this.moves.push(card);
    return card;
  }

  startPlay() {
    const lowest = sorted(this.hands.flat())[0];
    this.turn = this.hands.findIndex((hand) => hand.includes(lowest));
    Object.assign(this, { phase: "play", trick: { leader: this.turn, cards: [] } });
  }

  PLAY({ card }) {
    if (this.phase === "pass") return "No card is played until everyone has passed";
    if (this.phase !== "play") return this.unexpected();
    if (this.refusePlay(card)) return this.refusePlay(card);
    const { leader, cards } = this.trick;
    cards.push(this.give(card));
    this.turn = (this.turn + 1) % this.players.length;
    if (this.turn !== leader) return undefined;

    const best = sorted(cards.filter((played) => played[1] === cards[0][1])).at(-1);
    this.turn = (leader + cards.indexOf(best)) % this.players.length;
    this.tricks.push({ leader, cards, winner: this.turn });
    Object.assign(this, { phase: "trickTaken", trick: { leader: this.turn, cards: [] } });
  }

  CONTINUE() {
    if (this.phase !== "trickTaken") return this.unexpected();
    if (this.hand.length === 0) return this.score();
    this.phase = "play";
  }

  FINISH_HAND() {
    if (this.phase !== "play" || this.tricks.length === 0) return this.unexpected();
    if (!this.mayFinish) return "There may still be points to take";
    this.playOut();
  }

  TAKE_REST() {
    if (this.phase !== "play" || this.tricks.length === 0 || this.trick.cards.length > 0)
      return this.unexpected();
    if (!this.mayTakeRest) return "Another player may still win a trick";
    this.playOut();
  }

  playOut() {
    while (!this.isScored) {
      if (this.phase === "play") this.PLAY({ card: this.legal[0] });
      else this.CONTINUE();
    }
  }

  score() {
    const { rules } = this;
    const taken = this.seats.map((seat) => this.takenBy(seat, true));
    let row = taken.map(pointsIn);
    if (row.includes(26)) {
      this.shooter = row.indexOf(26);
      const [mine, theirs] = rules.moon === "add" ? [0, 26] : [-26, 0];
      row = row.map((points) => (points === 26 ? mine : theirs));
    }
    const bonus = (seat) => (rules.jackOfDiamonds && taken[seat].includes("JD") ? -10 : 0);
    this.scores.push(row.map((score, seat) => score + bonus(seat)));

    const { totals } = this;
    this.phase = Math.max(...totals) >= rules.target ? "over" : "dealOver";
    if (this.phase === "over") {
      this.winners = this.seats.filter((seat) => totals[seat] === Math.min(...totals));
    }
  }

  seesRemainder(viewer) {
    return viewer === "all" || this.isScored || this.tricks[0]?.winner === viewer;
  }

  /** The cards that the viewer has never had sight of in this hand. */
  hiddenFrom(viewer) {
    const seen = [
      ...this.played,
      ...(this.dealt[viewer] ?? []),
      ...(this.received[viewer] ?? []),
      ...(this.seesRemainder(viewer) ? this.remainder : []),
    ];
    return this.cards.filter((card) => !seen.includes(card));
  }

  view(viewer) {
    const { direction, trick, tricks, broken, mayFinish, shooter, hands, passes } = this;
    const seesRemainder = this.seesRemainder(viewer);
    return {
      ...this.matchView(viewer),
      direction,
      trick,
      tricks,
      broken,
      mayFinish,
      shooter,
      phase: { pass: "passing", play: "playing", trickTaken: "trickTaken" }[this.phase] ?? "scored",
      hand: sorted(hands[viewer] ?? []),
      handSizes: hands.map((hand) => hand.length),
      chosen: viewer === this.turn || viewer === "all" ? this.chosen : [],
      passed: sorted(passes[viewer] ?? []),
      received: sorted(this.received[viewer] ?? []),
      moves: this.moves.map((card, index) => {
        const isPassed = index < passes.flat().length;
        return !isPassed || viewer === Math.floor(index / 3) || viewer === "all" ? card : null;
      }),
      remainderSize: this.remainder.length,
      remainder: seesRemainder ? sorted(this.remainder) : null,
      points: this.seats.map((seat) => pointsIn(this.takenBy(seat, seesRemainder))),
      exposed: viewer === "all" ? { hands: hands.map(sorted), passes: passes.map(sorted) } : null,
    };
  }
}
