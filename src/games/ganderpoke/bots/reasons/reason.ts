import type { CardName } from "../../../../../machines/cards/card.ts";
import type { Combination } from "../../../../../machines/ganderpoke/rules/poker.ts";

export type Contest = "win" | "tie" | "lose";

/** A combination better than the hand's, and the cards that the hand would still need for it. */
export interface WantedHand {
  readonly combination: Combination;
  readonly missing: readonly CardName[];
}

/** A statement about a move and the cards. `wording.ts` says what each kind means. */
export type Reason =
  | {
      readonly kind:
        | "onlyJoker"
        | "catchesOpponent"
        | "jokerLosesMatch"
        | "lastChanceForJoker"
        | "idleJoker"
        | "spare"
        | "unpaired"
        | "improvesHigh"
        | "improvesLow"
        | "putsOffEnd"
        | "reservesSwap"
        | "timeToDraw";
    }
  | {
      readonly kind: "showdown";
      readonly high: Contest;
      readonly low: Contest;
      readonly laysJoker: boolean;
    }
  | { readonly kind: "makesLine"; readonly combination: Combination; readonly line: string }
  | { readonly kind: "keeps" | "completes"; readonly combination: Combination }
  | { readonly kind: "hurries"; readonly combination: Combination; readonly isLast: boolean }
  | ({ readonly kind: "nears" } & WantedHand)
  | ({ readonly kind: "fetches"; readonly card: CardName } & WantedHand)
  | {
      readonly kind: "denies";
      readonly combination: Combination;
      readonly taken: readonly CardName[];
    }
  | { readonly kind: "ownDiscard"; readonly card: CardName }
  | {
      readonly kind: "outs";
      readonly unseen: number;
      readonly helpful: readonly CardName[];
      readonly isLast: boolean;
    };
