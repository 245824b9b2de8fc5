import { defineGame } from "../match/define-game.ts";
import { BASICS } from "./basics.ts";
import { heartsMachine } from "./machine.ts";
import { narrate } from "./narration.ts";
import { explainRefusal } from "./refusals.ts";
import { layOut } from "./updates.ts";
import { cardsSeen, seatView } from "./view.ts";

export const game = defineGame({
  ...BASICS,
  id: "hearts",
  title: "Hearts",
  dealNoun: "hand",
  machine: heartsMachine,
  layOut,
  view: seatView,
  cardsSeen,
  narrate,
  explainRefusal,
});
