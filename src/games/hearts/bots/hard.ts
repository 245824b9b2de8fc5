import type { Card } from "../../../../machines/cards/card.ts";
import { QUEEN_OF_SPADES } from "../../../../machines/hearts/rules/card-set.ts";
import { receiverOf } from "../../../../machines/hearts/rules/deal.ts";
import { NOBODY } from "../../../../machines/hearts/rules/score.ts";
import { usualEqual } from "./expert.ts";
import { dealtHand, type Knowledge } from "./knowledge.ts";
import { mediumMove, moonThreatens, queenLosesMatch } from "./medium.ts";
import { learnedPolicy } from "./policy/learned.ts";

/** Plays on the expert's first impression: the learned policy, with nothing played out. */
export function hardMove(knowledge: Knowledge): Card {
  const { seat, passing, direction, passed, hand, table } = knowledge;
  const policy = learnedPolicy(table.seats);
  if (passing) {
    const pass = policy.choosePass(table, dealtHand(knowledge), direction);
    return pass.find((card) => !passed.includes(card))!;
  }
  const receiver = receiverOf(seat, direction, table.seats);
  const card = policy.choose(table, hand, passed.includes(QUEEN_OF_SPADES) ? receiver : NOBODY, 0);
  // The policy knows nothing of the match's score, and can be slow to stop a moon.
  const isRisky =
    (card === QUEEN_OF_SPADES && queenLosesMatch(knowledge)) ||
    (table.pot > 0 && moonThreatens(knowledge));
  return isRisky ? mediumMove(knowledge) : usualEqual(card, knowledge);
}
