import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Seed } from "../../machines/cards/random.ts";
import type { Seat } from "../../machines/match/game.ts";
import { contestOf } from "./plan.ts";
import type { Header } from "./results-file.ts";

const hash = (...parts: unknown[]): Uint8Array => sha256(utf8ToBytes(JSON.stringify(parts)));

function derive(...parts: unknown[]): Seed {
  const bytes = new DataView(hash(...parts).buffer);
  return [0, 4, 8, 12].map((offset) => bytes.getInt32(offset));
}

/** A seed made from any text. The same text always gives the same seed. */
export const seedFrom = (text: string): Seed => derive(text);

/** 128 bits that no bot can guess. */
export const unguessableSeed = (): string => bytesToHex(randomBytes(16));

/** Knowing one set's cards tells nothing of another's. */
export const dealSeed = (seed: string, set: number): Seed => derive(seed, "deal", set);

/** The generator of whoever sits in this seat, unrelated to the cards and to every other. */
export const seatSeed = (seed: string, set: number, luck: number, seat: Seat): Seed =>
  derive(seed, "seat", set, luck, seat);

/** A short name for a run, which keeps its files apart from another's. */
export const runId = ({ plan, sources }: Header): string =>
  bytesToHex(hash(contestOf(plan), sources)).slice(0, 6);
