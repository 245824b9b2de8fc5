import "./how-to-play.css";
import type { ReactNode } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import { TURN_LIMIT } from "../../../../machines/ganderpoke/rules/moves.ts";
import type { GanderpokeRules } from "../../../../machines/ganderpoke/rules/options.ts";
import type { Combination } from "../../../../machines/ganderpoke/rules/poker.ts";
import { POINTS } from "../../../../machines/ganderpoke/rules/scoring.ts";
import { CELLS } from "../../../../machines/ganderpoke/rules/square.ts";
import { capitalised, counted } from "../../../../machines/words.ts";
import type { HowToPlayProps } from "../../../ui/board.ts";
import { Card, MiniCards } from "../../../ui/Card.tsx";
import { Lesson } from "../../../ui/Lesson.tsx";

const EXAMPLES: readonly (readonly [Combination, readonly CardName[]])[] = [
  ["pair", ["9C", "9H"]],
  ["two pairs", ["6D", "6S", "KC", "KH"]],
  ["triplet", ["QC", "QD", "QS"]],
  ["straight", ["6C", "7H", "8S", "9D", "TC"]],
  ["flush", ["5H", "8H", "TH", "JH", "AH"]],
  ["full house", ["7C", "7D", "7S", "AC", "AD"]],
  ["four of a kind", ["JC", "JD", "JH", "JS"]],
  ["straight flush", ["8S", "9S", "TS", "JS", "QS"]],
];

const FACE_UP: Readonly<Record<string, CardName>> = { b2: "KH", d2: "KS", c4: "7D", e1: "9C" };

const Exchange = ({ take, lay }: { take: CardName | null; lay: CardName | null }): ReactNode => (
  <div className="exchange" aria-hidden>
    Take <Card card={take} /> and lay <Card card={lay} />
  </div>
);

export default function HowToPlay({ rules }: HowToPlayProps<GanderpokeRules>): ReactNode {
  const { rounds, jokerInSquare, aceLow, needCombination } = rules;
  return (
    <>
      <Lesson
        title="The deal"
        picture={
          <div className="small-square">
            {CELLS.map((cell) => (
              <Card key={cell} card={FACE_UP[cell] ?? null} mini />
            ))}
          </div>
        }
      >
        <p>
          The pack runs from 5 to ace, with one Joker. Each player gets eight cards, and the other
          25 lie face down in a square.
        </p>
        <p>Together you turn the square into a prize. Alone, you build the hand that wins it.</p>
      </Lesson>
      <Lesson title="A turn" picture={<Exchange take={null} lay="8D" />}>
        <p>
          Take any face-down card. Fill the gap with a card from your hand, face up; it may be the
          one that you just took.
        </p>
        <p>The round ends when all 25 cards are face up.</p>
      </Lesson>
      <Lesson
        title="The Joker"
        picture={
          <>
            <Exchange take="AS" lay="JK" />
            <Exchange take="JK" lay={null} />
          </>
        }
      >
        <p>If you hold the Joker, you may swap it for any face-up card.</p>
        <p>
          If it lies face up, you may take it and lay another card face down, in the first{" "}
          {TURN_LIMIT} turns of a round.
        </p>
        <p>
          <b>Don’t be caught with it.</b> Its holder scores nothing for the round, and after the
          last round loses the match.
        </p>
      </Lesson>
      <Lesson
        title="What the square is worth"
        picture={
          <table className="examples">
            <tbody>
              {EXAMPLES.map(([combination, cards]) => (
                <tr key={combination}>
                  <th scope="row">{capitalised(combination)}</th>
                  <td>
                    <MiniCards cards={cards} />
                  </td>
                  <td>{POINTS[combination]}</td>
                </tr>
              ))}
            </tbody>
          </table>
        }
      >
        <p>
          Each row and each column is a poker hand, in any order. The ten scores add up to the
          square’s value.
        </p>
        <p>
          {aceLow
            ? "A-5-6-7-8 is a straight, the lowest one, in lines and in hands. Otherwise the ace is high."
            : "The ace is always high."}
        </p>
        <p>
          {jokerInSquare === "wild"
            ? "A Joker in the square is wild: it is whichever card scores most, once for its row and again for its column."
            : "A Joker in the square is blank: its row and its column count as four cards."}
        </p>
      </Lesson>
      <Lesson
        title="High and low"
        picture={
          <>
            Your eight cards
            <MiniCards cards={["5C", "6H", "7S", "8D", "TC", "TD", "TH", "KS"]} />
            High: a triplet
            <MiniCards cards={["8D", "TC", "TD", "TH", "KS"]} />
            Low: 10 high, the best there is
            <MiniCards cards={["5C", "6H", "7S", "8D", "TC"]} />
          </>
        }
      >
        <p>
          Each player shows the highest and the lowest five of their eight cards. A card may serve
          in both.
        </p>
        <p>
          The higher high scores the square <b>twice</b>, and the lower low scores it <b>once</b>. A
          tie pays both players in full.
        </p>
        <p>
          Straights and flushes spoil a low.{" "}
          {needCombination
            ? "A hand needs at least a pair, a straight or a flush, or it scores nothing."
            : "A hand with only a high card competes like any other."}
        </p>
        <p>The higher total after {counted(rounds, "round")} wins.</p>
      </Lesson>
      <p className="soft">
        Keys: arrows move in the square and the hand, Enter or Space picks, Tab reaches the buttons,
        and I opens the inspector. Ganderpoke was invented by David Parlett.
      </p>
    </>
  );
}
