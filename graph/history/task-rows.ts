import { sameTask, TASK_FIELDS, type PastTask } from '../domain/history/past-task.ts';
import type { Database } from '../storage/database.ts';

export const TASK_COLUMNS = TASK_FIELDS.join(', ');
export const SELECT_TASK = `SELECT ${TASK_COLUMNS} FROM tasks WHERE key = ?`;

/** A row of `tasks` has NULL for what a task leaves out. */
export function taskOfRow<Row extends PastTask>(row: Row): Row {
  row.parent ??= undefined;
  row.epic ??= undefined;
  row.kind ??= undefined;
  return row;
}

const ROWS_PER_INSERT = 100;

/** The table `tasks` and its word index, for `task-store.ts` alone. */
export interface TaskRows {
  set(key: string, task: PastTask | undefined): void;
  insert(tasks: PastTask[]): void;
  /** Returns whether any row changed. */
  finish(): boolean;
}

export function taskRows(db: Database): TaskRows {
  const select = db.prepare<[string], PastTask>(SELECT_TASK);
  const [insertOne, insertMany] = [inserter(db, 1), inserter(db, ROWS_PER_INSERT)];
  const update = db.prepare(
    'UPDATE tasks SET project = ?, estimate = ?, hours = ?, started = ?, completed = ?, parent = ?, epic = ?, kind = ? WHERE key = ?',
  );
  const remove = db.prepare<[string], number>('DELETE FROM tasks WHERE key = ? RETURNING id').pluck();
  const lastIndexed = db.prepare<[], number>('SELECT max(id) FROM tasks').pluck().get() ?? 0;
  const removedIds: number[] = [];
  let changed = false;

  return {
    set(key, task) {
      const row = select.get(key);
      const before = row && taskOfRow(row);
      if (before && task ? sameTask(before, task) : before === task) return;
      changed = true;
      const keepsId = before && task && sameWords(before, task);
      if (before && !keepsId) removedIds.push(...remove.all(key));
      if (!task) return;
      const { project, estimate, hours, started, completed, parent, epic, kind } = task;
      if (keepsId) update.run(project, estimate, hours, started, completed, parent, epic, kind, key);
      else insertOne([task]);
    },
    insert(tasks) {
      changed ||= tasks.length > 0;
      const whole = tasks.length - (tasks.length % ROWS_PER_INSERT);
      for (let start = 0; start < whole; start += ROWS_PER_INSERT)
        insertMany(tasks.slice(start, start + ROWS_PER_INSERT));
      for (const task of tasks.slice(whole)) insertOne([task]);
    },
    finish() {
      if (!changed) return false;
      db.prepare('DELETE FROM task_words WHERE rowid IN (SELECT value FROM json_each(?))').run(
        JSON.stringify(removedIds),
      );
      db.prepare(
        `INSERT OR FAIL INTO task_words (rowid, title, module, description)
         SELECT id, title, module, description FROM tasks WHERE id > ?`,
      ).run(lastIndexed);
      return true;
    },
  };
}

function inserter(db: Database, rows: number): (tasks: PastTask[]) => void {
  const row = `(${TASK_COLUMNS.replace(/\w+/g, '?')})`;
  // Any failure rolls the whole transaction back, so OR FAIL only spares SQLite a journal for each statement.
  const insert = db.prepare(
    `INSERT OR FAIL INTO tasks (${TASK_COLUMNS}) VALUES ${Array(rows).fill(row).join()}`,
  );
  return (tasks) => {
    const values: unknown[] = [];
    for (const task of tasks) for (const field of TASK_FIELDS) values.push(task[field]);
    insert.run(values);
  };
}

function sameWords(a: PastTask, b: PastTask): boolean {
  return a.title === b.title && a.module === b.module && a.description === b.description;
}
