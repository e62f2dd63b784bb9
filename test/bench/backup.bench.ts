import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApp } from '../../graph/app/app.ts';
import { connect, WORKSPACE_FILE } from '../../graph/storage/database.ts';
import { nodeHost } from '../support/host.ts';
import { longestStall, timed, type Row } from './measure.ts';

const ROWS = 100_000;
/** About what a task takes with its vector. */
const ROW_BYTES = 1800;

export default async function* (): AsyncGenerator<Row> {
  const dataDir = mkdtempSync(join(tmpdir(), 'precedent-bench-'));
  const app = createApp({ dataDir, host: nodeHost });
  await app.call('runs.wait', await app.call('runs.start', { text: 'We need online booking.' }));
  const db = connect(join(dataDir, WORKSPACE_FILE));
  db.exec(`CREATE TABLE ballast AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${ROWS})
    SELECT randomblob(${ROW_BYTES}) FROM n`);
  db.pragma('wal_checkpoint(TRUNCATE)');
  const size = `${Math.round(statSync(db.name).size / 1e6)} MB`;

  async function measure(work: () => unknown) {
    let ms;
    const stall = await longestStall(async () => (ms = await timed(work)));
    return { ms, stall };
  }
  const plain = await measure(() => db.backup(join(dataDir, 'plain.copy')));
  db.close();
  const path = join(dataDir, 'copy.precedent-backup');
  const backup = await measure(() => app.call('backups.save', { file: app.files.grant(path, 'write') }));
  const restore = await measure(() => app.call('backups.restore', { file: app.files.grant(path, 'read') }));
  await app.close();
  rmSync(dataDir, { recursive: true });

  const what = "SQLite's backup on the main thread, one database, unchecked";
  const calm = (stall) => ({ what: 'under 100 ms', met: stall < 100 });
  yield {
    what: `Back up and check ${size}`,
    unit: 'ms',
    ours: backup.ms,
    baseline: { what, value: plain.ms },
  };
  yield {
    what: 'Longest stall during it',
    unit: 'ms',
    ours: backup.stall,
    baseline: { what, value: plain.stall },
    target: calm(backup.stall),
  };
  yield { what: `Restore ${size}, with a backup first`, unit: 'ms', ours: restore.ms };
  yield { what: 'Longest stall during it', unit: 'ms', ours: restore.stall, target: calm(restore.stall) };
}
