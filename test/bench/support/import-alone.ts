import '../../support/worker-sources.ts';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { connect } from '../../../graph/storage/database.ts';
import { nodeHost } from '../../support/host.ts';
import { timeAndStall } from '../measure.ts';
import { HEADER, jiraExport } from './jira-export.ts';

// One import in a process of its own, so that the peak memory is that import's. It prints its figures.

const [kind, path, dataDir] = process.argv.slice(2);

/** Nothing is converted, checked, indexed by words or recorded for undoing. */
function parseAndInsert() {
  const db = connect(join(dataDir, 'bare.db'));
  db.exec(`CREATE TABLE tasks (${HEADER.map((_, column) => `c${column}`)})`);
  const insert = db.prepare(`INSERT INTO tasks VALUES (${HEADER.map(() => '?')})`);
  const { data } = Papa.parse(readFileSync(path, 'utf8'));
  db.transaction(() => data.slice(1).forEach((row) => insert.run(row)))();
  db.close();
}

const { createApp } = await import('../../../graph/app/app.ts');
const app = createApp({ dataDir, host: nodeHost });
const run = (file: string, dryRun: boolean) =>
  app.call('import.run', { files: [{ file: app.files.grant(file, 'read') }], limit: 10_000, dryRun });

// As in the window, a preview has started the worker. Beside a large history it would be half of the work.
await app.call('workspace.status');
writeFileSync(join(dataDir, 'small.csv'), jiraExport(10));
if (kind !== 'further') await run(join(dataDir, 'small.csv'), true);
const { ms, stall } = await timeAndStall(async () => {
  if (kind === 'bare') return parseAndInsert();
  const [{ reading }] = await run(path, false);
  if (reading.question) throw new Error(reading.question.text.en);
});
await app.close();
console.log(JSON.stringify({ ms, stall, mb: process.resourceUsage().maxRSS / 1024 }));
