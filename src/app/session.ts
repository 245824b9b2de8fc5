import { atom } from "nanostores";
import { type Actor, createActor, fromPromise, type SnapshotFrom } from "xstate";
import type { GameEvent, GameSnapshot, Move } from "../../machines/match/game.ts";
import { actingSeat } from "../../machines/match/match.ts";
import type { Step } from "../../machines/match/step.ts";
import { type Draft, extendDraft } from "../../machines/record/draft.ts";
import { type GameRecord, recordOf } from "../../machines/record/record.ts";
import type { TableInput } from "../../machines/table/context.ts";
import { tableMachine } from "../../machines/table/machine.ts";
import { type Level, LEVELS } from "../bots/bot.ts";
import { requestFor } from "../bots/request.ts";
import { askWorker } from "../bots/worker-client.ts";
import { Autosave } from "../saves/autosave.ts";
import { type Save, saveOf } from "../saves/store.ts";
import type { GameUi } from "../ui/board.ts";
import { pace } from "../ui/settings.ts";

export type TableSnapshot = SnapshotFrom<typeof tableMachine>;

const think = fromPromise<Move, TableInput>(({ input: { game, match, bots } }) => {
  const request = requestFor(game, match);
  return askWorker((thinker) => thinker.move(bots[request.seat] as Level, request));
});

/** A saved game, as it is taken up again. */
export interface Resumption {
  readonly id: string;
  readonly save: Save;
  /** The steps so far. Those of earlier deals fill memory, so they are made when wanted. */
  readonly history: (isWhole: boolean) => Step[];
}

/** One game at the table: the table's actor, and the saving of every step that it takes. */
export class Session {
  readonly ui: GameUi;
  readonly table: Actor<typeof tableMachine>;
  readonly autosave: Autosave;
  readonly revealed = atom(false);
  /** Why a save stopped replaying on an edited machine. The next step goes into a copy. */
  cutShortBy: string | null = null;
  draft: Draft | null;
  #history: Resumption["history"] | undefined;
  #steps: Step[] = [];
  readonly #stopFollowingPace: () => void;

  constructor(ui: GameUi, match: GameSnapshot, { id, save, history }: Partial<Resumption> = {}) {
    this.ui = ui;
    this.revealed.set(save?.record.revealed ?? false);
    this.#history = history;
    this.draft = save?.draft ?? null;

    // An imported record may name a bot that is not built in; a person takes that seat.
    const bots =
      save?.record.bots?.map((bot) => LEVELS.find((level) => level === bot) ?? null) ?? [];
    const input = { game: ui.game, match, bots, pace: pace.value.get() };
    this.table = createActor(tableMachine.provide({ actors: { think } }), { input });
    this.table.on("stepped", ({ step }) => this.#onStep(step));
    this.#stopFollowingPace = pace.value.listen((chosen) =>
      this.table.send({ type: "SET_PACE", pace: chosen }),
    );

    this.autosave = new Autosave((revision) => this.#saveAt(revision), id, save?.revision);
    this.table.start();
  }

  /** Sends the game an event from whoever is at the screen. */
  readonly act = (event: GameEvent): void => this.table.send({ type: "ACT", event });

  /** Every event sent to this match, refused ones included. */
  steps(isWhole: boolean): Step[] {
    const steps = [...(this.#history?.(isWhole) ?? []), ...this.#steps];
    if (isWhole) [this.#history, this.#steps] = [undefined, [...steps]];
    return steps;
  }

  record(): GameRecord {
    const { game, match, bots } = this.table.getSnapshot().context;
    return { ...recordOf(game, match.context), bots, revealed: this.revealed.get() || undefined };
  }

  /** Notes for good that this match's hidden cards have been shown. */
  markRevealed(): void {
    this.revealed.set(true);
    this.#save(false);
  }

  stop(): void {
    this.table.stop();
    this.autosave.stop();
    this.#stopFollowingPace();
  }

  #onStep(step: Step): void {
    const accepted = step.refusal ? null : step.event.type;
    if (accepted === "PLAY_AGAIN") {
      this.#history = undefined;
      this.cutShortBy = null;
      this.#steps = [];
      this.revealed.set(false);
    }
    this.#steps.push(step);
    if (!accepted || step.after.context.pack.length === 0) return;
    this.draft = extendDraft(this.draft, step);
    if (accepted === "BEGIN" || accepted === "PLAY_AGAIN") this.autosave.saveAsNew();
    else this.#save(this.#isByPerson(step));
  }

  #isByPerson({ before }: Step): boolean {
    const seat = actingSeat(before);
    const { bots } = this.table.getSnapshot().context;
    return seat === null ? !before.hasTag("pause") : !bots[seat];
  }

  #save(isByPerson: boolean): void {
    if (this.cutShortBy) this.autosave.saveAsNew();
    else this.autosave.save(isByPerson);
    this.cutShortBy = null;
  }

  #saveAt(revision: number): Save {
    return saveOf(this.record(), this.table.getSnapshot().context.match, this.draft, revision);
  }
}
