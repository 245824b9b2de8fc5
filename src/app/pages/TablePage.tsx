import { useStore } from "@nanostores/react";
import type { ReactNode } from "react";
import { RecordError } from "../../../machines/record/record.ts";
import type { Autosave } from "../../saves/autosave.ts";
import { Button } from "../../statecharts/controls/Button.tsx";
import { current, reopen } from "../current.ts";
import { LiveTable } from "../LiveTable.tsx";
import { Message, Page } from "../Page.tsx";
import { Session } from "../session.ts";

export const CannotOpen = ({ error }: { error: Error }): ReactNode => (
  <Message
    title="This game cannot be opened"
    text={`${error instanceof RecordError ? error.located : error.message}.`}
  />
);

function GivenWay({ autosave }: { autosave: Autosave }): ReactNode {
  if (autosave.status.get() === "elsewhere") {
    return (
      <Message title="Open in another tab" text="This game has moved on there.">
        <Button look="primary" onClick={reopen}>
          Play here
        </Button>
      </Message>
    );
  }
  return (
    <Message title="This game was deleted" text="It is gone for good once you leave this page.">
      <Button look="primary" onClick={() => autosave.saveAsNew()}>
        Keep it
      </Button>
    </Message>
  );
}

export function TablePage(): ReactNode {
  const opened = useStore(current);
  if (opened instanceof Error) return <CannotOpen error={opened} />;
  if (opened instanceof Session) return <LiveTable session={opened} />;
  if (opened) return <GivenWay autosave={opened} />;
  return (
    <Page title="Gander" className="felt">
      {null}
    </Page>
  );
}
