import { expect } from "vitest";

const isSame = (actual, specified) => {
  try {
    expect(actual).toEqual(specified);
    return true;
  } catch {
    return false;
  }
};

const isRecord = (value) => value?.constructor === Object;

/** Compares what the machine did with what the naive model says, and names the first part that differs. */
export function expectAsSpecified(what, actual, specified) {
  if (actual === specified || isSame(actual, specified)) return;
  if (isRecord(actual) && isRecord(specified)) {
    for (const key of Object.keys({ ...actual, ...specified })) {
      expectAsSpecified(`${key} in ${what}`, actual[key], specified[key]);
    }
  }
  throw new Error(
    `The specification expects ${what} to be ${JSON.stringify(specified)}.\n` +
      `What happened: it is ${JSON.stringify(actual)}.`,
  );
}

const fate = (refusal) => (refusal === null ? "accepted" : `refused with “${refusal}”`);

/** A refusal is its words, or null for an event that is accepted. */
export function expectFate(what, actual, specified) {
  if (actual === specified) return;
  throw new Error(
    `The specification expects ${what} to be ${fate(specified)}.\nWhat happened: it is ${fate(actual)}.`,
  );
}
