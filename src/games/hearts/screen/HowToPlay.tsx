import "./how-to-play.css";
import type { ReactNode } from "react";
import type { CardName } from "../../../../machines/cards/card.ts";
import { ALL_POINTS, QUEEN_POINTS } from "../../../../machines/hearts/rules/score.ts";
import { Icon } from "../../../ui/Button.tsx";
import { Card, MiniCards, spokenCard } from "../../../ui/Card.tsx";
import { Lesson } from "../../../ui/Lesson.tsx";
import { Moon } from "./Moon.tsx";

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

export default function HowToPlay(): ReactNode {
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
              ["AC", "nothing"],
            ]}
          />
        }
      >
        <p>
          Try not to take hearts or the queen of spades: they are the <b>penalty cards</b>.
        </p>
        <p>When a hand brings anyone to 100, the match ends and the lowest total wins.</p>
      </Lesson>
      <Lesson
        title="Pass three cards"
        picture={
          <>
            <div className="pass-example">
              <Icon name="left" />
              <MiniCards cards={["KS", "AS", "AH"]} />
            </div>
            Left, right, across, hold
          </>
        }
      >
        <p>
          Each hand starts with a pass: first to the left, then to the right, then across, and then
          a hand with none. A table of three or five skips across.
        </p>
        <p>You see what you receive once everyone has chosen.</p>
      </Lesson>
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
              [null, "remainder"],
            ]}
          />
        }
      >
        <p>
          The lowest club leads, and nobody may play a penalty card unless they hold nothing else.
        </p>
        <p>
          Cards left over from the deal go to this trick’s winner, points and all. Nobody else sees
          them until the hand is scored.
        </p>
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
          You cannot lead a penalty card until one has fallen in an earlier trick, unless you hold
          nothing else. The table shows when hearts are broken.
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
          Take all thirteen hearts and the queen in one hand, and you <b>subtract {ALL_POINTS}</b>{" "}
          instead. Miss by one heart, and you add {ALL_POINTS - 1}.
        </p>
        <p>
          House rules can give everyone else {ALL_POINTS} instead, free the queen’s lead, or make
          the jack of diamonds worth −10.
        </p>
      </Lesson>
      <p className="soft">
        Keys: the left and right arrows move in your hand, Enter or Space picks a card, Tab reaches
        the buttons, and I opens the inspector.
      </p>
    </>
  );
}
