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
