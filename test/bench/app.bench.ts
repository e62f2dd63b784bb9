import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type ElectronApplication } from '@playwright/test';
import { median, range, sum } from 'd3-array';
import { root } from '../../electron/build/processes.ts';
import { createApp } from '../../graph/app/app.ts';
import { cli, electron, electronEnv } from '../support/electron.ts';
import { nodeHost } from '../support/host.ts';
import { grantIn } from '../support/page.ts';
import { openWindow } from '../support/window.ts';
import { freshTitles, writeLargeHistory } from './large-history.ts';
import { timed, type Row } from './measure.ts';

// The whole app in real Electron, beside an empty Electron app.

const [PAST_TASKS, ESTIMATES, LAUNCHES] = [100_000, 200, 5];
const SETTLE_MS = 40_000;

export default async function* (): AsyncGenerator<Row> {
  const dir = mkdtempSync(join(tmpdir(), 'precedent-bench-'));
  const listOf = (titles: string[]) => {
    const path = join(dir, `${crypto.randomUUID()}.csv`);
    const rows = titles.map((title, index) => `Module ${Math.floor(index / 20)},"${title}"`);
    writeFileSync(path, ['Module,Task', ...rows].join('\n'));
    return path;
  };
  try {
    const dataDir = join(dir, 'data');
    await fillWorkspace(dataDir, listOf(freshTitles(30)));
    yield* startAndIdle(dataDir, writeEmptyApp(dir));
    yield* sampleToPdf(dir);
    yield* atWork(dataDir, listOf);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

async function fillWorkspace(dataDir: string, path: string) {
  await writeLargeHistory(dataDir, PAST_TASKS);
  const app = createApp({ dataDir, host: nodeHost });
  await app.call('settings.update', { appearance: { guideSeen: true, language: 'en' } });
  const { id } = await app.call('runs.start', { files: [app.files.grant(path, 'read')] });
  await app.call('runs.approve', await app.call('runs.wait', { id }));
  await app.call('runs.wait', { id });
  for (const index of range(1, ESTIMATES))
    await app.call('runs.duplicate', { id, name: `Estimate ${index}` });
  await app.close();
}

function writeEmptyApp(dir: string) {
  const app = join(dir, 'empty');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "name": "empty", "main": "main.cjs" }');
  writeFileSync(join(app, 'index.html'), '<ul><li><button>Ready</button></ul>');
  writeFileSync(
    join(app, 'main.cjs'),
    `const { app, BrowserWindow } = require('electron');
     app.setPath('userData', __dirname + '/profile');
     app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html'));`,
  );
  return app;
}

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

/** Proportional set size on Linux, so that pages shared between the processes count once. */
async function megabytes(app: ElectronApplication) {
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  const kilobytes = ({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
      : memory.workingSetSize;
  return sum(processes, kilobytes) / 1024;
}

async function idlePercent(app: ElectronApplication) {
  const seconds = async () =>
    sum(await app.evaluate(({ app }) => app.getAppMetrics()), ({ cpu }) => cpu.cumulativeCPUUsage);
  const before = await seconds();
  await sleep(10_000);
  return ((await seconds()) - before) * 10;
}

async function* startAndIdle(dataDir: string, emptyApp: string): AsyncGenerator<Row> {
  const commands = { ours: [root, '--data', dataDir], empty: [emptyApp] };
  const times = { ours: [], empty: [] };
  const idle = {};
  for (const round of range(LAUNCHES + 1)) {
    for (const [name, args] of Object.entries(commands)) {
      const { app, ms } = await launch(args);
      if (round > 0) times[name].push(ms);
      else {
        // The first launch makes the day's backup and fills the caches, as an installed app has long done.
        await sleep(SETTLE_MS);
        idle[name] = { cpu: await idlePercent(app), memory: await megabytes(app) };
      }
      await app.close();
    }
  }
  const row = (what, unit, ours, empty, target, met): Row => ({
    what: `${what}, with 100,000 past tasks and 200 estimates`,
    unit,
    ours,
    baseline: { what: 'an empty Electron app', value: empty },
    target: { what: target, met },
  });
  const [ours, empty] = [median(times.ours), median(times.empty)];
  yield row('Start to a usable window', 'ms', ours, empty, 'at most twice', ours <= 2 * empty);
  yield row(
    'Idle memory',
    'MB',
    idle.ours.memory,
    idle.empty.memory,
    'at most twice',
    idle.ours.memory <= 2 * idle.empty.memory,
  );
  yield row('Idle share of one core', '%', idle.ours.cpu, idle.empty.cpu, 'under 1%', idle.ours.cpu < 1);
}

async function* sampleToPdf(dir: string): AsyncGenerator<Row> {
  const meeting = join(nodeHost.resourcesDir, 'sample', 'meeting-en.vtt');
  const run = () =>
    timed(async () => {
      const { code, stderr } = await cli([
        'estimate',
        meeting,
        '--yes',
        '--pdf',
        join(dir, 'out.pdf'),
        '--sample',
        '--data',
        join(dir, 'cli'),
      ]);
      if (code !== 0) throw new Error(stderr);
    });
  const [first, second] = [await run(), await run()];
  const row = (what, ours): Row => ({
    what,
    unit: 'ms',
    ours,
    target: { what: 'under 5 s', met: ours < 5000 },
  });
  yield row('Sample meeting to a PDF on the command line, start included', second);
  yield row('The same in a new workspace, which first imports and embeds 307 tasks', first);
}

async function* atWork(dataDir: string, listOf: (titles: string[]) => string): AsyncGenerator<Row> {
  const { app, page, call } = await openWindow(dataDir);
  page.setDefaultTimeout(300_000);
  async function toScope(titles: string[]) {
    const run = await call(
      'runs.wait',
      await call('runs.start', { files: [await grantIn(page, listOf(titles))] }),
    );
    await page.getByRole('button', { name: 'Estimates', exact: true }).click();
    await page.getByRole('button', { name: new RegExp(`^${run.name}`) }).click();
    await page.getByRole('button', { name: 'Flow', exact: true }).click();
    return run;
  }
  const approve = async ({ id, draftNumber }) => {
    await call('runs.approve', { id, draftNumber });
    await page.getByText('Hours to review').waitFor();
  };
  async function framesPerSecond(work: () => Promise<unknown>) {
    const counter = await page.evaluateHandle(() => {
      const counter = { frames: 0, since: performance.now(), on: true };
      const count = () => counter.on && (counter.frames++, requestAnimationFrame(count));
      count();
      return counter;
    });
    await work();
    return counter.evaluate(
      (counter) => ((counter.on = false), (1000 * counter.frames) / (performance.now() - counter.since)),
    );
  }

  await approve(await toScope(freshTitles(20)));
  const times = new Map<number, number>();
  for (const size of [100, 1000]) {
    const run = await toScope(freshTitles(size));
    times.set(size, await timed(() => approve(run)));
  }
  yield {
    what: 'Approve 1,000 tasks and reach the second gate, in the window',
    unit: 'ms',
    ours: times.get(1000),
    baseline: { what: 'the same with 100 tasks', value: times.get(100) },
    target: { what: 'at most 12 times', met: times.get(1000) <= 12 * times.get(100) },
  };

  const run = await toScope(freshTitles(500));
  const resting = await framesPerSecond(() => sleep(5000));
  const busy = await framesPerSecond(() => approve(run));
  yield {
    what: 'The flow view while 500 branches finish',
    unit: 'fps',
    ours: busy,
    baseline: { what: 'the idle window', value: resting },
    target: { what: 'within 20%', met: busy >= 0.8 * resting },
  };

  const memory = [];
  for (const index of range(60)) {
    const next = await toScope(freshTitles(20));
    await approve(next);
    await call('runs.finish', { id: next.id, validate: false, wantProposal: true });
    await call('runs.wait', { id: next.id });
    if (index < 10 || index >= 50) memory.push(await megabytes(app));
  }
  const [early, late] = [median(memory.slice(0, 10)), median(memory.slice(10))];
  yield {
    what: 'Memory at work, after 50 more estimates in a row',
    unit: 'MB',
    ours: late,
    baseline: { what: 'over the first ten', value: early },
    target: { what: 'within 5%', met: late <= 1.05 * early },
  };
  await app.close();
}
