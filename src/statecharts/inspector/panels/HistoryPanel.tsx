import {
  type KeyboardEvent,
  memo,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Chart } from "../../charts/model.ts";
import { type Change, leavesIn } from "../history/changes.ts";
import type { Moment } from "../history/log.ts";
import type { Playback } from "../history/use-playback.ts";
import { changeWords, eventWords, leafNames } from "../history/wording.ts";

const ROW_HEIGHT = 44;
const SPARE_ROWS = 4;

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

const MOST_CHANGES = 12;

const hasWords = ({ to }: Change): boolean => leavesIn(to).some((leaf) => typeof leaf === "string");

const Row = memo(function Row({ chart, moment }: { chart: Chart; moment: Moment }): ReactNode {
  const { refusal, sender } = moment;
  // The row has room for little, and words tell more than counters.
  const changes = moment.changes
    .toSorted((a, b) => Number(hasWords(b)) - Number(hasWords(a)))
    .slice(0, MOST_CHANGES)
    .map((change) => `${change.path} ${changeWords(change)}`);
  const arrival = refusal ? "refused" : `→ ${leafNames(chart, moment.trace.at(-1)!)}`;
  const summary = refusal ?? [sender ?? [], changes].flat().join(" · ");
  return (
    <>
      <p className="ellipsis">
        <b>{eventWords(chart, moment.event)}</b> {arrival}
      </p>
      <p className={`ellipsis ${refusal ? "problem" : "soft"}`} title={summary}>
        {summary}
      </p>
    </>
  );
});

interface HistoryPanelProps {
  readonly chart: Chart;
  readonly log: readonly Moment[];
  readonly playback: Playback;
}

/** Only the rows in sight exist, so the length of the log costs nothing. */
export function HistoryPanel({
  chart,
  log,
  playback: { index, seek },
}: HistoryPanelProps): ReactNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const first = Math.max(0, Math.floor(scrolled / ROW_HEIGHT) - SPARE_ROWS);
  const rows = log.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + SPARE_ROWS);

  useLayoutEffect(() => {
    const element = list.current!;
    const least = (index + 1) * ROW_HEIGHT - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, least), index * ROW_HEIGHT);
    setScrolled(element.scrollTop);
  }, [index]);

  function onKeyDown(event: KeyboardEvent): void {
    const offset = KEY_STEPS[event.key];
    if (!offset) return;
    event.preventDefault();
    seek(index + offset);
  }

  return (
    <div
      ref={list}
      className="history"
      role="listbox"
      aria-label="Event log"
      aria-activedescendant={rows[index - first] && `${id}-${index}`}
      tabIndex={0}
      onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: log.length * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
        {rows.map((moment, offset) => {
          const number = first + offset;
          return (
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the list takes the keys
            <div
              key={number}
              id={`${id}-${number}`}
              role="option"
              aria-selected={number === index}
              aria-posinset={number + 1}
              aria-setsize={log.length}
              style={{ height: ROW_HEIGHT }}
              onClick={() => seek(number)}
            >
              <span className="soft">{number}</span>
              <Row chart={chart} moment={moment} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
