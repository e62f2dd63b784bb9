import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ElectronApplication } from '@playwright/test';
import { sum } from 'd3-array';
import { cli } from '../../support/electron.ts';
import { timed } from '../measure.ts';

const WATCH_MS = 5000;

const processesOf = (app: ElectronApplication) => app.evaluate(({ app }) => app.getAppMetrics());

/** Proportional set size on Linux, so that pages shared between the processes count once. */
export async function megabytes(app: ElectronApplication) {
  const kilobytes = ({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
      : memory.workingSetSize;
  return sum(await processesOf(app), kilobytes) / 1024;
}

/** In the page, the main thread and its workers. Garbage swings the memory by more than a leak would add to it. */
export async function collectGarbage(app: ElectronApplication) {
  await (await app.firstWindow()).requestGC();
  await app.evaluate(async () => {
    const session = new (process.getBuiltinModule('inspector/promises').Session)();
    const method = 'HeapProfiler.collectGarbage';
    const workers = [];
    session.connect();
    session.on('NodeWorker.attachedToWorker', ({ params }) => workers.push(params.sessionId));
    await session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
    await session.post(method);
    for (const sessionId of workers) {
      const answered = new Promise((resolve) =>
        session.once('NodeWorker.receivedMessageFromWorker', resolve),
      );
      await session.post('NodeWorker.sendMessageToWorker', {
        sessionId,
        message: JSON.stringify({ id: 1, method }),
      });
      // A worker may end before it answers.
      await Promise.race([answered, new Promise((resolve) => setTimeout(resolve, 2000))]);
    }
    session.disconnect();
  });
}

/** The share of one core that the app takes over the next few seconds, as a percentage. */
export async function cpuShare(app: ElectronApplication) {
  const seconds = async () => sum(await processesOf(app), ({ cpu }) => cpu.cumulativeCPUUsage);
  const before = await seconds();
  await sleep(WATCH_MS);
  return (100 * ((await seconds()) - before)) / (WATCH_MS / 1000);
}

/** The longest time that the main process's event loop was blocked during the work. */
export async function mainStall(app: ElectronApplication, work: () => Promise<unknown>) {
  await app.evaluate(() => {
    globalThis.delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 1 });
    globalThis.delays.enable();
  });
  await work();
  return app.evaluate(() => (globalThis.delays.disable(), globalThis.delays.max / 1e6));
}

/** From the command line's start to its exit. `read` is given its lines of JSON. */
export function timedCommand(args: string[], read?: (lines) => unknown) {
  return timed(async () => {
    const { code, stderr, json } = await cli(args);
    if (code !== 0) throw new Error(stderr);
    read?.(json());
  });
}
