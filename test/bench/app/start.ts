import { setTimeout as sleep } from 'node:timers/promises';
import { _electron } from '@playwright/test';
import { median } from 'd3-array';
import { root } from '../../../electron/build/processes.ts';
import { electron, electronEnv } from '../../support/electron.ts';
import { atMost, under, type Row } from '../measure.ts';
import { cpuSeconds, megabytes } from './processes.ts';

const LAUNCHES = 5;
const SETTLE_MS = 40_000;
const WATCH_MS = 10_000;

async function launch(args: string[]) {
  const started = Date.now();
  const app = await _electron.launch({
    executablePath: electron.path,
    args: [...electron.switches, ...args],
    env: electronEnv(),
  });
  const page = await app.firstWindow();
  const usable = await page.waitForFunction(() => document.querySelector('li button') && Date.now());
  return { app, ms: (await usable.jsonValue()) - started };
}

export async function idleFigures(args: string[], whileItSettles = async () => {}) {
  const { app } = await launch(args);
  await Promise.all([sleep(SETTLE_MS), whileItSettles()]);
  const before = await cpuSeconds(app);
  await sleep(WATCH_MS);
  const cpu = (100 * ((await cpuSeconds(app)) - before)) / (WATCH_MS / 1000);
  const memory = await megabytes(app);
  await app.close();
  return { cpu, memory };
}

export async function* startAndIdle(dataDir: string, emptyApp: string, emptyAtRest): AsyncGenerator<Row> {
  const commands = { ours: [root, '--data', dataDir], empty: [emptyApp] };
  // This first launch also makes the day's backup and fills the caches, as an installed app has long done.
  const atRest = await idleFigures(commands.ours);
  const times = { ours: [], empty: [] };
  for (let round = 0; round < LAUNCHES; round++) {
    for (const [name, args] of Object.entries(commands)) {
      const { app, ms } = await launch(args);
      times[name].push(ms);
      await app.close();
    }
  }
  const row = (what, unit, ours, value): Row => ({
    what: `${what}, with 100,000 past tasks and 200 estimates`,
    unit,
    ours,
    baseline: { what: 'an empty Electron app', value },
  });
  yield atMost(2, row('Start to a usable window', 'ms', median(times.ours), median(times.empty)));
  yield atMost(2, row('Idle memory', 'MB', atRest.memory, emptyAtRest.memory));
  yield under(1, row('Idle share of one core', '%', atRest.cpu, emptyAtRest.cpu));
}
