import { readdirSync } from 'node:fs';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { readGuesses } from '../../graph/history/ledger/guesses.ts';
import { listImports } from '../../graph/history/import/imports.ts';
import { deletedTasks } from '../../graph/history/ledger/edits.ts';
import { RevisionStore } from '../../graph/storage/revision-store.ts';
import { readSettings, writeSettings } from '../../graph/storage/settings-store.ts';
import { tempDir } from '../support/app.ts';
import { deliverAll, laptop, pair, revision, syncAll, task } from './support.ts';

const sidesOf = ({ conflicts }: ReturnType<typeof laptop>) =>
  conflicts().map(({ sides }) => sides.map(({ author, value }) => [author, value]));

async function sharing(...keys: string[]) {
  const team = pair();
  team.ana.import(...keys.map((key) => task(key)));
  await syncAll(team.ana, team.luis);
  return team;
}

describe('history', () => {
  test('arrives whole and searchable, with its corrections, deletions and left-out projects', async () => {
    const { ana, luis, folder } = pair();
    const odd = { description: 'Añade "café"\n😀 \\ \u0000', estimate: 0.1 + 0.2, started: '2026-01-31' };
    ana.import(task('a', 1 / 3, odd), task('b:c'), task('gone'));
    ana.correct('b:c', { title: 'Berth calendar', completed: null });
    ana.delete('gone');
    ana.exclude('Marina');
    await syncAll(ana, luis);

    expect(luis.tasks()).toEqual([
      task('a', 1 / 3, odd),
      task('b:c', 8, { title: 'Berth calendar', completed: null }),
    ]);
    expect(luis.everything().excluded).toEqual(['Marina']);
    expect(luis.db.prepare("SELECT count(*) FROM task_words('berth')").pluck().get()).toBe(1);
    expect(readdirSync(folder)).toHaveLength(1);
  });

  test('the same export imported apart on two laptops counts once, with no conflict', async () => {
    const [ana, luis] = [laptop('Ana', tempDir()), laptop('Luis', tempDir())];
    for (const each of [ana, luis]) each.import(task('a'), task('b'));
    await syncAll(ana, luis);
    deliverAll(luis.folder, ana.folder);
    await ana.sync();
    expect([ana.hours(), ana.conflicts()]).toEqual([{ a: 8, b: 8 }, []]);
  });

  test.each(['before', 'after'])(
    "a colleague's newer export %s they hear of it undoes no edit",
    async (when) => {
      const { ana, luis } = await sharing('a', 'b');
      ana.correct('a', { hours: 5 });
      ana.delete('b');
      if (when === 'after') await syncAll(ana, luis);
      luis.import(task('a', 9, { module: 'Berths' }), task('b', 9));
      await syncAll(luis, ana);
      for (const each of [ana, luis]) {
        expect([each.tasks(), each.conflicts()]).toEqual([[task('a', 5, { module: 'Berths' })], []]);
      }
    },
  );

  test('bringing a deleted task back gives the values of the latest export', async () => {
    const { ana, luis } = await sharing('a');
    ana.delete('a');
    await syncAll(ana, luis);
    luis.import(task('a', 9));
    await syncAll(luis, ana);
    ana.delete('a', false);
    await syncAll(ana, luis, ana);
    expect(ana.hours()).toEqual({ a: 9 });
  });

  test('an undo withdraws only that person’s import, and anyone can bring it back', async () => {
    const { ana, luis } = pair();
    const hers = ana.import(task('a'), task('b'));
    await syncAll(ana, luis);
    luis.import(task('a'));
    expect(() => luis.undo(hers)).toThrow('Only Ana can undo');
    ana.undo(hers);
    await syncAll(ana, luis);
    for (const each of [ana, luis]) expect(each.hours()).toEqual({ a: 8 });
    expect(listImports(luis.db, 'Luis')).toMatchObject([
      { author: '', canUndo: true },
      { author: 'Ana', withdrawn: true },
    ]);

    luis.bringBack(hers);
    await syncAll(luis, ana);
    for (const each of [ana, luis]) expect(each.hours()).toEqual({ a: 8, b: 8 });
  });

  test('a task that a colleague deleted is listed, and anyone can bring it back', async () => {
    const { ana, luis } = await sharing('a');
    ana.delete('a');
    await syncAll(ana, luis);
    expect(deletedTasks(luis.db)).toMatchObject([{ title: 'Task a', hours: 8, deletedBy: 'Ana' }]);
    luis.delete('a', false);
    await syncAll(luis, ana);
    expect([ana.hours(), deletedTasks(ana.db)]).toEqual([{ a: 8 }, []]);
  });

  test('a tracker on one laptop and a timer on another count once, and a correction follows its task', async () => {
    const { ana, luis } = pair();
    const jira = 'Summary,Issue key,Issue id,Status,Project name,Time Spent';
    await ana.importFile([jira, 'Map,AB-1,10100,Done,Marina,21600']);
    await luis.importFile([jira, 'Map,ZED-1,10100,Done,Marina 2026,21600']);
    await luis.importFile([
      'User,Project,Description,Start date,Start time,Duration',
      'Mei,Port,AB-1 tiles,2026-03-02,09:00,6:00',
    ]);
    luis.correct(luis.tasks().find(({ title }) => title === 'Map').key, { title: 'Berth map' });
    await syncAll(ana, luis);
    for (const each of [ana, luis]) expect(each.tasks()).toMatchObject([{ title: 'Berth map', hours: 6 }]);
    ana.correct(ana.tasks()[0].key, null);
    await syncAll(ana, luis);
    expect(luis.tasks()).toMatchObject([{ title: 'Map' }]);
  });

  test('more text than one file may hold goes in several', async () => {
    const { ana, luis, folder } = pair();
    ana.import(...['a', 'b', 'c'].map((key) => task(key, 8, { description: '-'.repeat(5_000_000) })));
    await syncAll(ana, luis);
    expect([readdirSync(folder).length, luis.hours()]).toEqual([2, { a: 8, b: 8, c: 8 }]);
  });
});

test('a long sync loses nothing that is saved between two of its batches', async () => {
  const { ana, luis } = pair();
  ana.import(...Array.from({ length: 12_000 }, (_, index) => task(`t${index}`)));
  await ana.sync();
  const syncing = luis.sync();
  while (luis.tasks().length === 0) await setImmediate();
  expect(luis.tasks().length).toBeLessThan(12_000);
  luis.import(task('t0', 9), task('t11999', 10));
  await syncing;
  await syncAll(luis, ana);
  for (const each of [ana, luis]) expect(each.total()).toBe(12_000 * 8 + 3);
});

test('a sync that is cut short carries on, and loses nothing that was saved meanwhile', async () => {
  const { ana, luis } = pair();
  for (const key of ['a', 'b', 'c']) {
    ana.import(task(key));
    await ana.sync();
  }
  let files = 0;
  const afterOneFile = { throwIfAborted: () => expect(++files, 'aborted').toBe(1) };
  await expect(luis.sync(afterOneFile as never)).rejects.toThrow('aborted');
  luis.import(task('d'));
  await syncAll(luis, ana);
  for (const each of [ana, luis]) expect(each.hours()).toEqual({ a: 8, b: 8, c: 8, d: 8 });
});

describe('two people change one task', () => {
  test('corrections to different fields both stand', async () => {
    const { ana, luis } = await sharing('a');
    ana.correct('a', { hours: 5 });
    luis.correct('a', { title: 'Berths' });
    await syncAll(ana, luis);
    expect([ana.tasks(), ana.conflicts()]).toEqual([[task('a', 5, { title: 'Berths' })], []]);
  });

  test('a correction beats a deletion that it had not heard of, and the deletion stays visible', async () => {
    const { ana, luis } = await sharing('a');
    ana.delete('a');
    luis.correct('a', { hours: 5 });
    await syncAll(ana, luis);
    for (const each of [ana, luis]) expect(each.hours()).toEqual({ a: 5 });
    expect(sidesOf(ana)).toEqual([
      [
        ['Luis', false],
        ['Ana', true],
      ],
    ]);
  });

  test('in one field the first wins, and the other is visible until somebody settles it', async () => {
    const { ana, luis } = await sharing('a');
    ana.correct('a', { hours: 5 });
    await sleep(2);
    luis.correct('a', { hours: 7 });
    await syncAll(ana, luis);
    for (const each of [ana, luis]) {
      expect(each.hours()).toEqual({ a: 5 });
      expect(sidesOf(each)).toEqual([
        [
          ['Ana', { hours: 5 }],
          ['Luis', { hours: 7 }],
        ],
      ]);
    }

    const [{ kind, key, sides }] = ana.conflicts();
    await ana.settle(kind, key, sides[1].id);
    await syncAll(ana, luis);
    for (const each of [ana, luis]) expect([each.hours(), each.conflicts()]).toEqual([{ a: 7 }, []]);
    await expect(luis.settle(kind, key, sides[0].id)).rejects.toThrow('changed this again');
  });

  test('a change made after seeing the other is no conflict, even if it arrives first', async () => {
    const { ana, luis } = await sharing('a');
    ana.correct('a', { hours: 5 });
    await syncAll(ana, luis);
    luis.correct('a', { hours: 7 });
    await luis.sync();

    const mei = laptop('Mei', tempDir());
    await laptop('Luis', mei.folder, luis.db.serialize()).sync();
    await mei.sync();
    deliverAll(ana.folder, mei.folder);
    await mei.sync();
    expect([mei.hours(), mei.conflicts()]).toEqual([{ a: 7 }, []]);
  });

  test('going back to an earlier value is not mistaken for a late copy of it', async () => {
    const { ana, luis } = await sharing('a');
    const mei = laptop('Mei', tempDir());
    mei.import(task('a'));
    await mei.sync();
    ana.import(task('a', 9));
    await ana.sync();

    ana.import(task('a', 8));
    deliverAll(mei.folder, ana.folder);
    await syncAll(ana, luis);
    expect([ana.hours(), luis.hours()]).toEqual([{ a: 8 }, { a: 8 }]);
  });
});

describe('a restored backup', () => {
  test.each(['before joining', 'after a sync', 'with an edit not yet shared'])(
    'made %s deletes and reverts nothing',
    async (when) => {
      const { ana, luis, folder } = pair();
      ana.import(task('a'), task('b'), task('c'));
      if (when !== 'before joining') await syncAll(ana, luis);
      if (when !== 'after a sync') ana.correct('a', { hours: 1 });
      const backup = ana.db.serialize();

      ana.correct('a', { hours: 2 });
      ana.import(task('b', 9), task('d'));
      await syncAll(ana, luis);
      luis.delete('c');
      luis.import(task('e'));
      await luis.sync();

      const restored = laptop('Ana', folder, backup);
      await syncAll(restored, luis);
      for (const each of [restored, luis]) expect(each.hours()).toEqual({ a: 2, b: 9, d: 8, e: 8 });
    },
  );

  test('on a second laptop works beside the first', async () => {
    const { ana, folder } = await sharing('a');
    const second = laptop('Ana', folder, ana.db.serialize());
    ana.import(task('b'));
    second.import(task('c'));
    await syncAll(ana, second);
    for (const each of [ana, second]) expect(each.hours()).toEqual({ a: 8, b: 8, c: 8 });
  });
});

test('a revision that is removed from one laptop stays on the others, and does not come back', async () => {
  const { ana, luis } = pair();
  const frozen = revision();
  ana.freeze(frozen);
  await syncAll(ana, luis);
  expect(new RevisionStore(luis.db).find(frozen.id)).toEqual(frozen);

  luis.db.exec('DELETE FROM revisions');
  await syncAll(luis, ana);
  expect([ana, luis].map(({ db }) => db.prepare('SELECT id FROM revisions').pluck().all())).toEqual([
    [frozen.id],
    [],
  ]);
});

test('reference sizes that two people add both stand, and a removal reaches the other', async () => {
  const { ana, luis } = pair();
  const [map, feed] = ['Map', 'Feed'].map((name) => ({ name, low: 8, high: 20 }));
  const sizesOf = ({ db }) => readSettings(db).firm.referenceSizes;
  await writeSettings(ana.db, { firm: { referenceSizes: [map] } });
  await writeSettings(luis.db, { firm: { referenceSizes: [feed] } });
  await syncAll(ana, luis);
  expect([ana, luis].map(sizesOf)).toEqual([
    [feed, map],
    [feed, map],
  ]);
  await writeSettings(ana.db, { firm: { referenceSizes: [feed] } });
  await syncAll(ana, luis);
  expect(sizesOf(luis)).toEqual([feed]);
});

test('files that were imported apart and may be versions are named on every laptop, until somebody decides', async () => {
  const { ana, luis } = pair();
  const days = ['Date,Project,Task,Hours', '2026-05-04,P,Map,8', '2026-05-05,P,Map,8'];
  await ana.importFile([...days, '2026-05-06,P,Map,3'], 'staff-1.csv');
  await luis.importFile(days, 'staff-2.csv');
  const mine = luis.db.prepare("SELECT header ->> 'importId' FROM sources").pluck().get();
  await syncAll(ana, luis);
  for (const { db } of [ana, luis])
    expect(readGuesses(db)).toEqual([{ files: ['staff-1.csv', 'staff-2.csv'], versions: true }]);

  await luis.undo(mine);
  const [{ reading }] = await luis.importFile(days, 'staff-2.csv');
  expect(reading.question.outcomes).toEqual({ newer: 19, different: 35 });
  await luis.importFile(days, 'staff-2.csv', { version: 'different' });
  await syncAll(ana, luis);
  expect([ana.total(), readGuesses(ana.db), readGuesses(luis.db)]).toEqual([35, [], []]);
});
