import { atom } from "nanostores";
import { continues } from "./continues.ts";
import { entryOf } from "./parse.ts";
import { newSaveId, type Save, SAVE_PREFIX, storedText, unsaved, writeSave } from "./store.ts";

/** How a game at the table stands with the browser's storage. */
export type SaveStatus =
  | "saved"
  /** Storage is full or blocked. */
  | "unsaved"
  /** People made different moves here and in another tab, so this game has a save of its own. */
  | "copied"
  /** Another tab has taken the game over. */
  | "elsewhere"
  | "deleted";

export const hasGivenWay = (status: SaveStatus): boolean =>
  status === "elsewhere" || status === "deleted";

/**
 * Saves one game step by step, and only ever over the text that it last read or wrote. On finding
 * any other it gives way, unless a person's move would be lost: then it carries on in a copy.
 */
export class Autosave {
  /** Null until the game is first written. */
  readonly id = atom<string | null>(null);
  readonly status = atom<SaveStatus>("saved");
  readonly #saveAt: (revision: number) => Save;
  #stored: string | null;
  #revision: number;
  /** The revision that first stored a person's latest step here. Infinity while none has. */
  #personRevision = -Infinity;

  /** Give it a save's id and revision in the same task that read them. */
  constructor(saveAt: (revision: number) => Save, id: string | null = null, revision = 0) {
    this.#saveAt = saveAt;
    this.#revision = revision;
    this.#stored = id && storedText(id);
    this.id.set(id);
    if (id && unsaved.has(id)) {
      this.status.set("unsaved");
      this.#personRevision = Infinity;
    }
    addEventListener("storage", this.#onOtherTab);
  }

  /** A step that no person took, such as a bot's move, is not worth a second game. */
  save(isByPerson: boolean): void {
    const id = this.id.get();
    if (!id || hasGivenWay(this.status.get())) return;
    if (isByPerson) this.#personRevision = Infinity;
    const stored = storedText(id);
    if (stored === this.#stored) this.#write(id, "saved");
    else this.#resolve(id, stored);
  }

  saveAsNew(): void {
    this.#personRevision = -Infinity;
    this.#write(newSaveId(), "saved");
  }

  stop(): void {
    removeEventListener("storage", this.#onOtherTab);
  }

  #write(id: string, status: SaveStatus): void {
    writeSave(id, this.#saveAt(++this.#revision));
    this.#stored = storedText(id);
    if (!unsaved.has(id)) this.#personRevision = Math.min(this.#personRevision, this.#revision);
    this.status.set(unsaved.has(id) ? "unsaved" : status);
    this.id.set(id);
  }

  #resolve(id: string, otherText: string | null): void {
    unsaved.delete(id);
    if (otherText === null) return this.status.set("deleted");
    const other = entryOf(id, otherText).save;
    const losesNoMove =
      other &&
      (other.revision > this.#personRevision ||
        continues(other.record, this.#saveAt(this.#revision).record));
    if (losesNoMove) this.status.set("elsewhere");
    else this.#write(newSaveId(), "copied");
  }

  /** Tabs hear of each other's writes late, so two can each write before hearing of the other. */
  readonly #onOtherTab = ({ key, newValue }: StorageEvent): void => {
    const id = this.id.get();
    const isThisGame = key === null || key === SAVE_PREFIX + id;
    if (id && isThisGame && storedText(id) !== this.#stored) this.#resolve(id, newValue);
  };
}
