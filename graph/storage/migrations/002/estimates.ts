import { join } from 'node:path';
import { restingStatusOf } from '../../../domain/estimate/position.ts';
import { isResting, type RunStatus } from '../../../domain/estimate/run.ts';
import { CHECKPOINT_FILE, peek, type Database } from '../../database.ts';
import { EstimateStore } from '../../estimate-store.ts';
import { RevisionStore } from '../../revision-store.ts';
import { withContract } from './contracts.ts';
import { upgradeRun } from './estimate.ts';

/** Makes each estimate a document. Its old checkpoint has no turn, so it is dropped when the run next moves. */
export function migrateEstimates(db: Database, dir: string): void {
  const rows = db
    .prepare<[], { id: string; status: RunStatus; updated_at: string }>('SELECT * FROM estimates')
    .all();
  db.exec(`
    ALTER TABLE estimates DROP COLUMN language;
    ALTER TABLE estimates ADD COLUMN version TEXT NOT NULL DEFAULT '';
    ALTER TABLE estimates ADD COLUMN deal TEXT NOT NULL DEFAULT 'null';
  `);
  const takeParts = db
    .prepare<[string], [string, string]>(
      'DELETE FROM estimate_parts WHERE estimate_id = ? RETURNING part, value',
    )
    .raw();
  const store = new EstimateStore(db);
  for (const row of rows) {
    const { source, ...edits } = Object.fromEntries(
      takeParts.all(row.id).map(([part, value]) => [part, JSON.parse(value)]),
    );
    const upgraded = upgradeRun({
      estimate: row,
      status: row.status,
      edits,
      state: { source, ...stateOf(join(dir, CHECKPOINT_FILE), row.id) },
    });
    const estimate = withContract(
      upgraded,
      new RevisionStore(db).of(row.id),
      row.id,
      new Date(row.updated_at),
    );
    store.write(row.id, estimate);
    if (!isResting(row.status)) continue;
    db.prepare('UPDATE estimates SET status = ? WHERE id = ?').run(
      restingStatusOf(estimate.position) ?? 'cancelled',
      row.id,
    );
  }
}

function stateOf(file: string, id: string): object {
  const latest = peek(
    file,
    (checkpoints) =>
      checkpoints.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'checkpoints'").get() &&
      checkpoints
        .prepare(
          `SELECT CAST(checkpoint AS TEXT) FROM checkpoints WHERE thread_id = ? AND checkpoint_ns = ''
         ORDER BY checkpoint_id DESC LIMIT 1`,
        )
        .pluck()
        .get(id),
  );
  return typeof latest === 'string' ? JSON.parse(latest).channel_values : {};
}
