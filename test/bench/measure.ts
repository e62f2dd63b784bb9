/** One line of the benchmark's table: a figure beside its baseline from the same run. */
export interface Row {
  what: string;
  unit: 'ms' | 'MB' | 'fps' | '%';
  ours: number;
  baseline?: { what: string; value: number };
  target?: { what: string; met: boolean };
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
