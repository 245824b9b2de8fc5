import type { Draft } from "../../../machines/record/draft.ts";
import { showablePart } from "../../../machines/record/moments.ts";
import type { GameRecord } from "../../../machines/record/record.ts";
import { resume } from "../../../machines/record/resume.ts";
import type { TracedHop, Timeline } from "../../statecharts/inspector/history/timeline.ts";
import type { GameSubject } from "./subjects.ts";

/**
 * The only way from a real match into the sandbox. It deals afresh from what may be shown of the
 * record, because a match's own snapshots hold the seed of its deals to come. Throws a
 * `RecordError` if the record is bad.
 */
export function recordedTimeline(
  subject: GameSubject,
  record: GameRecord,
  title: string,
  draft: Draft | null = null,
): Timeline {
  const shown = record.deals.length > 0 && showablePart(subject.game!, record);
  if (!shown) return subject.fresh();
  const hops = resume(subject.game!, shown, shown === record ? draft : null, 0)
    .steps as TracedHop[];
  return { subject, title, start: hops[0]!.before, hops };
}
