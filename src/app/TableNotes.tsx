import "./table-notes.css";
import type { ReactNode } from "react";
import type { Challenge } from "./challenge/link.ts";
import { playedOnFrom } from "./pages/review-bookmark.ts";

interface TableNotesProps {
  readonly houseRules: readonly string[];
  readonly saveId: string | null;
  readonly challenge?: Challenge | null;
}

/** What sets this table apart: its house rules, and the challenge or review that it was taken up from. */
export function TableNotes({ houseRules, saveId, challenge }: TableNotesProps): ReactNode {
  const review = saveId && playedOnFrom.get(saveId);
  if (houseRules.length === 0 && !review && !challenge) return null;
  return (
    <div className="table-notes">
      {challenge && (
        <p>
          <b>Challenge</b> <span>{challenge.note}</span>
        </p>
      )}
      {houseRules.length > 0 && (
        <p>
          <b>House rules</b> {houseRules.join(" · ")}
        </p>
      )}
      {review && <a href={review}>Back to the review</a>}
    </div>
  );
}
