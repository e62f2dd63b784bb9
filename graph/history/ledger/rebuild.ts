import { sameTask, type PastTask } from '../../domain/history/past-task.ts';
import type { Database } from '../../storage/database.ts';
import { raiseVersion, readOriginals, writeTasks } from '../task-store.ts';
import { derive, type Derived } from './derive.ts';
import { applyEdits } from './edits.ts';
import { writeGuesses } from './guesses.ts';
import { readSources } from './source-store.ts';

export function originalsOf(db: Database): Map<string, PastTask> {
  return new Map(readOriginals(db).map((task) => [task.key, task]));
}

/** Makes the table of tasks what the ledger amounts to, writing only what differs. Called inside `transact`. */
export function rebuild(
  db: Database,
  { tasks, aliases, removed, doubts }: Derived = derive(readSources(db)),
  before = originalsOf(db),
): void {
  writeTasks(db, (writer) => {
    const fresh: PastTask[] = [];
    for (const key of before.keys()) if (!tasks.has(key)) writer.remove(key);
    for (const task of tasks.values()) {
      const old = before.get(task.key);
      if (!old) fresh.push(task);
      else if (!sameTask(old, task)) writer.put(task);
    }
    writer.add(fresh);
  });
  db.exec('DELETE FROM task_aliases; DELETE FROM removed_tasks; UPDATE history_version SET stale = 0');
  db.prepare('INSERT INTO task_aliases SELECT value ->> 0, value ->> 1 FROM json_each(?)').run(
    JSON.stringify([...aliases]),
  );
  db.prepare('INSERT INTO removed_tasks SELECT value FROM json_each(?)').run(JSON.stringify(removed));
  writeGuesses(db, doubts);
  applyEdits(db);
  raiseVersion(db);
}
