import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sum } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { createEventBus } from '../../graph/app/event-bus.ts';
import { FileGrants } from '../../graph/app/files.ts';
import { openTeam } from '../../graph/app/team/index.ts';
import { correctTask } from '../../graph/history/ledger/edits.ts';
import { readOriginals } from '../../graph/history/task-store.ts';
import { transact } from '../../graph/storage/database.ts';
import { openDatabases } from '../../graph/storage/open.ts';
import { writeSettings } from '../../graph/storage/settings-store.ts';
import { importTasks, putTasks } from '../support/history.ts';
import { nodeHost } from '../support/host.ts';
import {
  atBothSizes,
  atMost,
  longestStall,
  scratchDir,
  timeAndStall,
  timed,
  under,
  type Row,
} from './measure.ts';

const TASKS = 100_000;
const SETTLE_MS = 15_000;
/** Two looks at the folder. */
const IDLE_MS = 10_000;

const pick = randomInt.source(randomLcg(1))(5000);
const words = (count: number) => Array.from({ length: count }, () => `word${pick().toString(36)}`).join(' ');
const history = (size: number) =>
  Array.from({ length: size }, (_, index) => ({
    key: `jira|P${index % 200}-${index}`,
    project: `Project ${index % 200}`,
    module: words(1),
    title: words(6),
    description: words(20),
    estimate: 8,
    hours: 1 + (pick() % 40),
    started: null,
    completed: '2026-03-04',
  }));

/** The team feature alone, so that embedding the new tasks is not timed with it. */
async function laptop(dir: string, folder: string, mode: 'cli' | 'window' = 'cli') {
  const { db, checkpoints } = await openDatabases(dir);
  const files = new FileGrants();
  const base = { dir, dataDir: dir, sample: false, host: { ...nodeHost, mode }, files };
  const { handlers, close } = openTeam(
    { ...base, db, checkpoints, events: createEventBus(() => {}) },
    undefined,
  );
  await handlers['team.configure']({ folder: files.grant(folder, 'folder') });
  return {
    db,
    sync: () => handlers['team.sync'](undefined),
    close: () => close().then(() => [db, checkpoints].forEach((each) => each.close())),
  };
}

async function longestSave(db, work: () => unknown) {
  let [longest, done] = [0, false];
  const working = Promise.resolve(work()).finally(() => (done = true));
  while (!done) {
    longest = Math.max(longest, await timed(() => writeSettings(db, { appearance: {} })));
    await sleep(200);
  }
  await working;
  return longest;
}

export default async function* (): AsyncGenerator<Row> {
  const { row, whole } = await atBothSizes(TASKS, measure);
  const plain = (value: number) => ({
    what: 'export all as gzipped JSON and load it, with no merging',
    value,
  });
  yield atMost(1.5, row('first', 'First sync: send and take in 100,000 tasks', plain(whole.copy)));
  yield row('size', 'Their size in the folder', { what: 'that export', value: whole.dump }, 'MB');
  yield under(100, row('stall', 'Longest stall while they come in', plain(whole.copyStall)));
  yield row('save', 'Longest wait for a save meanwhile', {
    what: 'with nothing coming in',
    value: whole.quietSave,
  });
  yield atMost(0.5, row('correction', 'Send and take in one correction', plain(whole.copyAgain)));
  const unwatched = { what: 'the same process, watching no folder', value: await shareOfCore(IDLE_MS / 4) };
  yield under(1, { what: 'Share of one core when idle', unit: '%', ours: whole.idle, baseline: unwatched });
}

async function measure(size: number) {
  using scratch = scratchDir();
  const root = scratch.path;
  const [folder, dump] = [join(root, 'folder'), join(root, 'dump.json.gz')];
  mkdirSync(folder);
  const [ana, luis, mei, plain] = await Promise.all(
    ['a', 'l', 'm', 'p'].map((name) => laptop(join(root, name), folder)),
  );
  await transact(ana.db, () => importTasks(ana.db, history(size)));

  const plainCopy = async () => {
    writeFileSync(dump, gzipSync(JSON.stringify([...readOriginals(ana.db)])));
    await transact(plain.db, () => putTasks(plain.db, JSON.parse(gunzipSync(readFileSync(dump)).toString())));
  };
  const exchange = async () => (await timed(ana.sync)) + (await timed(luis.sync));
  const [first, { ms: copy, stall: copyStall }] = [await exchange(), await timeAndStall(plainCopy)];
  const sizes = {
    size: sum(readdirSync(folder), (name) => statSync(join(folder, name)).size) / 2 ** 20,
    dump: statSync(dump).size / 2 ** 20,
  };
  await transact(ana.db, () => correctTask(ana.db, 'jira|P0-0', { hours: 3 }));
  const [correction, copyAgain] = [await exchange(), await timed(plainCopy)];

  const quietSave = await longestSave(mei.db, () => sleep(500));
  let save = 0;
  const stall = await longestStall(async () => (save = await longestSave(mei.db, mei.sync)));
  await Promise.all([ana, luis, mei, plain].map(({ close }) => close()));
  const idle = size === TASKS ? await watching(join(root, 'l'), folder) : NaN;
  return { first, copy, copyStall, ...sizes, correction, copyAgain, quietSave, save, stall, idle };
}

async function watching(dir: string, folder: string) {
  const window = await laptop(dir, folder, 'window');
  await sleep(SETTLE_MS);
  return shareOfCore(IDLE_MS).finally(window.close);
}

async function shareOfCore(ms: number) {
  const before = process.cpuUsage();
  await sleep(ms);
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / 1000 / ms) * 100;
}
