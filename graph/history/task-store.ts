import { sameTask, type PastTask, type TaskEdit } from '../domain/history/past-task.ts';
import type { Database } from '../storage/database.ts';
import { SELECT_TASK, TASK_COLUMNS, taskOfRow, taskRows } from './task-rows.ts';

// A task has two layers: the original, as the ledger's sources give it, and a person's edit on top. `tasks` holds the
// result. The layers are set apart, so they give the same result in whichever order they arrive.
// Everything here that writes is called inside `transact`.

interface TaskWriter {
  /** A person's corrections and deletions stay in force. */
  put(task: PastTask): void;
  /** As `put`, and quicker, for tasks that are known to have no original yet. */
  add(tasks: PastTask[]): void;
  /** As if it had never been put. A person's deletion is an edit instead. */
  remove(key: string): void;
  /** Replaces its edit, or with null drops it. The task itself may arrive later. */
  edit(key: string, edit: TaskEdit | null): void;
}

export function readEdits(db: Database): Map<string, TaskEdit> {
  const rows = db.prepare<[], [string, string]>('SELECT key, edit FROM task_edits').raw().all();
  return new Map(rows.map(([key, edit]) => [key, JSON.parse(edit)]));
}

/** Every task as its source gave it. The connection cannot write until the iteration ends. */
export function* readOriginals(db: Database): Generator<PastTask> {
  const unedited = db
    .prepare<[], PastTask>(`SELECT ${TASK_COLUMNS} FROM tasks WHERE key NOT IN (SELECT key FROM task_edits)`)
    .iterate();
  for (const row of unedited) yield taskOfRow(row);
  const edited = db.prepare<[], string>('SELECT original FROM task_edits WHERE original NOT NULL').pluck();
  for (const original of edited.iterate()) yield JSON.parse(original);
}

/** Finds a task as its source gave it, even if a person has since corrected or deleted it. */
export function originalReader(
  db: Database,
  edits: Map<string, TaskEdit>,
): (key: string) => PastTask | undefined {
  const unedited = db.prepare<[string], PastTask>(SELECT_TASK);
  const edited = db.prepare<[string], string | null>('SELECT original FROM task_edits WHERE key = ?').pluck();
  return (key) => {
    const row = edits.has(key) ? JSON.parse(edited.get(key) ?? 'null') : unedited.get(key);
    return row ? taskOfRow(row) : undefined;
  };
}

/** Includes the projects that are left out of estimates. */
export function projectNames(db: Database): string[] {
  return db.prepare<[], string>("SELECT DISTINCT project FROM tasks WHERE project <> ''").pluck().all();
}

export function setProjectExcluded(db: Database, project: string, excluded: boolean): void {
  const sql = excluded
    ? 'INSERT OR IGNORE INTO excluded_projects VALUES (?)'
    : 'DELETE FROM excluded_projects WHERE project = ?';
  if (db.prepare(sql).run(project).changes > 0) raiseVersion(db);
}

/** Runs `work`, then indexes the new words in one pass, which is far quicker than task by task. */
export function writeTasks(db: Database, work: (writer: TaskWriter) => void): void {
  const rows = taskRows(db);
  const edits = readEdits(db);
  const saveEdit = db.prepare('INSERT OR REPLACE INTO task_edits VALUES (?, ?, ?)');
  const dropEdit = db.prepare('DELETE FROM task_edits WHERE key = ?');
  const original = originalReader(db, edits);
  let edited = false;

  function set(key: string, task: PastTask | undefined): void {
    const edit = edits.get(key);
    if (!edit) return rows.set(key, task);
    const before = original(key);
    edited ||= !before || !task || !sameTask(before, task);
    saveEdit.run(key, JSON.stringify(edit), task ? JSON.stringify(task) : null);
    rows.set(key, task && !edit.deleted ? { ...task, ...edit.correction } : undefined);
  }

  work({
    put: (task) => set(task.key, task),
    add(tasks) {
      for (const task of tasks) if (edits.has(task.key)) set(task.key, task);
      rows.insert(tasks.filter((task) => !edits.has(task.key)));
    },
    remove: (key) => set(key, undefined),
    edit(key, edit) {
      const task = original(key);
      if (edit) edits.set(key, edit);
      else if (edits.delete(key)) dropEdit.run(key);
      edited = true;
      set(key, task);
    },
  });
  if (rows.finish() || edited) raiseVersion(db);
}

/** Rises with every change to the history, by any process. */
export function historyVersion(db: Database): number {
  return db.prepare<[], number>('SELECT version FROM history_version').pluck().get() ?? 0;
}

export function raiseVersion(db: Database): void {
  db.exec('UPDATE history_version SET version = version + 1');
}
