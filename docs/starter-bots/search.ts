// gander arena hearts --bot ./search.ts --bot easy --deals 20
// It searches the card play of Hearts, and leaves the rest to `medium`.
import type { BotRequest, CardName, HeartsView, Random } from "gander";
import {
  cardNamed,
  loadBot,
  loadGame,
  nameOf,
  randomFrom,
  Referee,
  requestFor,
  seedFrom,
  shuffled,
} from "gander";

const POSITIONS = 8;
const ATTEMPTS = 200;

const game = await loadGame("hearts");
const medium = await loadBot("hearts", "medium");

type Request = BotRequest<HeartsView>;

/** Deals the unseen cards at random, giving nobody a suit that they have failed to follow. */
function imaginePack({ seat, view }: Request, random: Random): CardName[] {
  const seats = view.handSizes.length;
  const hands = view.handSizes.map((_size, other) => (other === seat ? [...view.hand] : []));
  const voids = hands.map(() => new Set<string>());
  for (const { leader, cards } of [...view.tricks, view.trick]) {
    for (const [place, card] of cards.entries()) {
      hands[(leader + place) % seats]!.push(card);
      if (card[1] !== cards[0]![1]) voids[(leader + place) % seats]!.add(cards[0]![1]!);
    }
  }
  let unseen = shuffled(game.pack.map(nameOf), random).filter(
    (card) => !hands.flat().includes(card),
  );
  for (const [other, hand] of hands.entries()) {
    if (other === seat) continue;
    hand.push(
      ...unseen.filter((card) => !voids[other]!.has(card[1]!)).slice(0, view.handSizes[other]),
    );
    unseen = unseen.filter((card) => !hand.includes(card));
  }
  // Hearts deals each hand in one piece, and the remainder last.
  return [...hands.flat(), ...unseen];
}

/** A referee at the present position, or null if the game could not have gone so with this pack. */
function positionFrom({ rules, view }: Request, pack: readonly CardName[]): Referee | null {
  const referee = new Referee(game, { seed: seedFrom("unused"), packs: [pack.map(cardNamed)] });
  // The imagined hands are those after the pass.
  referee.begin(view.handSizes.map(String), { ...rules, passing: ["hold"] });
  const played = [...view.tricks, view.trick].flatMap(({ cards }) => cards);
  return played.every((card) => referee.play(card) === null) ? referee : null;
}

function scoreAfter(referee: Referee, move: string, random: Random): number {
  const seat = referee.snapshot.context.turn;
  if (referee.play(move) !== null) return Infinity;
  while (!referee.snapshot.hasTag("dealOver")) {
    referee.play(medium(requestFor(game, referee.snapshot), random));
  }
  return referee.snapshot.context.scores.at(-1)![seat]!;
}

export default async function move(request: Request): Promise<string> {
  const { game: id, view, legal } = request;
  // The same request always gets the same answer, so that a seeded run can be repeated.
  const random = randomFrom(seedFrom(JSON.stringify(view)));
  const usual = (await loadBot(id, "medium"))(request, random);
  if (id !== "hearts" || view.phase === "passing" || legal.length === 1) return usual;

  const totals = new Map([usual, ...legal].map((candidate) => [candidate, 0]));
  for (let found = 0, tried = 0; found < POSITIONS && tried < ATTEMPTS; tried++) {
    const pack = imaginePack(request, random);
    const position = positionFrom(request, pack);
    if (!position || String(requestFor(game, position.snapshot).view.hand) !== String(view.hand))
      continue;
    found++;
    for (const [candidate, total] of totals) {
      totals.set(candidate, total + scoreAfter(positionFrom(request, pack)!, candidate, random));
    }
  }
  return [...totals].sort(([, a], [, b]) => a - b)[0]![0];
}
