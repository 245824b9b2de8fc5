import { useStore } from "@nanostores/react";
import type { ReactNode } from "react";
import { RecordError } from "../../../machines/record/record.ts";
import { current } from "../current.ts";
import { LiveTable } from "../LiveTable.tsx";
import { Message, Page } from "../Page.tsx";

export const CannotOpen = ({ error }: { error: Error }): ReactNode => (
  <Message
    title="This game cannot be opened"
    text={`${error instanceof RecordError ? error.located : error.message}.`}
  />
);

export function TablePage(): ReactNode {
  const session = useStore(current);
  if (session instanceof Error) return <CannotOpen error={session} />;
  if (session) return <LiveTable session={session} />;
  return (
    <Page title="Gander" className="felt">
      {null}
    </Page>
  );
}
