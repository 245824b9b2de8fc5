import type { ReactNode } from "react";
import type { Chart } from "../../charts/model.ts";
import { Button } from "../../controls/Button.tsx";
import type { Place } from "../history/sandbox.ts";
import type { Playback } from "../history/use-playback.ts";
import { eventWords, stepWords } from "../history/wording.ts";
import { useKeys } from "../surroundings.ts";

interface TransportProps {
  readonly chart: Chart;
  readonly playback: Playback;
  /** How many events the log holds. */
  readonly events: number;
}

export function Transport({ chart, playback, events }: TransportProps): ReactNode {
  const { moment, index, step, mode, previous, next, seek, set } = playback;
  const { trace } = moment;
  const isPaused = mode === "paused";
  function stepTo(place: Place | null): void {
    if (place) set({ ...place, mode: "paused" });
  }
  useKeys({ ",": () => stepTo(previous), ".": () => stepTo(next) });
  return (
    <div className="playback" role="group" aria-label="Playback">
      <Button
        icon="previous"
        label="Previous transition"
        aria-keyshortcuts=","
        aria-disabled={!previous}
        onClick={() => stepTo(previous)}
      />
      <Button
        icon={isPaused ? "play" : "pause"}
        label={isPaused ? "Play the trace" : "Pause the trace"}
        onClick={() => set({ at: moment.at, step, mode: isPaused ? "playing" : "paused" })}
      />
      <Button
        icon="next"
        label="Next transition"
        aria-keyshortcuts="."
        aria-disabled={!next}
        onClick={() => stepTo(next)}
      />
      <div>
        <p className="ellipsis" aria-live={isPaused ? "polite" : "off"}>
          <b>{eventWords(chart, moment.event)}</b> {stepWords(chart, trace[step]!)}{" "}
          {trace.length > 1 && (
            <span className="soft">
              (step {step + 1} of {trace.length})
            </span>
          )}
        </p>
        <input
          type="range"
          aria-label="Event"
          max={events}
          value={index}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
      </div>
      <span className="soft count">
        {index} / {events}
      </span>
      <Button icon="last" label="Go to the present" onClick={() => seek(events)} />
    </div>
  );
}
