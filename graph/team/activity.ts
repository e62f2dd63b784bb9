import type { Arrival, SharedRevision } from '../domain/team/status.ts';
import type { Database } from '../storage/database.ts';
import { RevisionStore } from '../storage/revision-store.ts';
import { sharedKinds, type Member } from './member.ts';

const ARRIVALS_SHOWN = 12;

/** Rises with everything that comes in, in any process. */
export function lastArrival(db: Database): number {
  return db.prepare<[], number>('SELECT max(rowid) FROM arrivals').pluck().get() ?? 0;
}

/** Differs once a revision has been added or deleted. */
export function revisionsHead(db: Database): unknown {
  return db
    .prepare('SELECT count(*), (SELECT id FROM revisions ORDER BY rowid DESC LIMIT 1) FROM revisions')
    .raw()
    .get();
}

export function countConflicts(member: Member): number {
  const rivals = `SELECT DISTINCT kind, key FROM decisions WHERE state = 'rival' AND ${sharedKinds(member)}`;
  return member.db.prepare<[], number>(`SELECT count(*) FROM (${rivals})`).pluck().get() ?? 0;
}

export function latestArrivals(db: Database): Arrival[] {
  return db
    .prepare<[number], Arrival>(
      `SELECT author, kind, sum(changes) AS changes, max(received_at) AS receivedAt FROM arrivals
       GROUP BY author, kind, substr(received_at, 1, 16) ORDER BY receivedAt DESC LIMIT ?`,
    )
    .all(ARRIVALS_SHOWN);
}

export function kindsSince(db: Database, arrival: number): Set<Arrival['kind']> {
  return new Set(
    db.prepare<[number], Arrival['kind']>('SELECT kind FROM arrivals WHERE rowid > ?').pluck().all(arrival),
  );
}

const FROM_COLLEAGUES = "revisions r JOIN decisions d ON kind = 'revision' AND key = r.id AND author <> ''";

/** The estimates in this workspace that have a revision from a colleague. */
export function revisedByColleagues(db: Database): string[] {
  return db
    .prepare<[], string>(
      `SELECT DISTINCT estimate_id FROM ${FROM_COLLEAGUES} WHERE estimate_id IN (SELECT id FROM estimates)`,
    )
    .pluck()
    .all();
}

export function listRevisions(db: Database, limit: number): SharedRevision[] {
  const rows = db
    .prepare<[number], { id: string; author: string }>(
      `SELECT r.id, author FROM ${FROM_COLLEAGUES} WHERE state = 'winner' ORDER BY issued_at DESC LIMIT ?`,
    )
    .all(limit);
  return rows.flatMap(({ id, author }) => {
    const revision = new RevisionStore(db).find(id);
    if (!revision) return [];
    const { title, client, draft } = revision.proposal;
    return { id, author, title, client, version: revision.version, date: revision.date, draft };
  });
}
