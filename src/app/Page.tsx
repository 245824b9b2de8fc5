import { useStore } from "@nanostores/react";
import { type ReactNode, useState } from "react";
import { Button, Icon } from "../statecharts/controls/Button.tsx";
import type { Setting } from "../ui/settings.ts";
import { isInspecting, toggleInspector } from "./inspecting.ts";
import { SettingsDialog } from "./SettingsDialog.tsx";

interface PageProps {
  readonly title: string;
  /** Beside the title: "Round 2 of 3". */
  readonly detail?: string | undefined;
  /** Buttons for the bar. */
  readonly tools?: ReactNode;
  /** Those of the game that is open. */
  readonly settings?: readonly Setting[] | undefined;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The bar that tops every screen, and the screen under it. */
export function Page(props: PageProps): ReactNode {
  const { title, detail, tools, settings = [], className, children } = props;
  const [areSettingsOpen, setSettingsOpen] = useState(false);
  return (
    <>
      <title>{title === "Gander" ? title : `${title} · Gander`}</title>
      <header className="bar">
        <a className="button quiet home" href="#/" aria-label="Home" title="Home">
          <Icon name="goose" />
        </a>
        <div className="heading">
          <h1 className="ellipsis">{title}</h1>
          {detail && <p className="soft ellipsis">{detail}</p>}
        </div>
        {tools}
        <Button
          icon="chart"
          label="Inspector"
          aria-keyshortcuts="I"
          aria-pressed={useStore(isInspecting)}
          onClick={toggleInspector}
        />
        <Button icon="settings" label="Settings" onClick={() => setSettingsOpen(true)} />
      </header>
      <main className={className}>{children}</main>

      {areSettingsOpen && (
        <SettingsDialog gameSettings={settings} onClose={() => setSettingsOpen(false)} />
      )}
    </>
  );
}

interface MessageProps {
  readonly title: string;
  readonly text: string;
  readonly children?: ReactNode;
}

export const Message = ({ title, text, children }: MessageProps): ReactNode => (
  <Page title="Gander" className="felt centred">
    <div className="panel paper stack sheet" role="alert">
      <h2>{title}</h2>
      <p>{text}</p>
      <div className="row">
        {children}
        <a className="button" href="#/games">
          Saved games
        </a>
      </div>
    </div>
  </Page>
);
