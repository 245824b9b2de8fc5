import { defineGame } from "../match/define-game.ts";
import { BASICS } from "./basics.ts";
import { ganderpokeMachine } from "./machine.ts";
import { narrate } from "./narration.ts";
import { explainRefusal } from "./refusals.ts";
import { layOut } from "./rules/square.ts";
import { cardsSeen, seatView } from "./view.ts";

export const game = defineGame({
  ...BASICS,
  id: "ganderpoke",
  title: "Ganderpoke",
  dealNoun: "round",
  machine: ganderpokeMachine,
  layOut,
  view: seatView,
  cardsSeen,
  narrate,
  explainRefusal,
});
