import "./how-to-play.css";
import type { ReactNode } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import { handSize, passCycle, remainderSize } from "../../../../machines/hearts/rules/deal.ts";
import type { Direction, HeartsRules } from "../../../../machines/hearts/rules/options.ts";
import { ALL_POINTS, JACK_BONUS, QUEEN_POINTS } from "../../../../machines/hearts/rules/score.ts";
import { capitalised, counted } from "../../../../machines/words.ts";
import { Icon } from "../../../statecharts/controls/Button.tsx";
import type { HowToPlayProps } from "../../../ui/board.ts";
import { Card, MiniCards, spokenCard } from "../../../ui/Card.tsx";
import { Lesson } from "../../../ui/Lesson.tsx";
import { Moon } from "./Moon.tsx";
import { signed } from "./wording.ts";

type Captioned = readonly [card: CardName | null, caption: string, look?: "marked" | "barred"];

const Example = ({ cards }: { cards: readonly Captioned[] }): ReactNode => (
  <ul className="captioned">
    {cards.map(([card, caption, look], place) => (
      <li key={place} data-look={look}>
        <Card card={card} />
        {card && <span className="visually-hidden">{spokenCard(card)}: </span>}
        {caption}
      </li>
    ))}
  </ul>
);

const PASS_WORDS: Readonly<Record<Direction, string>> = {
  left: "to the left",
  right: "to the right",
  across: "across",
  hold: "not at all",
};

function Passing({ rules, seats }: HowToPlayProps<HeartsRules>): ReactNode {
  const cycle = passCycle(rules, seats);
  const first = cycle.find((way) => way !== "hold");
  if (!first) {
    return (
      <Lesson title="No passing" picture={<Icon name="hold" />}>
        <p>In this match nobody passes: you play the cards that you are dealt.</p>
      </Lesson>
    );
  }
  return (
    <Lesson
      title="Pass three cards"
      picture={
        <>
          <div className="pass-example">
            <Icon name={first} />
            <MiniCards cards={["KS", "AS", "AH"]} />
          </div>
          {capitalised(cycle.join(", "))}
        </>
      }
    >
      <p>
        {cycle.every((way) => way === first)
          ? `Before every hand you pass ${PASS_WORDS[first]}.`
          : `Hand by hand you pass ${cycle.map((way) => PASS_WORDS[way]).join(", then ")}, and the cycle repeats.`}
      </p>
      <p>You see what you receive once everyone has chosen.</p>
    </Lesson>
  );
}

export default function HowToPlay({ rules, seats }: HowToPlayProps<HeartsRules>): ReactNode {
  const { target, moon, queenLeadsFreely, queenBreaksHearts, jackOfDiamonds } = rules;
  const leftOver = remainderSize(seats);
  return (
    <>
      <Lesson
        title="Points are bad"
        picture={
          <Example
            cards={[
              ["4H", "1 point"],
              ["KH", "1 point"],
              ["QS", `${QUEEN_POINTS} points`, "marked"],
              jackOfDiamonds ? ["JD", signed(JACK_BONUS), "marked"] : ["AC", "nothing"],
            ]}
          />
        }
      >
        <p>
          Each player is dealt {handSize(seats)} cards. Try not to take hearts or the queen of
          spades: they are the <b>penalty cards</b>.
        </p>
        {jackOfDiamonds && (
          <p>The jack of diamonds is worth taking: it scores {signed(JACK_BONUS)}.</p>
        )}
        <p>When a hand brings anyone to {target}, the match ends and the lowest total wins.</p>
      </Lesson>
      <Passing {...{ rules, seats }} />
      <Lesson
        title="Follow suit"
        picture={
          <Example
            cards={[
              ["7D", "led"],
              ["JD", "wins", "marked"],
              ["AS", "off suit"],
              ["3D", "lower"],
            ]}
          />
        }
      >
        <p>
          Everyone plays one card to a trick, of the suit led if they can. If you have none, play
          what you like: it is your chance to shed points.
        </p>
        <p>The highest card of the suit led takes the trick and leads next. Aces are high.</p>
      </Lesson>
      <Lesson
        title="The first trick"
        picture={
          <Example
            cards={[
              ["2C", "leads", "marked"],
              ["9H", "not yet", "barred"],
              ["QS", "not yet", "barred"],
              leftOver > 0 ? [null, "remainder"] : ["AD", "if no club"],
            ]}
          />
        }
      >
        <p>
          The lowest club leads, and nobody may play a penalty card unless they hold nothing else.
        </p>
        {leftOver > 0 && (
          <p>
            The deal leaves {counted(leftOver, "card")} over. This remainder goes to the first
            trick’s winner, points and all, and nobody else sees it until the hand is scored.
          </p>
        )}
      </Lesson>
      <Lesson
        title="Breaking hearts"
        picture={
          <Example
            cards={[
              ["8C", "led"],
              ["KC", "wins"],
              ["TH", "breaks", "marked"],
              ["5C", "lower"],
            ]}
          />
        }
      >
        <p>
          You cannot lead {queenLeadsFreely ? "a heart" : "a heart or the queen of spades"} until
          hearts are broken, unless you hold nothing else.
          {queenLeadsFreely && " The queen may be led to any trick after the first."}
        </p>
        <p>
          {queenBreaksHearts
            ? "Hearts are broken once a heart or the queen has been played."
            : "Hearts are broken once a heart has been played. The queen does not break them."}{" "}
          The table shows when.
        </p>
      </Lesson>
      <Lesson
        title="Shooting the moon"
        picture={
          <div className="moon-example">
            <Moon />
          </div>
        }
      >
        <p>
          Take all thirteen hearts and the queen in one hand, and{" "}
          {moon === "add" ? (
            <>
              you score 0 while <b>everyone else adds {ALL_POINTS}</b>
            </>
          ) : (
            <>
              you <b>subtract {ALL_POINTS}</b> instead
            </>
          )}
          . Miss by one heart, and you add {ALL_POINTS - 1}.
        </p>
        {jackOfDiamonds && <p>The moon does not need the jack, which is scored on top.</p>}
      </Lesson>
      <p className="soft">
        Keys: the left and right arrows move in your hand, Enter or Space picks a card, Tab reaches
        the buttons, and I opens the inspector.
      </p>
    </>
  );
}
