import { readFileSync } from 'node:fs';
import type { ElectronApplication } from '@playwright/test';
import { sum } from 'd3-array';
import { cli } from '../../support/electron.ts';
import { timed } from '../measure.ts';

const processesOf = (app: ElectronApplication) => app.evaluate(({ app }) => app.getAppMetrics());

/** Proportional set size on Linux, so that pages shared between the processes count once. */
export async function megabytes(app: ElectronApplication) {
  const kilobytes = ({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
      : memory.workingSetSize;
  return sum(await processesOf(app), kilobytes) / 1024;
}

export async function cpuSeconds(app: ElectronApplication) {
  return sum(await processesOf(app), ({ cpu }) => cpu.cumulativeCPUUsage);
}

/** From the command line's start to its exit. */
export function timedCommand(args: string[]) {
  return timed(async () => {
    const { code, stderr } = await cli(args);
    if (code !== 0) throw new Error(stderr);
  });
}
