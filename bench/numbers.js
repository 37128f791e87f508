import { setTimeout as sleep } from "node:timers/promises";

const GIVE_UP = 60_000;

export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length * share)];
}

export const median = (samples) => percentile(samples, 0.5);
export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 1)} ms`;
export const seconds = (value) => (value === Infinity ? "never" : `${(value / 1000).toFixed(1)} s`);
export const kb = (value) => `${value.toFixed(1)} KB`;

// A row that compares the medians of two series of times.
export function compared(title, ours, theirs, name, most) {
  const ratio = median(ours) / median(theirs);
  const against = `${ms(median(theirs))}, ${name}`;
  return { title, yams: ms(median(ours)), against, ratio, target: `≤ ${most} ×`, met: ratio <= most };
}

export async function until(condition) {
  const deadline = performance.now() + GIVE_UP;
  while (!condition() && performance.now() < deadline) await sleep(20);
  return condition();
}

export async function timed(task) {
  const started = performance.now();
  await task();
  return performance.now() - started;
}

// Runs task(0) to task(count - 1), so many at a time, and returns their results.
export async function inParallel(count, width, task) {
  const results = [];
  let next = 0;
  const work = async () => {
    while (next < count) {
      const index = next++;
      results[index] = await task(index);
    }
  };
  await Promise.all(Array.from({ length: width }, work));
  return results;
}
