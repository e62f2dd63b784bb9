import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One line of the benchmark's table: a figure beside its baseline from the same run. */
export interface Row {
  what: string;
  unit: 'ms' | 'MB' | 'fps' | '%';
  ours: number;
  baseline?: { what: string; value: number };
  target?: { what: string; met: boolean };
}

/** The row, held to a fixed limit. */
export const under = (limit: number, row: Row): Row => ({
  ...row,
  target: { what: `under ${limit.toLocaleString('en')} ${row.unit}`, met: row.ours < limit },
});

/** The row, held to a multiple of its baseline. */
export const atMost = (times: number, row: Row): Row => ({
  ...row,
  target: { what: `at most ${times} times`, met: row.ours <= times * row.baseline.value },
});

/** For a row whose baseline is a tenth of its input. */
export const scales = (row: Row): Row => atMost(12, row);

export const scratchDir = () => mkdtempDisposableSync(join(tmpdir(), 'precedent-bench-'));

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The longest time that this thread's event loop was blocked during the work. */
export async function longestStall(work: () => unknown) {
  let [longest, last] = [0, performance.now()];
  const tick = () => {
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
  };
  const timer = setInterval(tick, 1);
  await work();
  tick();
  clearInterval(timer);
  return longest;
}

export async function timeAndStall(work: () => unknown) {
  let ms;
  const stall = await longestStall(async () => (ms = await timed(work)));
  return { ms, stall };
}
