import { type ReactNode, useState } from "react";
import type { AnyEventObject } from "xstate";
import type { Chart } from "../../charts/model.ts";
import { Button } from "../../controls/Button.tsx";
import { Problem } from "../controls/Problem.tsx";
import type { Offer } from "../history/offers.ts";
import { readTypedEvent } from "../history/typed-event.ts";

interface AnyEventFormProps {
  readonly chart: Chart;
  readonly offers: readonly Offer[];
  readonly onSend: (event: AnyEventObject) => void;
}

export function AnyEventForm({ chart, offers, onSend }: AnyEventFormProps): ReactNode {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  function submit(): void {
    const samples = offers.flatMap(({ fates }) => fates?.[0]?.events[0] ?? []);
    try {
      onSend(readTypedEvent(text, chart, samples));
      setProblem(null);
    } catch (error) {
      setProblem(`That is not an event: ${(error as Error).message}`);
    }
  }
  return (
    <form
      className="any-event"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <input
        type="text"
        aria-label="Any event, by name or as JSON"
        placeholder="Any event, or its JSON"
        maxLength={2000}
        autoCapitalize="off"
        autoCorrect="off"
        value={text}
        aria-invalid={problem !== null}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit">Send</Button>
      <Problem text={problem} />
    </form>
  );
}
