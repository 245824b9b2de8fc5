// gander arena hearts --bot ./bot.ts --bot random
import type { BotRequest, GanderpokeView, HeartsView } from "gander";

const rank = (card: string): number => "23456789TJQKA".indexOf(card[0]!);

/** Pass and discard high cards; lead and follow with low ones. */
function hearts({ view, legal }: BotRequest<HeartsView>): string {
  const byRank = legal.toSorted((a, b) => rank(a) - rank(b));
  const led = view.trick.cards[0];
  const isDiscard = led !== undefined && legal[0]![1] !== led[1];
  return view.phase === "passing" || isDiscard ? byRank.at(-1)! : byRank[0]!;
}

/** Take a face-down card. Lay the Joker, or else the card with the fewest of its rank in hand. */
function ganderpoke({ view, legal }: BotRequest<GanderpokeView>): string {
  if (view.gap === null) {
    const cell = view.square.indexOf(null);
    return `${"abcde"[cell % 5]}${Math.floor(cell / 5) + 1}`;
  }
  if (legal.includes("JK")) return "JK";
  const copies = (card: string): number => view.hand.filter((held) => held[0] === card[0]).length;
  return legal.toSorted((a, b) => copies(a) - copies(b))[0]!;
}

export default function move(request: BotRequest): string {
  return request.game === "hearts"
    ? hearts(request as BotRequest<HeartsView>)
    : ganderpoke(request as BotRequest<GanderpokeView>);
}
