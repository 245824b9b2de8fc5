import { type ReactNode, useState } from "react";
import type { AnyEventObject } from "xstate";
import type { Chart } from "../statecharts/charts/model.ts";
import { Button } from "../ui/Button.tsx";
import type { Moment } from "./log.ts";
import type { Offer, Outcome } from "./offers.ts";
import { Verdicts } from "./Verdicts.tsx";
import { eventWords, leafOf, payloadWords, stateName, triggerName } from "./wording.ts";

/** Null outside the sandbox. */
type Send = ((event: AnyEventObject) => void) | null;

/** A longer list of refused payloads starts folded. */
const SHORT_LIST = 9;

interface OutcomeProps {
  readonly chart: Chart;
  readonly offer: Offer;
  readonly outcome: Outcome;
  readonly send: Send;
}

function OutcomeRow({ chart, offer, outcome, send }: OutcomeProps): ReactNode {
  const { events, transition, isAllowed, verdicts, refusal } = outcome;
  const taken = chart.transitions.get(transition ?? "");
  const unasked = offer.transitions
    .filter((id) => !verdicts.some((verdict) => verdict.transition === id))
    .flatMap((id) => chart.transitions.get(id)!.guard ?? []);
  const payloads = (
    <div className="payloads">
      {events.map((event, index) =>
        send ? (
          <button
            key={index}
            type="button"
            aria-label={`Send ${eventWords(chart, event)}`}
            onClick={() => send(event)}
          >
            {payloadWords(event) || "Send"}
          </button>
        ) : (
          payloadWords(event) && <span key={index}>{payloadWords(event)}</span>
        ),
      )}
    </div>
  );
  const targets = taken?.targets.map((id) => `→ ${stateName(chart, id)}`).join(" ");
  return (
    <li className="outcome" data-allowed={isAllowed}>
      <p>
        <b>{isAllowed ? "Allowed" : "Refused"}</b>{" "}
        <span title={refusal ?? undefined}>
          {taken ? (taken.refusal ?? targets) : "no guard passes"}
        </span>
      </p>
      {isAllowed || events.length <= SHORT_LIST ? (
        payloads
      ) : (
        <details>
          <summary>{events.length} moves</summary>
          {payloads}
        </details>
      )}
      <Verdicts verdicts={verdicts} unasked={unasked} />
    </li>
  );
}

function AnyEventForm({ send }: { send: NonNullable<Send> }): ReactNode {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  function submit(): void {
    try {
      const event = text.trim().startsWith("{") ? JSON.parse(text) : { type: text.trim() };
      if (typeof event.type !== "string" || event.type === "") throw new Error("it needs a type");
      setProblem(null);
      send(event);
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
        value={text}
        aria-invalid={problem !== null}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit">Send</Button>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

interface WhyPanelProps {
  readonly chart: Chart;
  readonly moment: Moment;
  readonly offers: readonly Offer[];
  readonly send: Send;
}

const isAnyAllowed = ({ outcomes }: Offer): number => Number(outcomes?.[0]?.isAllowed ?? false);

/** What the state in which a moment ends would do with each event. */
export function WhyPanel({ chart, moment, offers, send }: WhyPanelProps): ReactNode {
  const { trace, refusal } = moment;
  const state = chart.states.get(leafOf(chart, trace.at(-1)!))!;
  const handled = new Set(["", ...offers.map(({ eventType }) => eventType)]);
  const ignored = [...chart.transitions.values()].filter(
    ({ eventType }) => !handled.has(eventType),
  );
  return (
    <>
      {refusal && (
        <section className="refused" aria-label="The refused event">
          <h3>{eventWords(chart, moment.event)} was refused</h3>
          <p>{refusal}.</p>
          <Verdicts verdicts={trace[0]!.verdicts} />
        </section>
      )}
      <section aria-label="The state">
        <h3>{state.id.split(".").join(" › ")}</h3>
        <p className="soft">{state.description}</p>
      </section>
      {offers
        .toSorted((a, b) => isAnyAllowed(b) - isAnyAllowed(a))
        .map((offer) => (
          <section key={offer.eventType} aria-label={triggerName(chart, offer.eventType)}>
            <h3>{triggerName(chart, offer.eventType)}</h3>
            {offer.outcomes ? (
              <ul>
                {offer.outcomes.map((outcome) => (
                  <OutcomeRow key={outcome.transition} {...{ chart, offer, outcome, send }} />
                ))}
              </ul>
            ) : (
              <p className="soft">Hidden: the answer could tell of a hand.</p>
            )}
          </section>
        ))}
      <section aria-label="Not handled">
        <h3>Not handled here</h3>
        <p className="soft">{[...new Set(ignored.map(({ trigger }) => trigger))].join(", ")}</p>
      </section>
      {send && <AnyEventForm send={send} />}
    </>
  );
}
