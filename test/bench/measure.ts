import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3-array';

/** One line of the benchmark's table: a figure beside its baseline from the same run. */
export interface Row {
  what: string;
  unit: 'ms' | 'MB' | 'fps' | '%';
  ours: number;
  /** The plain way to do the same, or the floor under it. */
  baseline?: { what: string; value: number };
  target?: { what: string; met: boolean };
  /** The same figure with a tenth of the input. */
  tenth?: number;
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

/** The row, held to a fraction of its baseline. */
export const faster = (times: number, row: Row): Row => ({
  ...row,
  target: { what: `${times} times faster`, met: row.ours * times <= row.baseline.value },
});

/** Measures a tenth of `size` and then all of it. `row` makes a row of one of the figures that `measure` gives. */
export async function atBothSizes(size: number, measure: (size: number) => Promise<Record<string, number>>) {
  const [tenth, whole] = [await measure(size / 10), await measure(size)];
  const row = (figure: string, what: string, baseline?: Row['baseline'], unit: Row['unit'] = 'ms'): Row => ({
    what,
    unit,
    ours: whole[figure],
    baseline,
    tenth: tenth[figure],
  });
  return { tenth, whole, row };
}

export const scratchDir = () => mkdtempDisposableSync(join(tmpdir(), 'precedent-bench-'));

/** For what several benchmarks share. It goes when the run ends. */
export function lastingDir() {
  const { path, remove } = scratchDir();
  process.on('exit', remove);
  return path;
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export async function medianOf(rounds: number, measure: (round: number) => Promise<number>) {
  const values = [];
  while (values.length < rounds) values.push(await measure(values.length));
  return median(values);
}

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
