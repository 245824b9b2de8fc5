import { Network } from "./network.ts";
import thousandths from "./weights.json" with { type: "json" };

export const COMMITTEE: readonly Network[] = thousandths.map(
  (trained) => new Network(Float32Array.from(trained, (weight) => weight / 1000)),
);
