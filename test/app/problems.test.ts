import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { problemOf, settle } from '../../graph/app/problems.ts';
import { connect, transact } from '../../graph/storage/database.ts';
import { tempDir, tempFile } from '../support/app.ts';

const wordsFor = async (work) => (await settle(work)).problem.text.en;

test('a full database says so, keeps what it had, and works again once there is room', async () => {
  const db = connect(join(tempDir(), 'small.db')).exec(
    "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')",
  );
  const add = () => transact(db, () => db.exec('INSERT INTO notes VALUES (zeroblob(1e6))'));
  db.pragma('max_page_count = 10');
  expect(await wordsFor(add)).toContain('The disk is full');
  expect(db.prepare('SELECT text FROM notes').pluck().all()).toEqual(['kept']);
  db.pragma('max_page_count = 1000');
  expect(await settle(add)).toMatchObject({ ok: true });
  db.close();
});

test("the system's errors get words that name the cause", async () => {
  expect(await wordsFor(() => readFileSync(join(tempDir(), 'gone.csv')))).toContain('cannot find "gone.csv"');
  expect(await wordsFor(() => readFileSync(tempDir()))).toContain('That is a folder');

  const readOnly = new Sqlite(tempFile('empty.db', ''), { readonly: true });
  expect(await wordsFor(() => readOnly.exec('CREATE TABLE notes (text)'))).toContain('read-only');
  readOnly.close();
});

test("the log of a bug holds where it happened, and none of the user's text", () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const error = new TypeError('Cannot read "we are buying Acme\n    at nine, says Acme"', {
    cause: 'sk-secret',
  });
  problemOf(Object.assign(error, { headers: { authorization: 'sk-secret' } }));
  problemOf('Acme');

  const logged = inspect(log.mock.calls);
  expect(logged).toMatch(/TypeError.*problems\.test\.ts/s);
  expect(logged).not.toMatch(/Acme|sk-secret/);
});
