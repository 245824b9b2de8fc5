import type { ReactNode } from "react";
import type { AnyEventObject } from "xstate";
import type { Chart } from "../../charts/model.ts";
import type { TraceStep } from "../history/log.ts";
import type { Fate, Offer } from "../history/offers.ts";
import type { Playback } from "../history/use-playback.ts";
import { eventWords, leavesAt, payloadWords, stepWords, triggerName } from "../history/wording.ts";
import { AnyEventForm } from "./AnyEventForm.tsx";
import { GuardAnswers } from "./GuardAnswers.tsx";

/** Null outside the sandbox. */
type Send = ((event: AnyEventObject) => void) | null;

/** A longer list of refused payloads starts folded. */
const SHORT_LIST = 9;

function fateWords(chart: Chart, { transitions, isUnknown }: Fate): string {
  if (isUnknown) return "a guard threw, and may need a payload";
  if (transitions.length === 0) return "no guard passes";
  return transitions
    .map((id) => chart.transitions.get(id)!)
    .flatMap(
      ({ refusal, targets }) => refusal ?? targets.map((id) => `→ ${chart.states.get(id)!.name}`),
    )
    .join(" ");
}

function FateRow(props: { chart: Chart; offer: Offer; fate: Fate; send: Send }): ReactNode {
  const { chart, offer, fate, send } = props;
  const { events, isAllowed, isUnknown, answers, refusal } = fate;
  const unasked = offer.transitions
    .filter((id) => !isUnknown && !answers.some(({ transition }) => transition === id))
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
  const verb = isAllowed ? "Allowed" : isUnknown ? "Unknown" : "Refused";
  return (
    <li className="fate" data-fate={verb}>
      <p>
        <b>{verb}</b> <span title={refusal ?? undefined}>{fateWords(chart, fate)}</span>
      </p>
      {isAllowed || events.length <= SHORT_LIST ? (
        payloads
      ) : (
        <details>
          <summary>{events.length} payloads</summary>
          {payloads}
        </details>
      )}
      <GuardAnswers {...{ chart, answers, unasked }} />
    </li>
  );
}

const States = ({ chart, step }: { chart: Chart; step: TraceStep }): ReactNode => (
  <section aria-label="The state">
    {leavesAt(chart, step).map(({ id, description }) => (
      <div key={id}>
        <h3>
          {chart.lineage
            .get(id)!
            .slice(1)
            .map(({ name }) => name)
            .join(" › ") || id}
        </h3>
        <p className="soft">{description}</p>
      </div>
    ))}
  </section>
);

interface WhyPanelProps {
  readonly chart: Chart;
  readonly playback: Playback;
  readonly offers: readonly Offer[];
  readonly send: Send;
}

const isAnyAllowed = ({ fates }: Offer): number => Number(fates?.[0]?.isAllowed ?? false);

/** What the lit state would do with each event, or why the machine goes straight on from it. */
export function WhyPanel({ chart, playback, offers, send }: WhyPanelProps): ReactNode {
  const { moment, step, mode } = playback;
  const { trace, refusal } = moment;
  const onward = trace[step + 1];
  if (onward && mode === "paused") {
    return (
      <>
        <States chart={chart} step={trace[step]!} />
        <section aria-label="Passing through">
          <h3>Passing through</h3>
          <p className="soft">The machine waits for no event here. It goes straight on:</p>
          <p>
            <b>{stepWords(chart, onward)}</b>
          </p>
          <GuardAnswers chart={chart} answers={onward.answers} />
        </section>
      </>
    );
  }

  const handled = new Set(offers.map(({ eventType }) => eventType));
  const ignored = [...chart.transitions.values()]
    .filter(({ kind, eventType }) => kind === "event" && !handled.has(eventType))
    .filter(({ eventType }) => !eventType.endsWith("*"))
    .map(({ trigger }) => trigger);
  return (
    <>
      {refusal && (
        <section className="refused" aria-label="The refused event">
          <h3>{eventWords(chart, moment.event)} was refused</h3>
          <p>{refusal}.</p>
          <GuardAnswers chart={chart} answers={trace[0]!.answers} />
        </section>
      )}
      <States chart={chart} step={trace.at(-1)!} />
      {offers
        .toSorted((a, b) => isAnyAllowed(b) - isAnyAllowed(a))
        .map((offer) => (
          <section key={offer.eventType} aria-label={triggerName(chart, offer.eventType)}>
            <h3>{triggerName(chart, offer.eventType)}</h3>
            {offer.fates ? (
              <ul>
                {offer.fates.map((fate, index) => (
                  <FateRow key={index} {...{ chart, offer, fate, send }} />
                ))}
              </ul>
            ) : (
              <p className="soft">Hidden: the answer could tell a secret.</p>
            )}
          </section>
        ))}
      {moment.status === "active" ? (
        ignored.length > 0 && (
          <section aria-label="Not handled">
            <h3>Not handled here</h3>
            <p className="soft">{[...new Set(ignored)].join(", ")}</p>
          </section>
        )
      ) : (
        <section aria-label="The end">
          <h3>The machine {moment.status === "done" ? "is done" : "has stopped"}</h3>
          <p className="soft">It takes no more events.</p>
        </section>
      )}
      {send && <AnyEventForm chart={chart} offers={offers} onSend={send} />}
    </>
  );
}
