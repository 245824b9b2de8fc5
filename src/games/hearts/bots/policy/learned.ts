import { Policy } from "./policy.ts";
import encoded from "./weights.json" with { type: "json" };

let policy: Policy | undefined;

/** The policy with its trained weights, which are kept as signed bytes in base 64. */
export const learnedPolicy = (): Policy =>
  (policy ??= new Policy(Int8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))));
