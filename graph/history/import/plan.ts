import type { Note, Reading, SkippedRow } from '../../domain/import.ts';
import type { PastTask, TimeEntry } from '../../domain/past-task.ts';
import type { Database } from '../../storage/database.ts';
import { originalReader, outcomeOf, readEdits, type PutOutcome } from '../task-store.ts';
import { coverageOf, isUndated, mergeEntries, withEntries } from './entries.ts';
import { entryStore, type Stored } from './entry-store.ts';
import type { ReadHistory } from './read-history.ts';
import { assignSource, separateClashingIds } from './source.ts';

export interface Change {
  before: Stored | undefined;
  after: Stored;
}

export interface FileResult extends Record<PutOutcome, number> {
  reading: Reading;
  /** As they stand once this file is imported. */
  tasks: PastTask[];
  skipped: SkippedRow[];
}

export interface Plan {
  /** Adds a file on top of the history and the files before it. Nothing is written. */
  add(file: ReadHistory, family: string): FileResult;
  changes: Map<string, Change>;
}

const UNDATED: Note = {
  text: {
    en: 'These times have no dates, so they replace the same tasks’ earlier hours and do not add to them. To add periods up, export the dated time entries.',
    es: 'Estos tiempos no tienen fecha, así que sustituyen las horas anteriores de las mismas tareas en vez de sumarse. Para sumar periodos, exporta los registros de tiempo con fecha.',
  },
};

export function planImport(db: Database): Plan {
  const changes = new Map<string, Change>();
  const edits = readEdits(db);
  const original = originalReader(db, edits);
  const entriesOf = entryStore(db);
  const startingWith = db.prepare<{ prefix: string }, Pick<PastTask, 'key' | 'title'>>(
    `SELECT key, title FROM tasks WHERE key >= :prefix AND key < :prefix || '~' AND key NOT IN (SELECT key FROM task_edits)
     UNION ALL
     SELECT key, original ->> 'title' FROM task_edits WHERE key >= :prefix AND key < :prefix || '~' AND original NOT NULL`,
  );
  const stored = (key: string): Stored | undefined => {
    const task = original(key);
    return task && { task, entries: entriesOf.get(key) };
  };
  const known = (prefix: string): Pick<PastTask, 'key' | 'title'>[] => [
    ...startingWith.all({ prefix }),
    ...changes
      .values()
      .flatMap(({ before, after }) => (!before && after.task.key.startsWith(prefix) ? [after.task] : [])),
  ];

  function add({ reading, tasks, skipped }: ReadHistory, family: string): FileResult {
    const named = tasks.map(({ task }) => task);
    assignSource(named, family, known);
    // The keys in an export of this history are exact, and its titles may be corrections.
    if (!reading.columns.key?.length)
      separateClashingIds(named, (key) => (changes.get(key)?.after.task ?? original(key))?.title);
    const coverage = coverageOf(tasks);
    const result: FileResult = {
      reading,
      tasks: [],
      skipped: [...skipped],
      added: 0,
      updated: 0,
      unchanged: 0,
    };
    for (const { task: read, row, entries: fresh } of tasks) {
      if (edits.get(read.key)?.deleted) {
        result.skipped.push({
          row: row.number,
          ...(row.sheet && { sheet: row.sheet }),
          title: read.title,
          reason: 'deleted',
        });
        continue;
      }
      const earlier = changes.get(read.key);
      const current = earlier?.after ?? stored(read.key);
      const merged = fresh && mergeEntries(parseEntries(current), fresh, coverage);
      const summed = keepingKnown(merged ? withEntries(read, merged) : read, current?.task, reading);
      const shrinks = merged && current && summed.hours < current.task.hours;
      // Some of a task's entries do not replace the whole time that its tracker gave.
      const isPartial = shrinks && current.entries === undefined;
      const [task, entries] = isPartial ? [current.task, undefined] : [summed, merged];
      if (shrinks && !isPartial && isUndated(fresh) && !reading.notes.includes(UNDATED))
        reading.notes.push(UNDATED);
      changes.set(task.key, {
        before: earlier ? earlier.before : current,
        after: { task, entries: entries && JSON.stringify(entries) },
      });
      result[outcomeOf(current?.task, task)]++;
      result.tasks.push(task);
    }
    result.skipped.sort((a, b) => (a.sheet ?? '').localeCompare(b.sheet ?? '') || a.row - b.row);
    return result;
  }
  return { add, changes };
}

function parseEntries(stored: Stored | undefined): TimeEntry[] {
  return JSON.parse(stored?.entries ?? '[]');
}

/** An export with fewer columns does not erase what a fuller one gave. */
function keepingKnown(task: PastTask, old: PastTask | undefined, { columns }: Reading): PastTask {
  if (!old) return task;
  const lacks = (field: keyof typeof columns): boolean => !columns[field]?.length;
  return {
    ...task,
    project: task.project || old.project,
    module: task.module || (lacks('module') ? old.module : ''),
    description: lacks('description') ? old.description : task.description,
    estimate: lacks('estimate') ? old.estimate : task.estimate,
    started: task.started ?? old.started,
    completed: task.completed ?? old.completed,
  };
}
