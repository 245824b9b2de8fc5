import "./table-notes.css";
import type { ReactNode } from "react";
import { playedOnFrom } from "./pages/review-bookmark.ts";

interface TableNotesProps {
  readonly houseRules: readonly string[];
  readonly saveId: string | null;
}

/** What sets this table apart: its house rules, and the review that it was taken up from. */
export function TableNotes({ houseRules, saveId }: TableNotesProps): ReactNode {
  const review = saveId && playedOnFrom.get(saveId);
  if (houseRules.length === 0 && !review) return null;
  return (
    <div className="table-notes">
      {houseRules.length > 0 && (
        <p>
          <b>House rules</b> {houseRules.join(" · ")}
        </p>
      )}
      {review && <a href={review}>Back to the review</a>}
    </div>
  );
}
