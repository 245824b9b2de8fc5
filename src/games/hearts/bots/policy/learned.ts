import { SEATS } from "../../../../../machines/hearts/rules/options.ts";
import crowdedWeights from "../weights/crowded-policy.json" with { type: "json" };
import policyWeights from "../weights/policy.json" with { type: "json" };
import readingWeights from "../weights/reading.json" with { type: "json" };
import { Policy } from "./policy.ts";
import { HandReading, type Evidence } from "./reading.ts";

/** Trained weights are kept as signed bytes in base 64. */
const decode = (text: string): Int8Array =>
  Int8Array.from(atob(text), (byte) => byte.charCodeAt(0));

let policy: Policy | undefined;
let crowdedPolicy: Policy | undefined;
let reading: Int8Array | undefined;

/** A crowded table, of five or six, is a different enough game to have a policy of its own. */
export const learnedPolicy = (seats: number): Policy =>
  seats > SEATS.usual
    ? (crowdedPolicy ??= new Policy(decode(crowdedWeights)))
    : (policy ??= new Policy(decode(policyWeights)));

export const learnedReading = (evidence: Evidence): HandReading =>
  new HandReading(evidence, (reading ??= decode(readingWeights)));
