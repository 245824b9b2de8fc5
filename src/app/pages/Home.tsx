import "./home.css";
import { useStore } from "@nanostores/react";
import { type ReactNode, useState } from "react";
import type { Level } from "../../bots/bot.ts";
import { GAME_IDS, listingOf } from "../../games/load.ts";
import { listSaves } from "../../saves/parse.ts";
import { isFinished } from "../../saves/store.ts";
import { Button, Icon } from "../../statecharts/controls/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Choices } from "../../ui/OptionField.tsx";
import { GuidedRoundLink } from "../GuidedRoundLink.tsx";
import { lastTable, ownName, quickLevel } from "../last-table.ts";
import { Page } from "../Page.tsx";
import { go } from "../route.ts";

/** The unfinished game that was played last. */
function ContinueLink(): ReactNode {
  const [latest] = useState(() => listSaves().find(({ save }) => save && !isFinished(save)));
  if (!latest?.save) return null;
  const { game, players } = latest.save.record;
  return (
    <a className="button continue" href={`#/play/${latest.id}`}>
      <Icon name="play" />
      <span className="ellipsis">
        Continue {listingOf(game).title}: {players.join(", ")}
      </span>
    </a>
  );
}

/** Whatever Play the computer carries over from the game's last table. */
function carriedOver(game: string): string {
  const { sitters = [], rules = {} } = lastTable(game) ?? {};
  const parts = [
    ownName().trim() && `As ${ownName()}`,
    sitters.length > 2 && `${sitters.length} players`,
    Object.keys(rules).length > 0 && "Your last rules",
  ];
  return parts.filter(Boolean).join(" · ");
}

function QuickStart({ game }: { game: string }): ReactNode {
  const [level] = useState(() => quickLevel(game));
  return (
    <div className="quick-start">
      <Button
        look="primary"
        aria-description={carriedOver(game)}
        onClick={() => go("new", game, "quick")}
      >
        Play the computer
      </Button>
      <select
        aria-label={level.label}
        value={useStore(level.value)}
        onChange={({ target }) => level.set(target.value as Level)}
      >
        <Choices choices={level.choices!} />
      </select>
      <p className="soft ellipsis">{carriedOver(game)}</p>
    </div>
  );
}

function GameListing({ game }: { game: string }): ReactNode {
  const { title, blurb, cards } = listingOf(game);
  return (
    <section className="listing panel" aria-label={title}>
      <div className="fan">
        {cards.map((card) => (
          <Card key={card} card={card} />
        ))}
      </div>
      <h2>{title}</h2>
      <p className="soft">{blurb}</p>
      <QuickStart game={game} />
      <div className="row">
        <Button onClick={() => go("new", game)}>Choose the table</Button>
        <GuidedRoundLink game={game} />
      </div>
    </section>
  );
}

export const Home = (): ReactNode => (
  <Page title="Gander" className="felt centred">
    <div className="home-page">
      <p className="tagline">Card games run by statecharts that you can watch</p>
      <div className="listings">
        {GAME_IDS.map((game) => (
          <GameListing key={game} game={game} />
        ))}
      </div>
      <nav className="row" aria-label="More">
        <ContinueLink />
        <a className="button quiet" href="#/games">
          <Icon name="saved" />
          Saved games
        </a>
        <a className="button quiet" href="#/arena">
          <Icon name="arena" />
          Arena
        </a>
        <a className="licences" href="licences.txt">
          Licences
        </a>
      </nav>
    </div>
  </Page>
);
