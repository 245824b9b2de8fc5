export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values: number[]) => percentile(values, 0.5);

export const milliseconds = (ms: number) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;

export const report = (measure: string, figure: string, target = "") =>
  console.log(`  ${measure.padEnd(58)}${figure.padEnd(24)}${target}`);
