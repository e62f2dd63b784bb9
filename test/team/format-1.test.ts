import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { listImports } from '../../graph/history/import/imports.ts';
import { deletedTasks } from '../../graph/history/ledger/edits.ts';
import { rebuild } from '../../graph/history/ledger/rebuild.ts';
import { NEW_TABLES } from '../../graph/storage/migrations/002/tables.ts';
import { toLedger } from '../../graph/storage/migrations/002/ledger.ts';
import { tempDir } from '../support/app.ts';
import { deliverAll, laptop, syncAll, task } from './support.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');
const saved = (name: string) => gunzipSync(readFileSync(join(FIXTURES, `${name}.gz`)));
const teamTasks = JSON.parse(saved('team/format-1/tasks.json').toString());

function releasedFolder() {
  const folder = tempDir();
  deliverAll(join(FIXTURES, 'team/format-1/folder'), folder);
  return folder;
}

/** With its tasks derived afresh from the ledger, and those that format 1 had. */
function upgraded(name: string, folder = tempDir()) {
  const bytes = saved(name);
  // A database in memory has no write-ahead log.
  bytes.set([1, 1], 18);
  const db = new Sqlite(bytes);
  const had = db
    .prepare('SELECT * FROM tasks ORDER BY key')
    .all()
    .map(({ id, ...rest }) => rest);
  db.exec(NEW_TABLES);
  toLedger(db);
  rebuild(db);
  const me = laptop('Ana', folder, db.serialize());
  db.close();
  return { ...me, had, hoursOf: (title: string) => me.tasks().find((each) => each.title === title)?.hours };
}

test.each(['team/format-1/alone.db', 'team/format-1/ana.db', 'workspaces/format-1/workspace.db'])(
  'the ledger of %s amounts to every task that it had',
  (name) => {
    const { tasks, had } = upgraded(name);
    expect(had.length).toBeGreaterThan(8);
    expect(tasks()).toEqual(had);
  },
);

test('later files go on from format 1’s entries, ids, corrections and deletions', async () => {
  const { importFile, hoursOf, total, db, everything } = upgraded('team/format-1/alone.db');
  const before = total();
  await importFile([
    'User,Project,Description,Start date,Start time,Duration',
    'Mei Chen,Bakery,Orders,2026-01-22,09:00,1:30',
    'Mei Chen,Bakery,Orders,2026-02-02,09:00,2:00',
  ]);
  await importFile(['Issue Key,Issue summary,Issue Status,Hours,Work date', 'K-1,Charts,Done,2,2026-02-03']);
  await importFile([
    'Issue key,Summary,Project name,Status,Time Spent',
    'M-3,Fuel,Marina,Done,36000',
    'M-4,Radio,Marina,Done,3600',
  ]);
  await importFile(['Task,Hours', 'Login,5', 'Posts,6', 'Tags,8']);
  expect(['Orders', 'Charts', 'Fuel dock', 'Radio', 'Tags'].map(hoursOf)).toEqual([6.5, 11, 4, undefined, 8]);
  expect(total()).toBe(before + 2 + 11 + 1);
  expect(deletedTasks(db).map(({ title }) => title)).toContain('Radio');
  expect(everything().excluded).toEqual(['Bakery']);
});

test('format 1’s imports can still be undone', () => {
  const { db, undo, hoursOf } = upgraded('team/format-1/alone.db');
  expect(['Berths', 'Tides'].map(hoursOf)).toEqual([5, undefined]);
  undo(listImports(db, 'Ana').find(({ files }) => files[0] === 'april.csv').id);
  expect(['Berths', 'Tides'].map(hoursOf)).toEqual([2, 1]);
});

test('a format 1 folder opens whole, and what an undo took from everyone can be brought back', async () => {
  const noa = laptop('Noa', releasedFolder());
  expect(await noa.sync()).toEqual({ outgoing: 0, incoming: [], problem: null });
  expect(noa.tasks()).toEqual(teamTasks);
  const { excluded, revisions, rates } = noa.everything();
  expect([excluded, revisions.length, rates[1]]).toEqual([
    ['Bakery'],
    1,
    [{ name: 'Developer', rate: 90, cost: 45 }],
  ]);
  expect(noa.conflicts()).toMatchObject([
    { subject: 'Cart', sides: [{ author: 'Ana' }, { author: 'Luis' }] },
  ]);

  noa.delete(deletedTasks(noa.db).find(({ title }) => title === 'Passes').key, false);
  expect(noa.tasks()).toContainEqual(expect.objectContaining({ title: 'Passes', hours: 20 }));
});

test('a laptop that updates shares what it had not, and leaves every file that release 0.1.0 reads', async () => {
  const folder = releasedFolder();
  const released = readdirSync(folder);
  const [ana, noa] = [upgraded('team/format-1/ana.db', folder), laptop('Noa', folder)];
  await syncAll(ana, noa);
  for (const each of [ana, noa]) expect(each.tasks()).toEqual(ana.had);
  expect(noa.conflicts()).toEqual(ana.conflicts());

  for (let week = 1; week <= 17; week++) {
    ana.import(task('new', week));
    await ana.sync();
  }
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(released));

  // Her own lost files come back in the new format.
  for (const name of released) rmSync(join(folder, name));
  const mei = laptop('Mei', folder);
  await syncAll(ana, mei);
  expect(mei.total()).toBe(ana.total() - 12);
});

test('joining a format 1 folder leaves a newer file in it, which release 0.1.0 answers by asking for an update', async () => {
  const noa = laptop('Noa', releasedFolder());
  await syncAll(noa);
  expect(readdirSync(noa.folder).filter((name) => name.endsWith('.v2.json.gz'))).toHaveLength(1);
});
