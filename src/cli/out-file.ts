import * as fs from "node:fs";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import { addPieces, inOrder, type Piece, piecesIn } from "../arena/node/pieces.ts";
import { isSameContest } from "../arena/plan.ts";
import { changedSource, type Header, headerLine, setLine } from "../arena/results-file.ts";
import type { SetResult } from "../arena/results.ts";
import type { Tally } from "../arena/tally.ts";
import { prepareFolder, writing } from "./outputs.ts";
import { InputError } from "./terminal.ts";

/** A run renews its lock each second, so the lock of one that was killed lapses within this wait. */
const LOCK = {
  update: 1000,
  stale: 3000,
  retries: { retries: 18, minTimeout: 250, factor: 1 },
  // A machine that slept may lose its lock. `#append` notices if another run then took the file.
  onCompromised: () => {},
};

/** The `--out` of a run, which no other run may use until this process ends. */
export class OutFile {
  readonly #file: string;
  #size: number;
  #pieces: readonly Piece[] = [];
  /** It waits for the first set, so that a mistyped command leaves no run behind. */
  #header = "";

  static async open(file: string): Promise<OutFile> {
    // Node ignores this signal and fails the write, but the lock's library would let it kill the run.
    process.on("SIGXFSZ", () => {});
    prepareFolder(dirname(file));
    writing(file, () => fs.appendFileSync(file, ""));
    const { size } = fs.statSync(file);
    await lock(file, LOCK).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "ELOCKED" ? inUse(file) : error;
    });
    const out = new OutFile(file, size);
    out.#checkUntouched();
    if (size > 0) out.#pieces = await piecesIn(file);
    return out;
  }

  private constructor(file: string, size: number) {
    this.#file = file;
    this.#size = size;
  }

  /** The seed of the run that it holds, if any. */
  get seed(): string | undefined {
    return this.#pieces[0]?.plan.seed;
  }

  /** Adds the sets played so far to the tally, if `header` repeats or extends their run. */
  async resume(header: Header, tally: Tally): Promise<void> {
    const pieces = inOrder(this.#pieces);
    let due = header.start;
    for (const { plan, start, end, count, sources } of pieces) {
      if (!isSameContest(plan, header.plan) || start !== due || end > header.end) {
        throw new InputError(
          `${this.#file} holds a different run. Repeat its options, or name a new file.`,
        );
      }
      const changed = changedSource(sources, header.sources);
      if (changed) {
        throw new InputError(
          `${changed} has changed since ${this.#file} was begun. Name a new file.`,
        );
      }
      due += count;
    }
    await addPieces(pieces, tally);
    const last = this.#pieces.at(-1);
    if (last) this.#dropCutLine();
    const goesOn = last?.end === header.end && last.start + last.count === due;
    if (!goesOn) this.#header = headerLine({ ...header, start: due });
  }

  add(result: SetResult): void {
    this.#append(setLine(result));
  }

  /** Marks a shard that has no sets to play. */
  addNothing(): void {
    this.#append("");
  }

  #dropCutLine(): void {
    const descriptor = fs.openSync(this.#file, "r+");
    const byte = Buffer.alloc(1);
    while (fs.readSync(descriptor, byte, 0, 1, this.#size - 1) && byte.toString() !== "\n")
      this.#size--;
    fs.ftruncateSync(descriptor, this.#size);
    fs.closeSync(descriptor);
  }

  #checkUntouched(): void {
    if (fs.statSync(this.#file).size !== this.#size) throw inUse(this.#file);
  }

  #append(line: string): void {
    const text = this.#header + line;
    writing(this.#file, () => {
      this.#checkUntouched();
      fs.appendFileSync(this.#file, text);
    });
    this.#size += Buffer.byteLength(text);
    this.#header = "";
  }
}

const inUse = (file: string): InputError =>
  new InputError(`Another run is using ${file}. Wait for it to end, or name a new file.`);
