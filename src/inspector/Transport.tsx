import type { ReactNode } from "react";
import type { Chart } from "../statecharts/charts/model.ts";
import { Button } from "../ui/Button.tsx";
import { stepWords } from "./TracePanel.tsx";
import type { Place, Playback } from "./use-playback.ts";
import { eventWords } from "./wording.ts";

interface TransportProps {
  readonly chart: Chart;
  readonly playback: Playback;
  /** How many events the log holds. */
  readonly events: number;
}

export const stepTo = (playback: Playback, place: Place | null): void => {
  if (place) playback.set({ ...place, mode: "paused" });
};

export function Transport({ chart, playback, events }: TransportProps): ReactNode {
  const { moment, index, step, mode, previous, next, seek, set } = playback;
  const { trace } = moment;
  const isPaused = mode === "paused";
  return (
    <div className="playback" role="group" aria-label="Playback">
      <p className="ellipsis" aria-live={isPaused ? "polite" : "off"}>
        <b>{eventWords(chart, moment.event)}</b> {stepWords(chart, trace[step]!)}{" "}
        {trace.length > 1 && (
          <span className="soft">
            (step {step + 1} of {trace.length})
          </span>
        )}
      </p>
      <div>
        <Button
          look="quiet"
          icon="previous"
          label="Previous transition"
          aria-keyshortcuts=","
          aria-disabled={!previous}
          onClick={() => stepTo(playback, previous)}
        />
        <Button
          look="round"
          icon={isPaused ? "play" : "pause"}
          label={isPaused ? "Play the trace" : "Pause the trace"}
          onClick={() => set({ at: moment.at, step, mode: isPaused ? "playing" : "paused" })}
        />
        <Button
          look="quiet"
          icon="next"
          label="Next transition"
          aria-keyshortcuts="."
          aria-disabled={!next}
          onClick={() => stepTo(playback, next)}
        />
        <input
          type="range"
          aria-label="Event"
          max={events}
          value={index}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <span className="soft count">
          {index} / {events}
        </span>
        <Button look="quiet" icon="last" label="Go to the present" onClick={() => seek(events)} />
      </div>
    </div>
  );
}
