import "./home.css";
import type { ReactNode } from "react";
import { GAME_IDS, listingOf } from "../../games/load.ts";
import { latestSaveId, readSave, type Save } from "../../saves/store.ts";
import { Button, Icon } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Page } from "../Page.tsx";
import { go } from "../route.ts";

function continueLink(): ReactNode {
  const id = latestSaveId();
  try {
    const { record, winners } = JSON.parse(readSave(id!)!) as Save;
    return (
      winners.length === 0 && (
        <a className="button continue" href={`#/play/${id}`}>
          <Icon name="play" />
          <span className="ellipsis">
            Continue {listingOf(record.game).title}: {record.players.join(", ")}
          </span>
        </a>
      )
    );
  } catch {
    // There is none, or the list of saved games will say what is wrong with it.
    return null;
  }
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
        {continueLink()}
        <a className="button quiet" href="#/games">
          <Icon name="saved" />
          Saved games
        </a>
        <a className="button quiet" href="#/arena">
          <Icon name="arena" />
          Arena
        </a>
      </nav>
    </div>
  </Page>
);
