/** A naive reading of Undo, over a game's naive model: keep a copy from before each choice. */
export class UndoModel {
  choices = [];
  isOffered = true;
  isRevealed = false;

  /** Call with a copy of the game's model from before a move, and the model after it. */
  note(before, event, after, bots) {
    const people = after.seats.filter((seat) => !bots[seat]);
    if (people.length !== 1 || !before.isAwaitingMove) return;
    const [person] = people;
    const continuesPass = event.type === "PASS" && before.toChoose < 3;
    if (before.turn === person && before.legal.length > 1 && !continuesPass)
      this.choices.push({ model: before, hasSeenCard: false });
    const isReply = before.turn !== person && ["PLAY", "PLACE"].includes(event.type);
    if (isReply || after.hiddenFrom(person).length < before.hiddenFrom(person).length)
      for (const choice of this.choices) choice.hasSeenCard = true;
    if (after.scores.length > before.scores.length) this.choices = [];
  }

  get mayUndo() {
    return this.isOffered && this.choices.length > 0;
  }

  get mustAsk() {
    return this.mayUndo && !this.isRevealed && this.choices.at(-1).hasSeenCard;
  }

  /** Follows one of the table's own events. Returns the game's model if the event goes back to it. */
  send({ type, isOffered }) {
    if (type === "OFFER_UNDO") this.isOffered = isOffered;
    if (type === "CONFIRM_UNDO") this.isRevealed = true;
    const goesBack = type === "CONFIRM_UNDO" || (type === "UNDO" && this.mayUndo && !this.mustAsk);
    return goesBack ? this.choices.pop().model : undefined;
  }
}
