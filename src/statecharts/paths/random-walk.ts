import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { AnyEventObject } from "xstate";
import type { AnyHints } from "./hints.ts";
import { eventsAt, revisit, type Visit, visitsTo } from "./visit.ts";

/** Gives a whole number from 0 up to, but not including, `below`. */
export type Die = (below: number) => number;

export function dieFrom(seed: number): Die {
  const generator = xoroshiro128plus(seed);
  // The first numbers from small seeds are alike.
  generator.jump();
  return (below) => uniformInt(generator, 0, below - 1);
}

/** Gives up on a position where this many events in a row change nothing. */
const MOST_IDLE = 200;
/** In hundredths. Sending one event again and again is how a counter reaches its limit. */
const CHANCES_OF_REPEAT = [0, 0, 70, 98];

/** Sends events at random until the machine is done or stuck. `step` gives nothing for a throw. */
export function* wander(
  from: Visit,
  hints: AnyHints,
  die: Die,
  step: (at: Visit, event: AnyEventObject) => Visit | undefined,
): Generator<Visit> {
  const chanceOfRepeat = CHANCES_OF_REPEAT[die(CHANCES_OF_REPEAT.length)]!;
  for (let at = from, idle = 0; idle < MOST_IDLE;) {
    const events = eventsAt(at, hints);
    if (events.length === 0) return;
    // The type is drawn first, so that an event with many payloads does not crowd out the others.
    const types = [...new Set(events.map(({ type }) => type))];
    const repeats = idle === 0 && types.includes(at.event.type) && die(100) < chanceOfRepeat;
    const type = repeats ? at.event.type : types[die(types.length)];
    const ofType = events.filter((event) => event.type === type);
    const visit = step(at, ofType[die(ofType.length)]!);
    if (visit) yield visit;
    if (visit && visit.after !== visit.before) [at, idle] = [visit, 0];
    else idle++;
  }
}

/** Each way to cut a run of items out, from the longest cuts to the shortest. The last item stays. */
export function* cutsOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let size = items.length >> 1; size > 0; size = size > 4 ? size >> 1 : size - 1) {
    for (let at = 0; at + size < items.length; at += size > 4 ? size : 1) {
      yield items.toSpliced(at, size);
    }
  }
}

/** Shortening stops after sending this many events, since each cut must be tried from the beginning. */
const MOST_RESENT = 3000;

/** Cuts out of the way from one visit to a later one whatever `stillServes` does not need. */
export function shorten(
  from: Visit,
  last: Visit,
  stillServes: (visit: Visit) => boolean,
  resent = 0,
): Visit {
  const events = visitsTo(last)
    .slice(from.depth + 1)
    .map(({ event }) => event);
  for (const fewer of cutsOf(events)) {
    resent += fewer.length;
    if (resent > MOST_RESENT) break;
    const visit = revisit(from, fewer);
    if (visit && stillServes(visit)) return shorten(from, visit, stillServes, resent);
  }
  return last;
}
