import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { unpackBackup } from '../../graph/storage/backups/backup-file.ts';
import { listBackups } from '../../graph/storage/backups/automatic.ts';
import { MIGRATIONS } from '../../graph/storage/migrations/index.ts';
import { openDatabases } from '../../graph/storage/open.ts';
import { tempDir } from '../support/app.ts';
import { filesIn } from '../support/files.ts';

async function run(dir: string, sql: string, migrations = MIGRATIONS) {
  const { db, checkpoints } = await openDatabases(dir, { migrations });
  const statement = db.prepare(sql);
  const result = statement.reader ? statement.pluck().all() : statement.run();
  db.close();
  checkpoints.close();
  return result;
}

async function workspace(note = 'kept') {
  const dir = tempDir();
  await run(dir, `INSERT INTO settings VALUES ('note', '${note}')`);
  return dir;
}

const NOTES = 'SELECT value FROM settings';
const SHOUT = 'UPDATE settings SET value = upper(value)';

test('an upgrade runs once, after a backup of the old format', async () => {
  const dir = await workspace();
  const next = [...MIGRATIONS, "UPDATE settings SET value = value || '!'"];
  expect(await run(dir, NOTES, next)).toEqual(['kept!']);
  expect(await run(dir, NOTES, next)).toEqual(['kept!']);

  const backups = listBackups(dir);
  expect(backups.map(({ reason }) => reason)).toEqual(['before-upgrade']);
  const restored = tempDir();
  await unpackBackup(backups[0].path, { dir: restored, sample: false });
  expect(await run(restored, NOTES)).toEqual(['kept']);
});

test('an upgrade that fails part way leaves what the old release opens', async () => {
  const dir = await workspace();
  await expect(run(dir, NOTES, [...MIGRATIONS, SHOUT, 'DROP TABLE missing'])).rejects.toThrow('missing');
  expect(await run(dir, NOTES)).toEqual(['kept']);
  expect(listBackups(dir)).toEqual([]);
});

test('there is no upgrade without its backup', async () => {
  const dir = await workspace();
  writeFileSync(join(dir, 'backups'), 'a file in the way');
  await expect(run(dir, NOTES, [...MIGRATIONS, SHOUT])).rejects.toThrow();
  const db = new Sqlite(join(dir, 'workspace.db'));
  expect(db.prepare(NOTES).pluck().all()).toEqual(['kept']);
  db.close();
});

test('a workspace from a newer release is refused, and no byte changes', async () => {
  const dir = await workspace();
  await run(dir, NOTES, [...MIGRATIONS, SHOUT]);
  const before = filesIn(dir);
  await expect(openDatabases(dir)).rejects.toThrow('newer version');
  expect(filesIn(dir)).toEqual(before);
});

test.each([
  ['deleted', (file) => rmSync(file), 'missing or empty'],
  ['emptied', (file) => writeFileSync(file, ''), 'missing or empty'],
  ['overwritten', (file) => writeFileSync(file, 'x'.repeat(9000)), 'not a database'],
])('a database that was %s is never replaced by a new one', async (_, harm, message) => {
  const dir = await workspace();
  harm(join(dir, 'workspace.db'));
  const before = filesIn(dir);
  await expect(openDatabases(dir)).rejects.toThrow(message);
  expect(filesIn(dir)).toEqual(before);
});

test('a first start that was cut short is simply made again', async () => {
  const dir = tempDir();
  new Sqlite(join(dir, 'workspace.db')).exec('PRAGMA journal_mode = WAL').close();
  expect(await run(dir, NOTES)).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  "a new workspace is closed to the computer's other users",
  async () => {
    const dir = join(tempDir(), 'new');
    await run(dir, NOTES);
    expect(statSync(dir).mode & 0o077).toBe(0);
  },
);

test.each([0, 1, 2, 3, 4])(
  'a restore killed after %i of its moves is finished at the next start',
  async (done) => {
    const dir = await workspace('old');
    renameSync(await workspace('restored'), join(dir, 'restoring'));
    mkdirSync(join(dir, 'restoring/replaced'));
    const moves = ['workspace.db', 'checkpoints.db'].flatMap((file) => [
      [file, `restoring/replaced/${file}`],
      [`restoring/${file}`, file],
    ]);
    for (const [from, to] of moves.slice(0, done)) renameSync(join(dir, from), join(dir, to));

    expect(await run(dir, NOTES)).toEqual(['restored']);
    const [aside, ...others] = readdirSync(dir).filter((name) => !name.endsWith('.db'));
    expect(others).toEqual([]);
    expect(await run(join(dir, aside), NOTES)).toEqual(['old']);
  },
);

test('a new workspace that another process is just making is waited for', async () => {
  const dir = tempDir();
  const other = new Sqlite(join(dir, 'workspace.db'));
  other.exec('BEGIN IMMEDIATE');
  const opening = openDatabases(dir);
  other.close();
  const { db, checkpoints } = await opening;
  expect(db.pragma('journal_mode', { simple: true })).toBe('wal');
  for (const each of [db, checkpoints]) each.close();
});
