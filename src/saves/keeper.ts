import { atom } from "nanostores";
import { newSaveId, readSave, type Save, SAVE_PREFIX, unsaved, writeSave } from "./store.ts";

/** How a game stands with the browser's storage. */
export type Keeping =
  | "saved"
  /** Storage is full or blocked. */
  | "unsaved"
  /** Another tab moved at the same time, so this game went into a save of its own. */
  | "copied"
  /** Another tab has taken the game over. */
  | "elsewhere";

/** Keeps one game in storage, and never writes over what another tab has saved. */
export class Keeper {
  /** Null until the game is first written. */
  readonly id = atom<string | null>(null);
  readonly keeping = atom<Keeping>("saved");
  readonly #saveAt: (revision: number) => Save;
  #revision: number;
  #stored: string | null;

  constructor(saveAt: (revision: number) => Save, id: string | null = null, revision = 0) {
    this.#saveAt = saveAt;
    this.#revision = revision;
    this.#stored = id && readSave(id);
    this.id.set(id);
    if (id && unsaved.has(id)) this.keeping.set("unsaved");
    addEventListener("storage", this.#onOtherTab);
  }

  save(): void {
    const id = this.id.get();
    if (!id || this.keeping.get() === "elsewhere") return;
    const stored = readSave(id);
    if (stored === null || stored === this.#stored) this.#write(id, "saved");
    else this.#write(newSaveId(), "copied");
  }

  saveAsNew(): void {
    this.#write(newSaveId(), "saved");
  }

  stop(): void {
    removeEventListener("storage", this.#onOtherTab);
  }

  #write(id: string, keeping: Keeping): void {
    this.#stored = writeSave(id, this.#saveAt(++this.#revision));
    this.keeping.set(unsaved.has(id) ? "unsaved" : keeping);
    this.id.set(id);
  }

  readonly #onOtherTab = ({ key, newValue }: StorageEvent): void => {
    const id = this.id.get()!;
    if (key !== SAVE_PREFIX + id || !newValue || readSave(id) === this.#stored) return;
    // A revision no later than this tab's was written at the same moment, over this tab's move.
    if ((JSON.parse(newValue) as Save).revision <= this.#revision) this.save();
    else this.keeping.set("elsewhere");
  };
}
