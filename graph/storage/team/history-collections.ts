import type { Correction, PastTask, TaskEdit, TimeEntry } from '../../domain/past-task.ts';
import { correctionKey, splitCorrectionKey, type Values } from '../../domain/team/changes.ts';
import {
  editTasks,
  originalReader,
  readEdits,
  readOriginals,
  setProjectExcluded,
  writeTasks,
} from '../../history/task-store.ts';
import type { Database } from '../database.ts';
import { smallCollection, type Collection } from './collection.ts';

const stamp = (db: Database): string =>
  String(db.prepare('SELECT version FROM history_version').pluck().get());

function withEntries(db: Database): (task: PastTask) => Values['task'] {
  const select = db.prepare<[string], string>('SELECT entries FROM task_entries WHERE key = ?').pluck();
  return ({ key, project, module, title, description, estimate, hours, started, completed }) => {
    const stored: TimeEntry[] | null = JSON.parse(select.get(key) ?? 'null');
    const entries =
      stored && stored.map(({ person, days, clock, hours }) => ({ person, days, clock, hours }));
    return { project, module, title, description, estimate, hours, started, completed, entries };
  };
}

export const tasks: Collection<Values['task']> = {
  batch: 2500,
  stamp,
  *all(db) {
    const valueOf = withEntries(db);
    for (const task of readOriginals(db)) yield [task.key, valueOf(task)];
  },
  reader(db) {
    const valueOf = withEntries(db);
    const original = originalReader(db, readEdits(db));
    return (key) => {
      const task = original(key);
      return task && valueOf(task);
    };
  },
  write(db, changes) {
    const putEntries = db.prepare('INSERT OR REPLACE INTO task_entries VALUES (?, ?)');
    const dropEntries = db.prepare('DELETE FROM task_entries WHERE key = ?');
    writeTasks(db, (writer) => {
      for (const [key, value] of changes) {
        if (value?.entries) putEntries.run(key, JSON.stringify(value.entries));
        else dropEntries.run(key);
        if (value) {
          const { entries, ...fields } = value;
          writer.put({ key, ...fields });
        } else writer.remove(key);
      }
    });
  },
};

/** A task's corrections and its deletion are stored as one edit. Each of these changes one part of it. */
function amendEdits(
  db: Database,
  amendments: [taskKey: string, amend: (edit: TaskEdit) => TaskEdit][],
): void {
  const stored = readEdits(db);
  const amended = new Map<string, TaskEdit>();
  for (const [key, amend] of amendments) {
    amended.set(key, amend(amended.get(key) ?? stored.get(key) ?? { deleted: false, correction: {} }));
  }
  const isBlank = ({ deleted, correction }: TaskEdit): boolean =>
    !deleted && Object.keys(correction).length === 0;
  editTasks(
    db,
    amended.entries().map(([key, edit]) => [key, isBlank(edit) ? null : edit]),
  );
}

export const corrections = smallCollection<Correction>({
  stamp,
  *all(db) {
    for (const [key, { correction }] of readEdits(db)) {
      for (const [field, value] of Object.entries(correction)) {
        yield [correctionKey(field, key), { [field]: value }];
      }
    }
  },
  write(db, changes) {
    amendEdits(
      db,
      changes.map(([key, value]) => {
        const [field, taskKey] = splitCorrectionKey(key);
        return [
          taskKey,
          ({ deleted, correction }) => {
            const others = Object.entries(correction).filter(([name]) => name !== field);
            return { deleted, correction: { ...Object.fromEntries(others), ...value } };
          },
        ];
      }),
    );
  },
});

export const deletions = smallCollection<true>({
  stamp,
  *all(db) {
    for (const [key, { deleted }] of readEdits(db)) if (deleted) yield [key, true];
  },
  write(db, changes) {
    amendEdits(
      db,
      changes.map(([key, value]) => [key, (edit) => ({ ...edit, deleted: value !== null })]),
    );
  },
});

export const exclusions = smallCollection<true>({
  stamp,
  all(db) {
    const projects = db.prepare<[], string>('SELECT project FROM excluded_projects').pluck().all();
    return projects.map((project) => [project, true]);
  },
  write(db, changes) {
    for (const [project, value] of changes) setProjectExcluded(db, project, value !== null);
  },
});
