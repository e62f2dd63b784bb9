import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createApp } from '../../graph/app/app.ts';
import { connect, WORKSPACE_FILE } from '../../graph/storage/database.ts';
import { nodeHost } from '../support/host.ts';
import { scratchDir, timeAndStall, under, type Row } from './measure.ts';

const ROWS = 100_000;
/** About what a task takes with its vector. */
const ROW_BYTES = 1800;

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  const dataDir = scratch.path;
  const app = createApp({ dataDir, host: nodeHost });
  await app.call('runs.wait', await app.call('runs.start', { text: 'We need online booking.' }));
  const db = connect(join(dataDir, WORKSPACE_FILE));
  db.exec(`CREATE TABLE ballast AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${ROWS})
    SELECT randomblob(${ROW_BYTES}) FROM n`);
  db.pragma('wal_checkpoint(TRUNCATE)');
  const size = `${Math.round(statSync(db.name).size / 1e6)} MB`;

  const plain = await timeAndStall(() => db.backup(join(dataDir, 'plain.copy')));
  db.close();
  const path = join(dataDir, 'copy.precedent-backup');
  const backup = await timeAndStall(() => app.call('backups.save', { file: app.files.grant(path, 'write') }));
  const restore = await timeAndStall(() =>
    app.call('backups.restore', { file: app.files.grant(path, 'read') }),
  );
  await app.close();

  const what = "SQLite's backup on the main thread, one database, unchecked";
  for (const [name, { ms, stall }] of [
    [`Back up and check ${size}`, backup],
    [`Restore ${size}, with a backup first`, restore],
  ] as const) {
    yield { what: name, unit: 'ms', ours: ms, baseline: { what, value: plain.ms } };
    yield under(100, {
      what: 'Longest stall during it',
      unit: 'ms',
      ours: stall,
      baseline: { what, value: plain.stall },
    });
  }
}
