import { cpus } from "node:os";

export function percentile(samples, share) {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (samples) => percentile(samples, 0.5);

export const machine = () => `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`;

export const ms = (value) => `${value.toFixed(0)} ms`;
