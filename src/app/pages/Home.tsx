import "./home.css";
import { type ReactNode, useState } from "react";
import { GAME_IDS, listingOf } from "../../games/load.ts";
import { listSaves } from "../../saves/parse.ts";
import { isFinished } from "../../saves/store.ts";
import { Button, Icon } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { GuidedRoundLink } from "../GuidedRoundLink.tsx";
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

export const Home = (): ReactNode => (
  <Page title="Gander" className="felt centred">
    <div className="home-page">
      <p className="tagline">Card games run by statecharts that you can watch</p>
      <div className="listings">
        {GAME_IDS.map((id) => [id, listingOf(id)] as const).map(
          ([id, { title, blurb, cards, starts }]) => (
            <section key={id} className="listing panel" aria-label={title}>
              <div className="fan">
                {cards.map((card) => (
                  <Card key={card} card={card} />
                ))}
              </div>
              <h2>{title}</h2>
              <p className="soft">{blurb}</p>
              <GuidedRoundLink game={id} />
              <div className="row">
                {starts.map(({ label, bots }, index) => (
                  <Button
                    key={label}
                    look={index === 0 ? "primary" : undefined}
                    onClick={() => (bots ? go("new", id, `${index}`) : go("new", id))}
                  >
                    {label}
                  </Button>
                ))}
              </div>
            </section>
          ),
        )}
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
      </nav>
      <a className="licences" href="licences.txt">
        Licences
      </a>
    </div>
  </Page>
);
