import { sum } from 'd3-array';
import type { Source, Statement } from '../domain/history/source.ts';
import { kindSchema, taskKeyOf } from '../domain/team/changes.ts';
import { decide, selectDecisions, type Decision } from '../history/ledger/decisions.ts';
import { keyResolver } from '../history/ledger/edits.ts';
import { addSource, readHeaders } from '../history/ledger/source-store.ts';
import { readEdits } from '../history/task-store.ts';
import type { Database } from '../storage/database.ts';
import { RevisionStore } from '../storage/revision-store.ts';
import { FileBuilder } from './change-file.ts';
import { sharedKinds, type Member } from './member.ts';
import { MAX_BYTES } from './packed-json.ts';
import { recordSettings } from './shared-settings.ts';

/** A character is at most three bytes, which leaves room for the one item that crosses this. */
const FILE_CHARACTERS = MAX_BYTES / 8;

/** For a query of `decisions`. The record of a revision outlasts it. */
const DELETED_REVISION = "kind = 'revision' AND key NOT IN (SELECT id FROM revisions)";

/** The files that hold a proposal whose estimate has since been deleted here. */
export function filesWithDeleted(db: Database): Set<string> {
  const select = db.prepare<[], string>(
    `SELECT file FROM decisions WHERE ${DELETED_REVISION} AND file NOT NULL`,
  );
  return new Set(select.pluck().all());
}

/** What is to be written: rows of `statements`, and decisions. */
export interface Outbox {
  parts: number[];
  decisions: Decision[];
  /** How many tasks and decisions that is. */
  size: number;
}

export interface OutgoingFile extends Omit<Outbox, 'size'> {
  bytes: Buffer;
  full: boolean;
}

/**
 * What has not been shared yet and may be, with all that the `rewritten` files hold. Deleted tasks, undone imports
 * and drafts stay here, and so do decisions about what the team has never had. Called inside `transact`.
 */
export function collect(member: Member, rewritten: string[]): Outbox {
  const { db } = member;
  recordSettings(
    db,
    kindSchema.options.filter((kind) => member.shareRateCards || kind !== 'rateCard'),
  );
  const exported = db.prepare<[], string>(
    `SELECT id FROM revisions WHERE id NOT IN (SELECT key FROM decisions WHERE kind = 'revision')
     AND NOT revision ->> '$.proposal.draft'`,
  );
  for (const id of exported.pluck().all()) decide(db, 'revision', id, true);

  const again = JSON.stringify(rewritten);
  const held = db.prepare<[string], number>(
    'SELECT id FROM statements WHERE file IN (SELECT value FROM json_each(?))',
  );
  const fresh = releaseStatements(db);
  const isShared = sharedTest(db, fresh);
  const decisions = selectDecisions(
    db,
    `${sharedKinds(member)} AND NOT (${DELETED_REVISION})
     AND (file IS NULL OR file IN (SELECT value FROM json_each(?))) ORDER BY kind, key, id`,
    again,
  ).filter((decision) => decision.file !== null || isShared(decision));
  const count = db
    .prepare<[number], number>('SELECT json_array_length(statements) FROM statements WHERE id = ?')
    .pluck();
  const parts = [...held.pluck().all(again), ...fresh].sort((a, b) => a - b);
  return {
    parts,
    decisions,
    get size() {
      return sum(parts, (id) => count.get(id)) + decisions.length;
    },
  };
}

/** Sets the statements of deleted tasks apart, and gives the rows that hold the others. */
function releaseStatements(db: Database): number[] {
  const headers = new Map(readHeaders(db).map((header) => [header.id, header]));
  const latestActuals = new Map(headers.values().map(({ estimateId, importId }) => [estimateId, importId]));
  const unsent = (): { id: number; source: string }[] =>
    db
      .prepare<[], { id: number; source: string }>(
        'SELECT id, source_id AS source FROM statements WHERE file IS NULL',
      )
      .all()
      .filter(({ source }) => {
        const { withdrawn, estimateId, importId } = headers.get(source) ?? {};
        return !withdrawn && (!estimateId || latestActuals.get(estimateId) === importId);
      });
  const deleted = new Set(
    readEdits(db)
      .entries()
      .flatMap(([key, edit]) => (edit.deleted ? [key] : [])),
  );
  if (deleted.size === 0) return unsent().map(({ id }) => id);

  const resolve = keyResolver(db);
  const issues = new Set(deleted.values().map((key) => key.split('|')[2]?.split('~')[0]));
  const isPrivate = ({ key, state, entries }: Statement): boolean =>
    state !== 'removed' &&
    (deleted.has(resolve(key)) || Boolean(entries?.every(({ issue }) => issue && issues.has(issue))));
  for (const { id } of unsent()) {
    const source = readPart(db, id);
    const halves = Map.groupBy(source?.statements ?? [], isPrivate);
    if (!source || halves.size < 2) continue;
    db.prepare('DELETE FROM statements WHERE id = ?').run(id);
    for (const statements of halves.values()) addSource(db, { ...source, statements });
  }
  return unsent().flatMap(({ id }) => (readPart(db, id)?.statements.some(isPrivate) ? [] : id));
}

/** Whether the team has, or gets with the `fresh` rows, what a decision is about. */
function sharedTest(db: Database, fresh: number[]): (decision: Decision) => boolean {
  const OUT = '(file NOT NULL OR statements.id IN (SELECT value FROM json_each(:fresh)))';
  const going = JSON.stringify(fresh);
  const has = (sql: string, parameters: object): boolean =>
    db.prepare(sql).get({ ...parameters, fresh: going }) !== undefined;
  let tasks: Set<string> | undefined;
  const resolve = keyResolver(db);
  const sharedTasks = (): Set<string> => {
    const parts = db.prepare<object, string>(`SELECT statements FROM statements WHERE ${OUT}`).pluck();
    const aliases = new Map(
      db.prepare<[], [string, string]>('SELECT alias, key FROM task_aliases').raw().all(),
    );
    const keysIn = (json: string): string[] =>
      JSON.parse(json).map(({ key }: Statement) => aliases.get(key) ?? key);
    return new Set(Iterator.from(parts.iterate({ fresh: going })).flatMap(keysIn));
  };
  return (decision) => {
    const { kind, key } = decision;
    const task = taskKeyOf(decision);
    if (task !== undefined) return (tasks ??= sharedTasks()).has(resolve(task));
    if (kind === 'exclusion') {
      const named = { named: `"project":${JSON.stringify(key)}` };
      const inUse = db.prepare('SELECT 1 FROM tasks WHERE project = ?').get(key) !== undefined;
      return inUse || has(`SELECT 1 FROM statements WHERE ${OUT} AND instr(statements, :named)`, named);
    }
    return (
      kind !== 'withdrawal' ||
      has(
        `SELECT 1 FROM statements JOIN sources ON sources.id = source_id WHERE ${OUT} AND header ->> 'importId' = :key`,
        { key },
      )
    );
  };
}

/** Undefined if another process has just split it. */
function readPart(db: Database, id: number): Source | undefined {
  const row = db
    .prepare<[number], Record<'header' | 'statements', string>>(
      'SELECT header, statements FROM statements s JOIN sources ON sources.id = source_id WHERE s.id = ?',
    )
    .get(id);
  return row && { ...JSON.parse(row.header), statements: JSON.parse(row.statements) };
}

/** The outbox in files that colleagues will accept. An empty one gives one file. */
export function* filesOf({ db, author }: Member, { parts, decisions }: Outbox): Generator<OutgoingFile> {
  let [builder, file] = [new FileBuilder(), { parts: [], decisions: [] } as Omit<Outbox, 'size'>];
  for (const item of [...parts, ...decisions]) {
    if (builder.characters >= FILE_CHARACTERS) {
      yield { ...file, bytes: builder.encode(author), full: true };
      [builder, file] = [new FileBuilder(), { parts: [], decisions: [] }];
    }
    if (typeof item === 'number') {
      const part = readPart(db, item);
      if (part) builder.addSource(part);
      file.parts.push(item);
      continue;
    }
    file.decisions.push(item);
    // A revision that has since been deleted with its estimate is left out.
    const revision = item.kind === 'revision' ? new RevisionStore(db).find(item.key) : undefined;
    if (item.kind !== 'revision') builder.addChange(item);
    else if (revision && !revision.proposal.draft)
      builder.addChange({ ...item, value: { ...revision, id: undefined } });
  }
  yield { ...file, bytes: builder.encode(author), full: builder.characters >= FILE_CHARACTERS };
}
