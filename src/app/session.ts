import { atom } from "nanostores";
import { type Actor, createActor, fromPromise } from "xstate";
import type { GameSnapshot, Move } from "../../machines/game.ts";
import { type Draft, extendDraft } from "../../machines/record/draft.ts";
import { type GameRecord, recordOf } from "../../machines/record/record.ts";
import type { Step } from "../../machines/referee.ts";
import type { TableInput } from "../../machines/table/context.ts";
import { tableMachine } from "../../machines/table/machine.ts";
import { type Level, LEVELS } from "../bots/bot.ts";
import { requestFor } from "../bots/request.ts";
import {
  newSaveId,
  readSave,
  type Save,
  SAVE_PREFIX,
  saveOf,
  unsaved,
  writeSave,
} from "../saves/store.ts";
import type { GameUi } from "../ui/board.ts";
import { settings } from "../ui/settings.ts";

const think = fromPromise<Move, TableInput>(async ({ input: { game, match, bots } }) => {
  const { askWorker } = await import("../bots/worker-client.ts");
  const request = requestFor(game, match);
  return askWorker((thinker) => thinker.move(bots[request.seat] as Level, request));
});

const NO_HISTORY = (): Step[] => [];

/** How the game stands with the browser's storage. */
export type Keeping = "saved" | "unsaved" | "copied" | "elsewhere" | "cutShort";

/** One game at the table: the table's actor, and the saving of every step that it takes. */
export class Session {
  readonly ui: GameUi;
  readonly table: Actor<typeof tableMachine>;
  /** The save's id; null until a match begins. */
  readonly id = atom<string | null>(null);
  readonly keeping = atom<Keeping>("saved");
  readonly revealed = atom(false);
  /** Where the save stopped replaying, if it was cut short. */
  fault?: string;
  #history: () => Step[];
  #steps: Step[] = [];
  #draft: Draft | null;
  #revision: number;
  #stored: string | null;
  readonly #stopFollowingPace: () => void;

  constructor(
    ui: GameUi,
    match: GameSnapshot,
    id: string | null = null,
    save?: Save,
    history = NO_HISTORY,
  ) {
    this.#history = history;
    this.ui = ui;
    this.id.set(id);
    this.revealed.set(save?.record.revealed ?? false);
    if (id && unsaved.has(id)) this.keeping.set("unsaved");
    this.#draft = save?.draft ?? null;
    this.#revision = save?.revision ?? 0;
    this.#stored = id && readSave(id);

    // An imported record may name a bot that is not built in; a person takes that seat.
    const bots =
      save?.record.bots?.map((bot) => LEVELS.find((level) => level === bot) ?? null) ?? [];
    const input = { game: ui.game, match, bots, pace: settings.get().pace };
    this.table = createActor(tableMachine.provide({ actors: { think } }), { input });
    this.table.on("stepped", ({ step }) => this.#onStep(step));
    this.table.start();
    this.#stopFollowingPace = settings.listen(({ pace }) =>
      this.table.send({ type: "SET_PACE", pace }),
    );
    addEventListener("storage", this.#onOtherTab);
  }

  /** Every event sent to this match, refused ones included. Those before a resume are replayed on demand. */
  steps(): Step[] {
    this.#steps = [...this.#history(), ...this.#steps];
    this.#history = NO_HISTORY;
    return [...this.#steps];
  }

  record(): GameRecord {
    const { game, match, bots } = this.table.getSnapshot().context;
    return { ...recordOf(game, match.context), bots, revealed: this.revealed.get() || undefined };
  }

  /** Notes for good that this match's hidden cards have been shown. */
  markRevealed(): void {
    this.revealed.set(true);
    if (this.id.get() && this.keeping.get() !== "elsewhere") this.#save();
  }

  stop(): void {
    this.table.stop();
    this.#stopFollowingPace();
    removeEventListener("storage", this.#onOtherTab);
  }

  #onStep(step: Step): void {
    if (step.event.type === "PLAY_AGAIN" && !step.refusal) {
      this.#history = NO_HISTORY;
      this.#steps = [];
      this.revealed.set(false);
    }
    this.#steps.push(step);
    if (step.refusal || step.after.context.pack.length === 0) return;
    this.#draft = extendDraft(this.#draft, step);
    if (step.event.type === "BEGIN" || step.event.type === "PLAY_AGAIN")
      this.#write(newSaveId(), "saved");
    else this.#save();
  }

  /** If another tab has written since this one did, both lines of play are kept. */
  #save(): void {
    const id = this.id.get()!;
    const stored = readSave(id);
    // The whole game stays in its save, for when the machine takes it again.
    if (this.keeping.get() === "cutShort") this.#write(newSaveId(), "saved");
    else if (stored === null || stored === this.#stored) this.#write(id, "saved");
    else this.#write(newSaveId(), "copied");
  }

  #write(id: string, keeping: Keeping): void {
    const { match } = this.table.getSnapshot().context;
    this.#stored = writeSave(id, saveOf(this.record(), match, this.#draft, ++this.#revision));
    this.keeping.set(unsaved.has(id) ? "unsaved" : keeping);
    this.id.set(id);
  }

  readonly #onOtherTab = ({ key, newValue }: StorageEvent): void => {
    const id = this.id.get()!;
    if (key !== SAVE_PREFIX + id || !newValue || readSave(id) === this.#stored) return;
    // A revision no later than this tab's was written at the same moment, over this tab's move.
    if ((JSON.parse(newValue) as Save).revision <= this.#revision) return this.#save();
    this.stop();
    this.keeping.set("elsewhere");
  };
}
