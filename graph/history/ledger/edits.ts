import { ascending } from 'd3-array';
import type { Correction, PastTask, TaskEdit } from '../../domain/history/past-task.ts';
import { correctionKey, splitCorrectionKey, taskKeyOf, type Kind } from '../../domain/team/changes.ts';
import type { Database } from '../../storage/database.ts';
import { readEdits, setProjectExcluded, writeTasks } from '../task-store.ts';
import { decide, selectDecisions, versionsOf, winnersOf, type Decision } from './decisions.ts';

// People's decisions about tasks and projects. Whatever writes here is called inside `transact`.

/** Adds to the task's earlier corrections. Null returns it to what was imported. */
export function correctTask(db: Database, key: string, correction: Correction | null): void {
  const corrected = Object.keys(readEdits(db).get(key)?.correction ?? {});
  const fields = correction
    ? Object.entries(correction).flatMap(([field, value]) =>
        value === undefined ? [] : [[field, { [field]: value }] as const],
      )
    : corrected.map((field) => [field, null] as const);
  for (const [field, value] of fields) decideOnTask(db, 'correction', key, value, field);
  // Whoever corrects a task wants it, which outweighs a deletion that they had not heard of.
  if (correction && !readEdits(db).get(key)?.deleted) decideOnTask(db, 'deletion', key, false);
  applyEdits(db);
}

export function deleteTask(db: Database, key: string, deleted: boolean): void {
  decideOnTask(db, 'deletion', key, deleted);
  applyEdits(db);
}

export function excludeProject(db: Database, project: string, excluded: boolean): void {
  decide(db, 'exclusion', project, excluded || null);
  applyEdits(db);
}

/** Also under each other key of the task about which the same was decided before. */
function decideOnTask(db: Database, kind: Kind, key: string, value: unknown, field?: string): void {
  const recordOf = (key: string): string => (field ? correctionKey(field, key) : key);
  const aliases = db
    .prepare<[string], string>('SELECT alias FROM task_aliases WHERE key = ?')
    .pluck()
    .all(key);
  const decided = aliases.filter((alias) => versionsOf(db, kind, recordOf(alias)).length > 0);
  for (const each of [key, ...decided]) decide(db, kind, recordOf(each), value);
}

/** Gives a task's own key for any of its keys. */
export function keyResolver(db: Database): (key: string) => string {
  const select = db.prepare<[string], string>('SELECT key FROM task_aliases WHERE alias = ?').pluck();
  return (key) => select.get(key) ?? key;
}

/** Each decision in force with the task that it is about. Where a task has two keys, the later comes later. */
function decisionsOnTasks(
  db: Database,
  resolve: (key: string) => string,
): [task: string, decision: Decision][] {
  return selectDecisions(db, "kind IN ('correction', 'deletion') AND state = 'winner'")
    .sort((a, b) => ascending(a.writtenAt + a.id, b.writtenAt + b.id))
    .map((decision) => [resolve(taskKeyOf(decision) ?? ''), decision]);
}

/** What the decisions make of each task. `removed` count as deleted until somebody brings them back. */
export function editsOf(
  db: Database,
  resolve: (key: string) => string,
  removed: string[],
): Map<string, TaskEdit> {
  const edits = new Map<string, TaskEdit>(removed.map((key) => [key, { deleted: true, correction: {} }]));
  for (const [task, { kind, key, value }] of decisionsOnTasks(db, resolve)) {
    const edit = edits.get(task) ?? { deleted: false, correction: {} };
    edits.set(task, edit);
    if (kind === 'deletion') edit.deleted = value === null ? removed.includes(task) : value === true;
    else if (value) Object.assign(edit.correction, value);
    else delete edit.correction[splitCorrectionKey(key)[0] as keyof Correction];
  }
  for (const [key, { deleted, correction }] of edits)
    if (!deleted && Object.keys(correction).length === 0) edits.delete(key);
  return edits;
}

/** Brings the tasks and the left-out projects into line with the decisions. */
export function applyEdits(db: Database): void {
  const removed = db.prepare<[], string>('SELECT key FROM removed_tasks').pluck().all();
  const [applied, wanted] = [readEdits(db), editsOf(db, keyResolver(db), removed)];
  const changed = [...new Set([...applied.keys(), ...wanted.keys()])].filter(
    (key) => JSON.stringify(applied.get(key)) !== JSON.stringify(wanted.get(key)),
  );
  writeTasks(db, (writer) => changed.forEach((key) => writer.edit(key, wanted.get(key) ?? null)));
  for (const { key, value } of winnersOf(db, 'exclusion')) setProjectExcluded(db, key, value === true);
}

/** The latest first. `deletedBy` is blank for what was deleted here. */
export function deletedTasks(db: Database): (PastTask & { deletedBy: string })[] {
  const deletions = decisionsOnTasks(db, keyResolver(db)).filter(([, { kind }]) => kind === 'deletion');
  const byTask = new Map(deletions);
  const when = ({ key }: PastTask): string => byTask.get(key)?.writtenAt ?? '';
  return db
    .prepare<[], [string, string]>(
      "SELECT original, edit FROM task_edits WHERE edit ->> 'deleted' AND original NOT NULL",
    )
    .raw()
    .all()
    .map(([original, edit]): PastTask => ({ ...JSON.parse(original), ...JSON.parse(edit).correction }))
    .sort((a, b) => ascending(when(b), when(a)))
    .map((task) => ({ ...task, deletedBy: byTask.get(task.key)?.author ?? '' }));
}
