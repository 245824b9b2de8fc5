import policyWeights from "../weights/policy.json" with { type: "json" };
import readingWeights from "../weights/reading.json" with { type: "json" };
import { Policy } from "./policy.ts";
import { HandReading, type Evidence } from "./reading.ts";

/** Trained weights are kept as signed bytes in base 64. */
const decode = (text: string): Int8Array =>
  Int8Array.from(atob(text), (byte) => byte.charCodeAt(0));

let policy: Policy | undefined;
let reading: Int8Array | undefined;

export const learnedPolicy = (): Policy => (policy ??= new Policy(decode(policyWeights)));

export const learnedReading = (evidence: Evidence): HandReading =>
  new HandReading(evidence, (reading ??= decode(readingWeights)));
