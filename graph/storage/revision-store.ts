import { revisionSchema, type Revision } from '../domain/proposal/revision.ts';
import type { Database } from './database.ts';

/** A copy that came through a colleague has another id, and names the revisions that were exported before. */
const OF_ESTIMATE = `WHERE id IN (
  SELECT id FROM revisions WHERE estimate_id = $key UNION
  SELECT sent.value ->> 'revisionId' FROM estimate_parts parts, json_each(parts.value) sent
  WHERE estimate_id = $key AND part = 'sent')`;

/** Frozen proposals. They are added and never changed. */
export class RevisionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The numbers of all the proposals here, colleagues' included. An index holds them. */
  numbers(): string[] {
    return this.#db
      .prepare<[], string>("SELECT DISTINCT revision ->> '$.proposal.reference' FROM revisions")
      .pluck()
      .all();
  }

  /** The highest version under this number, of whichever estimate. */
  lastVersion(number: string): number {
    const select = "SELECT max(version) FROM revisions WHERE revision ->> '$.proposal.reference' = ?";
    return this.#db.prepare<[string], number>(select).pluck().get(number) ?? 0;
  }

  find(id: string): Revision | undefined {
    return this.#read('WHERE id = $key', id)[0];
  }

  /** Oldest first. */
  of(estimateId: string): Revision[] {
    return this.#read(`${OF_ESTIMATE} ORDER BY version, issued_at`, estimateId);
  }

  latestOf(estimateId: string): Revision | undefined {
    return this.#read(`${OF_ESTIMATE} ORDER BY version DESC, issued_at DESC LIMIT 1`, estimateId)[0];
  }

  /** Call it inside `transact`. Gives false if the revision is already here. */
  add(revision: Revision): boolean {
    const { id, estimateId, version, issuedAt } = revision;
    const { changes } = this.#db
      .prepare('INSERT OR IGNORE INTO revisions VALUES (?, ?, ?, ?, ?)')
      .run(id, estimateId, version, issuedAt, JSON.stringify(revision));
    return changes > 0;
  }

  #read(clause: string, key: string): Revision[] {
    return this.#db
      .prepare<{ key: string }, string>(`SELECT revision FROM revisions ${clause}`)
      .pluck()
      .all({ key })
      .map((json) => revisionSchema.parse(JSON.parse(json)));
  }
}
