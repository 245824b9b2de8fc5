import { useEffect, useState } from "react";
import { RecordError } from "../../machines/record/record.ts";
import { inSlices, refereed } from "./library.ts";
import { type Entry, listSaves } from "./parse.ts";

/** What refereeing has made of each stored text. */
const rulings = new Map<string, Pick<Entry, "save" | "problem">>();

const withRuling = (entry: Entry): Entry => ({ ...entry, ...rulings.get(entry.text) });

async function refereeAll(entries: readonly Entry[], signal: AbortSignal): Promise<void> {
  for await (const { text, save } of inSlices(entries)) {
    if (signal.aborted) return;
    if (!save || rulings.has(text)) continue;
    try {
      rulings.set(text, { save: await refereed(save) });
    } catch (error) {
      // Any other error is the fault of the game's code, which may not have loaded.
      if (!(error instanceof RecordError)) continue;
      rulings.set(text, { save: { ...save, scores: [], winners: [] }, problem: error.located });
    }
  }
}

/**
 * The saved games, and a way to read them again. Each is shown at once with the scores that were
 * stored, and then with those that its machine gives today.
 */
export function useLibrary(): [readonly Entry[], () => void] {
  const [stored, setStored] = useState(listSaves);
  const [ruled, setRuled] = useState<{ stored: Entry[]; entries: Entry[] }>();
  const refresh = (): void => setStored(listSaves());

  useEffect(() => {
    const leaving = new AbortController();
    addEventListener("storage", () => setStored(listSaves()), leaving);
    void refereeAll(stored, leaving.signal).then(
      () => leaving.signal.aborted || setRuled({ stored, entries: stored.map(withRuling) }),
    );
    return () => leaving.abort();
  }, [stored]);

  return [ruled?.stored === stored ? ruled.entries : stored.map(withRuling), refresh];
}
