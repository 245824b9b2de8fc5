import "./plain.css";
import type { ReactNode } from "react";
import { isCardName } from "../../../machines/cards/card.ts";
import { showCard } from "../../../machines/cards/notation.ts";
import type { Game, Move } from "../../../machines/match/game.ts";
import { joined } from "../../../machines/words.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import type { BoardProps } from "../board.ts";
import { Card, spokenCard } from "../Card.tsx";
import { moveFocus, useFocusOnNext } from "../focus.ts";
import { ScoreSheet } from "../ScoreSheet.tsx";

const NOT_ON_THE_TABLE = ["seat", "moves", "deal", "toAct", "hand", "scores", "totals", "winners"];

/** `handSizes` as "hand sizes". */
const wordsOf = (key: string): string => key.replace(/[A-Z]/g, " $&").toLowerCase();

/** Any part of a view. Cards are drawn, and in a list a null is a card face down. */
function Value({ value }: { value: unknown }): ReactNode {
  if (isCardName(value)) {
    return (
      <span role="img" aria-label={spokenCard(value)}>
        <Card card={value} />
      </span>
    );
  }
  if (Array.isArray(value)) {
    return (
      <div className="items">
        {value.map((item, place) =>
          item === null ? <Card key={place} card={null} /> : <Value key={place} value={item} />,
        )}
      </div>
    );
  }
  if (value instanceof Object) return <Fields entries={Object.entries(value)} />;
  return <b>{typeof value === "boolean" ? (value ? "yes" : "no") : String(value)}</b>;
}

const Fields = ({ entries }: { entries: readonly [string, unknown][] }): ReactNode => (
  <dl>
    {entries
      .filter(([, value]) => value !== null && value !== undefined)
      .map(([key, value]) => (
        <div key={key}>
          <dt className="eyebrow">{wordsOf(key)}</dt>
          <dd>
            <Value value={value} />
          </dd>
        </div>
      ))}
  </dl>
);

/** Plays any game from its view alone: what is on the table, the hand, and a button for each other move. */
export function PlainBoard({ game, ...props }: BoardProps & { game: Game }): ReactNode {
  const { view, players, act, can, legal, prompt, cover, ending } = props;
  useFocusOnNext(legal.join());

  const eventsFor = (move: Move): { type: string }[] =>
    game.moveKinds.flatMap(({ type, field, moves }) =>
      field && moves.includes(move) ? { type, [field]: move } : [],
    );
  function play(move: Move): void {
    const events = eventsFor(move);
    // An illegal move is sent too, so that the machine says why.
    const event = events.find(can) ?? events.at(-1);
    if (event) act?.(event);
  }
  const inHand = (move: Move): boolean => view.hand.some((card) => card === move);
  const tabStop = legal.find(inHand) ?? view.hand[0];
  const winners = view.winners.map((seat) => players[seat]!);

  return (
    <div className="plain-board">
      <section aria-label="The table">
        <Fields entries={Object.entries(view).filter(([key]) => !NOT_ON_THE_TABLE.includes(key))} />
        <div className="panel paper">
          <ScoreSheet view={view} players={players} dealNoun={game.dealNoun} />
        </div>
      </section>
      {winners.length > 0 && (
        <h2 role="alert">{`${joined(winners)} ${winners.length > 1 ? "draw" : "wins"}`}</h2>
      )}
      <div className="row">
        {prompt}
        {legal
          .filter((move) => !inHand(move) && eventsFor(move).length > 0)
          .map((move) => (
            <Button key={move} onClick={() => play(move)}>
              {isCardName(move) ? showCard(move) : move}
            </Button>
          ))}
      </div>
      {cover}
      {ending}
      {view.hand.length > 0 && (
        <div
          className="items"
          role="toolbar"
          aria-label="Your hand"
          tabIndex={-1}
          onKeyDown={(event) => moveFocus(event, view.hand.length)}
        >
          {view.hand.map((card) => (
            <button
              type="button"
              key={card}
              aria-label={spokenCard(card)}
              aria-description={legal.includes(card) ? "can be played" : undefined}
              tabIndex={card === tabStop ? 0 : -1}
              data-next={card === tabStop}
              data-legal={act ? legal.includes(card) : undefined}
              onClick={() => play(card)}
            >
              <Card card={card} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
