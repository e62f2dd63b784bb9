import type { Database } from '../storage/database.ts';

/** Where an estimate has been. While its digest holds, it has nothing that the last file of its trail lacks. */
export interface EstimateTrail {
  estimateId: string;
  /** One id for each time that it was saved to a file with changes, by anybody. */
  trail: string[];
  digest: string;
}

/** The estimates that have passed through the file that began this trail. */
export function relativesOf(db: Database, [first]: string[]): EstimateTrail[] {
  return select(db, 'trail ->> 0', first ?? '');
}

export function findTrail(db: Database, estimateId: string): EstimateTrail | undefined {
  return select(db, 'estimate_id', estimateId)[0];
}

/** Call it inside `transact`. */
export function writeTrail(db: Database, { estimateId, trail, digest }: EstimateTrail): void {
  const write = db.prepare(
    'INSERT OR REPLACE INTO estimate_trails SELECT id, ?, ? FROM estimates WHERE id = ?',
  );
  write.run(JSON.stringify(trail), digest, estimateId);
}

function select(db: Database, column: string, value: string): EstimateTrail[] {
  return db
    .prepare<[string], Record<keyof EstimateTrail, string>>(
      `SELECT estimate_id AS estimateId, trail, digest FROM estimate_trails WHERE ${column} = ?`,
    )
    .all(value)
    .map((row) => ({ ...row, trail: JSON.parse(row.trail) }));
}
