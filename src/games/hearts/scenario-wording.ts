import { nameOf } from "../../../machines/cards/card.ts";
import { showCard, showCards } from "../../../machines/cards/notation.ts";
import type { HeartsContext } from "../../../machines/hearts/context.ts";
import { describeWin } from "../../../machines/hearts/narration.ts";
import type { GameSnapshot } from "../../../machines/match/game.ts";
import { counted } from "../../../machines/words.ts";
import { deals, does } from "../../scenarios/wording.ts";
import type { Hop } from "../../statecharts/paths/hints.ts";

type Snapshot = GameSnapshot<HeartsContext>;

const isPassing = (snapshot: Snapshot): boolean => snapshot.hasTag("simultaneous");

export function given(snapshot: Snapshot): string[] {
  const { direction, trick, tricks, broken } = snapshot.context;
  if (isPassing(snapshot))
    return [`the pass is ${direction === "across" ? "" : "to the "}${direction}`];
  const sofar =
    trick.cards.length > 0 ? `has ${showCards(trick.cards)} so far` : "is about to be led";
  return [
    `trick ${tricks.length + 1} ${sofar}`,
    ...(tricks.length > 0 ? [`hearts are ${broken ? "" : "not "}broken`] : []),
  ];
}

export function when(hop: Hop<Snapshot>): string | undefined {
  const { before, event } = hop;
  const { trick, chosen } = before.context;
  switch (event.type) {
    case "CHOOSE":
      return `${does(hop, "choose")} ${showCard(event.card)}`;
    case "UNCHOOSE":
      return `${does(hop, "put")} ${showCard(event.card)} back`;
    case "CONFIRM":
      return `${does(hop, "pass")} ${showCards(chosen.map(nameOf)) || "nothing"}`;
    case "PASS":
      return `${does(hop, "pass")} ${showCard(event.card)}`;
    case "PLAY":
      return `${does(hop, trick.cards.length > 0 ? "play" : "lead")} ${showCard(event.card)}`;
    case "CONTINUE":
      return "The trick is cleared away";
    case "FINISH_HAND":
      return `${does(hop, "end")} the hand early`;
    case "TAKE_REST":
      return `${does(hop, "take")} the rest of the tricks`;
    default:
      return undefined;
  }
}

export function seen(hop: Hop<Snapshot>): string[] {
  const { before, after } = hop;
  const { players, direction, chosen, trick, tricks, remainder, shooter, moves } = after.context;
  const cards = counted(remainder.length, "card");
  if (after.hasTag("dealOver")) {
    return [
      ...(remainder.length > 0
        ? [`the remainder is turned up: ${showCards(remainder.map(nameOf))}`]
        : []),
      ...(shooter === null ? [] : [`${players[shooter]} shoots the moon`]),
    ];
  }
  if (deals(hop)) {
    return [direction === "hold" ? "there is no pass" : `the pass is shown as “${direction}”`];
  }
  if (isPassing(after))
    return chosen.length > 0 ? [`the chosen cards are ${showCards(chosen.map(nameOf))}`] : [];
  if (isPassing(before) && moves.length > 0)
    return [`the passed cards change hands, going ${direction}`];
  if (!after.hasTag("pause"))
    return trick.cards.length > 0 ? [`the trick shows ${showCards(trick.cards)}`] : [];
  const prize =
    tricks.length === 1 && remainder.length > 0 ? `, with the remainder of ${cards}` : "";
  return [
    `the trick shows ${showCards(tricks.at(-1)!.cards)}`,
    describeWin(tricks.at(-1)!, players) + prize,
  ];
}
