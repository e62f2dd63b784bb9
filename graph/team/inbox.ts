import { setTimeout as sleep } from 'node:timers/promises';
import { rollup } from 'd3-array';
import type { Source } from '../domain/history/source.ts';
import type { Change, Values } from '../domain/team/changes.ts';
import { addChange, versionsOf } from '../history/ledger/decisions.ts';
import { applyEdits } from '../history/ledger/edits.ts';
import { derive } from '../history/ledger/derive.ts';
import { originalsOf, rebuild } from '../history/ledger/rebuild.ts';
import { addSource, readSources, readStatements, type Origin } from '../history/ledger/source-store.ts';
import { historyVersion, raiseVersion, writeTasks } from '../history/task-store.ts';
import { transact, type Database } from '../storage/database.ts';
import { RevisionStore } from '../storage/revision-store.ts';
import type { Contents } from './change-file.ts';
import type { Member } from './member.ts';
import { applySettings, recordSettings } from './shared-settings.ts';

const TASKS_PER_BATCH = 10_000;
/** Longer than `transact` waits between tries, so that a person's save gets its turn. */
const PAUSE_MS = 20;

/** The files that need no reading. Those that were read without their rate cards do, once these are wanted. */
export function knownFiles({ db, shareRateCards }: Member): Set<string> {
  const select = db.prepare<[number], string>('SELECT hash FROM folder_files WHERE rates >= ?');
  return new Set(select.pluck().all(Number(shareRateCards)));
}

/** The statements that each source is known to have. A large one comes in many files, and is read once for all. */
export type Seen = Map<string, Set<string>>;

/** Adds a colleague's file to the ledger. Its sources reach the tasks at the next `refreshTasks`. */
export function receive(
  { db, shareRateCards }: Member,
  file: string,
  format: number,
  contents: Contents,
  seen: Seen,
): Promise<void> {
  const origin = { author: contents.author, file };
  return transact(db, () => {
    const changes = contents.changes.filter(({ kind }) => shareRateCards || kind !== 'rateCard');
    recordSettings(
      db,
      changes.map(({ kind }) => kind),
    );
    // That a corrected task is wanted is news only where it had been deleted.
    const silent = new Set(
      changes.filter(({ kind, key, value }) => value === false && !versionsOf(db, kind, key)[0]?.value),
    );
    const news = changes.filter((change) => takeChange(db, change, origin));
    const tasks = [...Map.groupBy(contents.sources, ({ id }) => id).values()].flatMap((parts) =>
      takeSource(db, parts, origin, seen),
    );
    applySettings(
      db,
      news.map(({ kind }) => kind),
    );
    if (news.length > 0) applyEdits(db);
    if (news.some(({ kind }) => kind === 'withdrawal')) db.exec('UPDATE history_version SET stale = 1');

    const kinds = news.filter((change) => !silent.has(change)).map(({ kind }): string => kind);
    const arrive = db.prepare('INSERT INTO arrivals VALUES (?, ?, ?, ?)');
    const counts = rollup(
      [...kinds, ...tasks.filter(({ state }) => !state).map(() => 'task')],
      ({ length }) => length,
      String,
    );
    for (const [kind, count] of counts) arrive.run(origin.author, kind, count, new Date().toISOString());
    if (news.length > 0) raiseVersion(db);
    db.prepare(
      'INSERT INTO folder_files VALUES (?, ?, NULL, 1, ?) ON CONFLICT DO UPDATE SET rates = excluded.rates',
    ).run(file, format, Number(shareRateCards));
  });
}

/** Derives with no lock held and adds new tasks in batches, so that nobody waits long to save. */
export async function refreshTasks({ db, signal }: Member): Promise<void> {
  if (!db.prepare('SELECT stale FROM history_version').pluck().get()) return;
  const read = db.transaction(() => ({
    version: historyVersion(db),
    sources: readSources(db),
    before: originalsOf(db),
  }))();
  const { before } = read;
  let { version } = read;
  const derived = derive(read.sources);
  const fresh = [...derived.tasks.values().filter(({ key }) => !before.has(key))];
  const undisturbed = (): boolean => historyVersion(db) === version;
  while (fresh.length > TASKS_PER_BATCH && undisturbed()) {
    const batch = fresh.splice(0, TASKS_PER_BATCH);
    await transact(db, () => {
      if (!undisturbed()) return;
      writeTasks(db, (writer) => writer.add(batch));
      version = historyVersion(db);
    });
    for (const task of batch) before.set(task.key, task);
    await sleep(PAUSE_MS, undefined, { signal });
  }
  await transact(db, () => (undisturbed() ? rebuild(db, derived, before) : rebuild(db)));
}

function takeChange(db: Database, change: Change, origin: Origin): boolean {
  if (change.kind !== 'revision') return addChange(db, change, origin);
  // The record outlasts the revision, so one that was deleted here does not come back.
  if (versionsOf(db, 'revision', change.key).length > 0) return false;
  new RevisionStore(db).add({ id: change.key, ...(change.value as Values['revision']) });
  return addChange(db, { ...change, value: true }, origin);
}

/** Gives the statements that were new. A compacted file repeats those of the files that it replaces. */
function takeSource(db: Database, parts: Source[], origin: Origin, seen: Seen): Source['statements'] {
  const [source] = parts;
  if (!source) return [];
  const known =
    seen.get(source.id) ?? new Set(readStatements(db, source.id).map(({ row, key }) => row + key));
  const statements = parts.flatMap((part) => part.statements).filter(({ row, key }) => !known.has(row + key));
  if (statements.length > 0 || known.size === 0) {
    addSource(db, { ...source, statements }, origin);
    db.exec('UPDATE history_version SET stale = 1, version = version + 1');
  }
  for (const { row, key } of statements) known.add(row + key);
  seen.set(source.id, known);
  return statements;
}
