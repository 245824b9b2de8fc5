import type { CardName } from "../../../../../machines/cards/card.ts";

/** What the search found that a choice is for: taking few points, the moon, or stopping another's. */
export type Aim = "dodge" | "shoot" | "stop";

/**
 * A statement about a card that is played. A card is "out" if the seat does not hold it, has not
 * seen it in the remainder, and it has not been played. `wording.ts` says what each kind means.
 */
export type PlayReason = { readonly card: CardName } & (
  | {
      readonly kind:
        | "onlyCard"
        | "nothingAtStake"
        | "allEqual"
        | "playsForMoon"
        | "cannotBeBeaten"
        | "spoilsMoon"
        | "winsJack"
        | "flushesQueen"
        | "dropsQueen"
        | "savesQueen"
        | "shedsQueen"
        | "shedsHighSpade"
        | "belowQueen"
        | "highestLoser"
        | "loses"
        | "cleanTrick"
        | "firstTrick"
        | "mustWin"
        | "cannotDuck"
        | "lastOfSuit"
        | "shedsHighest"
        | "givesPoint";
    }
  | { readonly kind: "hindersMoon"; readonly points: number }
  | { readonly kind: "outranked"; readonly higher: number; readonly out: number }
  | { readonly kind: "keepsLower" | "shortens"; readonly kept: readonly CardName[] }
);

/** One part of the plan behind a pass. `cards` are the passed cards that it accounts for. */
export type PassReason = { readonly cards: readonly CardName[] } & (
  | { readonly kind: "highSpades" | "emptiesSuit" | "highest" | "lowest" | "openingLead" }
  | { readonly kind: "queen"; readonly guards: number }
  | { readonly kind: "aboveKept" | "leavesShorter"; readonly kept: readonly CardName[] }
  | { readonly kind: "keepsForMoon"; readonly kept: readonly CardName[] }
);
