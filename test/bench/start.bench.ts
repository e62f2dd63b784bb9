import { setTimeout as sleep } from 'node:timers/promises';
import { median, range } from 'd3-array';
import { root } from '../../electron/build/processes.ts';
import { addBackup } from '../../graph/storage/backups/automatic.ts';
import { writeBackup } from '../../graph/storage/backups/backup-file.ts';
import { atMost, scratchDir, under, type Row } from './measure.ts';
import { emptyApp, emptyWindow, launch } from './support/empty-app.ts';
import { writeBusyWorkspace } from './support/large-history.ts';
import { cpuShare, megabytes } from './support/processes.ts';

const LAUNCHES = 7;
const SETTLE_MS = 10_000;

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  const empty = await emptyWindow();
  await writeBusyWorkspace(scratch.path);
  // The day's first start makes this, in a thread that ends half a minute later.
  await addBackup(scratch.path, 'daily', (file) => writeBackup({ dir: scratch.path, sample: false }, file));
  const commands = { ours: [root, '--data', scratch.path], empty: [emptyApp] };

  // This first launch also fills the caches, as an installed app has long done.
  const { app } = await launch(commands.ours);
  await sleep(SETTLE_MS);
  const [cpu, memory] = [await cpuShare(app), await megabytes(app)];
  await app.close();

  const times = { ours: [], empty: [] };
  for (const [name, args] of range(LAUNCHES).flatMap(() => Object.entries(commands))) {
    const { app, ms } = await launch(args);
    times[name].push(ms);
    await app.close();
  }
  yield atMost(1.3, {
    what: 'Start to a usable window, with 100,000 past tasks and 200 estimates',
    unit: 'ms',
    ours: median(times.ours),
    baseline: { what: 'an empty Electron app', value: median(times.empty) },
  });
  yield atMost(2, { what: 'Memory when idle', unit: 'MB', ours: memory, baseline: empty.memory });
  yield under(1, { what: 'Share of one core when idle', unit: '%', ours: cpu, baseline: empty.cpu });
}
