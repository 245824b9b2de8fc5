import { type Actor, createActor, fromPromise, type SnapshotFrom } from "xstate";
import type { GameEvent, GameSnapshot, Move } from "../../machines/match/game.ts";
import { actingSeat, dealNumber } from "../../machines/match/match.ts";
import type { Step } from "../../machines/match/step.ts";
import { type Draft, extendDraft } from "../../machines/record/draft.ts";
import { type GameRecord, recordOf } from "../../machines/record/record.ts";
import type { TableContext } from "../../machines/table/context.ts";
import { tableMachine } from "../../machines/table/machine.ts";
import { type Level, LEVELS } from "../bots/bot.ts";
import { requestFor } from "../bots/request.ts";
import { askWorker } from "../bots/worker-client.ts";
import { Autosave } from "../saves/autosave.ts";
import { type Save, saveOf } from "../saves/store.ts";
import type { GameUi } from "../ui/board.ts";
import { pace, undoOffered } from "../ui/settings.ts";
import type { Challenge } from "./challenge/link.ts";

export type TableSnapshot = SnapshotFrom<typeof tableMachine>;

const think = fromPromise<Move, TableContext>(({ input: { game, match, bots } }) => {
  const request = requestFor(game, match);
  return askWorker((thinker) => thinker.move(bots[request.seat] as Level, request));
});

/** A saved game, as it is taken up again. */
export interface Resumption {
  readonly id: string;
  readonly save: Save;
  /** The steps so far. Those of earlier deals fill memory, so they are made when wanted. */
  readonly history: (isWhole: boolean) => Step[];
  /** The snapshots of the present deal that came before the match's. */
  readonly earlier: readonly GameSnapshot[];
  readonly challenge: Challenge | null;
}

/** One game at the table: the table's actor, and the saving of every step that it takes. */
export class Session {
  readonly ui: GameUi;
  readonly table: Actor<typeof tableMachine>;
  readonly autosave: Autosave;
  /** Why a save stopped replaying on an edited machine. The next step goes into a copy. */
  cutShortBy: string | null = null;
  /** The challenge whose deals this match is playing. */
  challenge: Challenge | null;
  draft: Draft | null;
  #history: Resumption["history"] | undefined;
  #steps: Step[] = [];
  readonly #stopFollowingSettings: (() => void)[];

  constructor(ui: GameUi, match: GameSnapshot, resumption: Partial<Resumption> = {}) {
    const { id, save, history, earlier = [], challenge = null } = resumption;
    this.ui = ui;
    this.challenge = challenge;
    this.#history = history;
    this.draft = save?.draft ?? null;

    // An imported record may name a bot that is not built in; a person takes that seat.
    const bots =
      save?.record.bots?.map((bot) => LEVELS.find((level) => level === bot) ?? null) ?? [];
    const input = {
      game: ui.game,
      match,
      bots,
      pace: pace.value.get(),
      earlier,
      isRevealed: save?.record.revealed ?? false,
      offersUndo: undoOffered.value.get(),
    };
    this.table = createActor(tableMachine.provide({ actors: { think } }), { input });
    this.table.on("stepped", ({ step }) => this.#onStep(step));
    this.table.on("undone", () => this.#onUndo());
    this.#stopFollowingSettings = [
      pace.value.listen((chosen) => this.table.send({ type: "SET_PACE", pace: chosen })),
      undoOffered.value.listen((isOffered) => this.table.send({ type: "OFFER_UNDO", isOffered })),
    ];

    this.autosave = new Autosave((revision) => this.#saveAt(revision), id, save?.revision);
    this.table.start();
  }

  /** Sends the game an event from whoever is at the screen. */
  readonly act = (event: GameEvent): void => this.table.send({ type: "ACT", event });

  /** Every event sent to this match, refused ones included and undone ones not. */
  steps(isWhole: boolean): Step[] {
    const steps = [...(this.#history?.(isWhole) ?? []), ...this.#steps];
    if (isWhole) [this.#history, this.#steps] = [undefined, [...steps]];
    return steps;
  }

  record(): GameRecord {
    const { game, match, bots, isRevealed } = this.table.getSnapshot().context;
    return { ...recordOf(game, match.context), bots, revealed: isRevealed || undefined };
  }

  /** Notes for good that this match's hidden cards have been shown. */
  markRevealed(): void {
    this.table.send({ type: "MARK_REVEALED" });
    this.#save(false);
  }

  stop(): void {
    this.table.stop();
    this.autosave.stop();
    for (const stop of this.#stopFollowingSettings) stop();
  }

  #onStep(step: Step): void {
    const accepted = step.refusal ? null : step.event.type;
    if (accepted === "PLAY_AGAIN") {
      this.#history = undefined;
      this.cutShortBy = null;
      this.#steps = [];
      this.challenge = null;
    }
    this.#steps.push(step);
    if (!accepted || step.after.context.pack.length === 0) return;
    this.draft = extendDraft(this.draft, step);
    if (accepted === "BEGIN" || accepted === "PLAY_AGAIN") this.autosave.saveAsNew();
    else this.#save(this.#isByPerson(step));
  }

  #onUndo(): void {
    const { context } = this.table.getSnapshot().context.match;
    const isDecision = ({ after }: Step): boolean =>
      dealNumber(after.context) === dealNumber(context) &&
      after.context.moves.length === context.moves.length &&
      !after.hasTag("midMove");
    const steps = this.steps(true);
    this.#steps = steps.slice(0, steps.findLastIndex(isDecision) + 1);
    this.draft = null;
    this.#save(true);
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
    const { match } = this.table.getSnapshot().context;
    return {
      ...saveOf(this.record(), match, this.draft, revision),
      challenge: this.challenge?.code,
    };
  }
}
