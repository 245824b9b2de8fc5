import { atom } from "nanostores";
import * as v from "valibot";

const KEY = "gander:inspector";

const schema = v.object({
  plainWords: v.optional(v.boolean()),
  refusals: v.optional(v.boolean(), false),
  details: v.optional(v.boolean(), true),
  /** For each machine and diagram, the boxes that were folded or unfolded. */
  toggled: v.optional(v.record(v.string(), v.array(v.string())), {}),
});

export type Preferences = v.InferOutput<typeof schema>;

function stored(): Preferences {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(KEY)!));
  } catch {
    return v.parse(schema, {});
  }
}

/** How the reader likes the charts. It lasts between visits. */
export const preferences = atom(stored());

export function prefer(changes: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...changes });
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Where storage is full or blocked, they last until the page closes.
  }
}
