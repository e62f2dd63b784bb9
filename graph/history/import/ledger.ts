import { UserError } from '../../domain/errors.ts';
import { sameTask } from '../../domain/past-task.ts';
import type { Database } from '../../storage/database.ts';
import { raiseVersion, writeTasks, type TaskWriter } from '../task-store.ts';
import type { Change, Stored } from './plan.ts';
import type { Progress } from './sheet.ts';

// Stores an import together with what undoing it needs. Both are called inside `transact`.

/** The keys that an import added and those that it confirmed, and what it replaced. */
interface Batch {
  added: string[];
  unchanged: string[];
  replaced: Stored[];
}

const BATCH_TASKS = 5000;

/** An import that changes nothing leaves no record. */
export function storeImport(db: Database, files: string[], changes: Change[], onProgress: Progress): void {
  const isSame = ({ before, after }: Change): boolean =>
    before !== undefined && sameTask(before.task, after.task) && before.entries === after.entries;
  const added = changes.filter((change) => !change.before).length;
  const updated = changes.filter((change) => !isSame(change)).length - added;
  if (added + updated === 0) return;
  const { lastInsertRowid: id } = db
    .prepare('INSERT INTO imports (files, imported_at, added, updated) VALUES (?, ?, ?, ?)')
    .run(JSON.stringify(files), new Date().toISOString(), added, updated);
  const record = db.prepare('INSERT INTO import_changes VALUES (?, ?)');

  write(db, (put) => {
    for (let start = 0; start < changes.length; start += BATCH_TASKS) {
      onProgress(start / changes.length);
      const batch: Batch = { added: [], unchanged: [], replaced: [] };
      for (const change of changes.slice(start, start + BATCH_TASKS)) {
        const { before, after } = change;
        if (isSame(change)) batch.unchanged.push(after.task.key);
        else if (before) batch.replaced.push(before);
        else batch.added.push(after.task.key);
        if (!isSame(change)) put(after, before?.entries !== undefined);
      }
      record.run(id, JSON.stringify(batch));
    }
  });
  onProgress(1);
}

export function undoImport(db: Database, id: number): void {
  const batchesOf = (importId: number): Batch[] =>
    db
      .prepare<[number], string>('SELECT changes FROM import_changes WHERE import_id = ?')
      .pluck()
      .all(importId)
      .map((changes) => JSON.parse(changes));
  const changedKeys = ({ added, replaced }: Batch): string[] => [
    ...added,
    ...replaced.map(({ task }) => task.key),
  ];
  const batches = batchesOf(id);
  const changed = new Set(batches.flatMap(changedKeys));
  const later = db.prepare<[number], { id: number; files: string }>(
    'SELECT id, files FROM imports WHERE id > ? ORDER BY id DESC',
  );
  for (const other of later.all(id)) {
    const keys = batchesOf(other.id).flatMap((batch) => [...changedKeys(batch), ...batch.unchanged]);
    if (keys.some((key) => changed.has(key))) throw laterImport(JSON.parse(other.files).join(', '));
  }

  write(db, (put, remove) => {
    for (const { added, replaced } of batches) {
      added.forEach(remove);
      for (const stored of replaced) put(stored, true);
    }
  });
  db.prepare('DELETE FROM imports WHERE id = ?').run(id);
}

type Put = (stored: Stored, hadEntries: boolean) => void;

function write(db: Database, work: (put: Put, remove: TaskWriter['remove']) => void): void {
  const saveEntries = db.prepare('INSERT OR REPLACE INTO task_entries VALUES (?, ?)');
  const dropEntries = db.prepare('DELETE FROM task_entries WHERE key = ?');
  writeTasks(db, (writer) =>
    work(
      ({ task, entries }, hadEntries) => {
        writer.put(task);
        if (entries) saveEntries.run(task.key, entries);
        else if (hadEntries) dropEntries.run(task.key);
      },
      (key) => {
        writer.remove(key);
        dropEntries.run(key);
      },
    ),
  );
  raiseVersion(db);
}

function laterImport(files: string): UserError {
  return new UserError({
    en: `The later import of ${files} holds some of the same tasks. Undo that one first.`,
    es: `La importación posterior de ${files} contiene algunas de las mismas tareas. Deshaz antes esa.`,
  });
}
