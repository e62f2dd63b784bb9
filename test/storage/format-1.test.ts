import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { estimatedLines } from '../../graph/domain/estimate/estimate.ts';
import { assess } from '../../graph/domain/hours/report.ts';
import { quoteOf } from '../../graph/domain/pricing/quote.ts';
import { openPlainApp, tempDir, tempFile } from '../support/app.ts';

// Release 0.1.0 made these files from invented data, and `runs.json` holds what it showed for each estimate.

const FIXTURES = join(import.meta.dirname, '../fixtures/workspaces/format-1');
const saved = (name) => gunzipSync(readFileSync(join(FIXTURES, `${name}.gz`)));
const SHOWN = JSON.parse(saved('runs.json').toString());

const open = (dataDir?: string) => openPlainApp({ dataDir });
const runsOf = async (app) =>
  Object.fromEntries((await app.call('runs.list')).map(({ name, id }) => [name, { id }]));

function expectAsShown(run) {
  const { status, titles, excluded, assumptions, hours, total, offer } = SHOWN[run.name];
  expect(run).toMatchObject({
    status,
    scope: {
      tasks: titles.map((title) => ({ title })),
      excluded: excluded.map((title) => ({ title })),
      assumptions,
    },
  });
  if (!hours) return;
  const lines = estimatedLines(run);
  expect(lines.map((line) => line.hours)).toEqual(hours.map(closeTo));
  expect(assess(lines, run.calibration).total).toEqual(closeTo(total));
  expect(quoteOf(lines, { ...run, phases: run.scope.phases }).offer).toMatchObject(offer);
  expect(lines[0]).toMatchObject({
    fixed: true,
    note: expect.stringMatching(/^Typed at the second gate\n.*30 h$/),
  });
}

const closeTo = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 6)]));

async function exported(app, run) {
  const [{ id: revisionId }] = await app.call('revisions.list', run);
  const path = join(tempDir(), 'won.md');
  await app.call('revisions.export', { revisionId, format: 'md', file: app.files.grant(path, 'write') });
  return readFileSync(path, 'utf8');
}

test('a backup opens whole, and every run that had failed goes on from its step', async () => {
  const app = open();
  const backup = tempFile('runs.precedent-backup', saved('runs.precedent-backup'));
  await app.call('backups.restore', { file: app.files.grant(backup, 'read') });
  const runs = await runsOf(app);
  expect(Object.keys(runs).sort()).toEqual(Object.keys(SHOWN).sort());
  for (const run of Object.values(runs)) expectAsShown(await app.call('runs.get', run));
  expect(await exported(app, runs.Won)).toBe(saved('won.md').toString());
  expect((await app.call('runs.get', runs.Won)).contract).toMatchObject({
    version: 1,
    net: SHOWN.Won.offer.price.net,
  });

  async function retried(name) {
    await app.call('runs.retry', { ...runs[name], engine: 'built-in' });
    const { status, scope, expectedHours, proposal } = await app.call('runs.wait', runs[name]);
    return { status, titles: scope.tasks.map(({ title }) => title), expectedHours, proposal };
  }
  expect(await retried('Failed to classify')).toMatchObject({
    status: 'scope_gate',
    titles: expect.arrayContaining(['Gift cards']),
  });
  const { titles } = SHOWN['Failed to redraft'];
  expect(await retried('Failed to redraft')).toMatchObject({
    status: 'scope_gate',
    titles: [...titles, 'Tide table'],
  });
  expect(await retried('Failed to estimate')).toMatchObject({
    status: 'review_gate',
    titles,
    expectedHours: expect.any(Number),
  });
  expect(await retried('Failed to write')).toMatchObject({
    status: 'validated',
    expectedHours: expect.closeTo(SHOWN['Failed to write'].total.expected),
    proposal: { drafted: expect.any(String) },
  });

  await app.call('runs.finish', { ...runs['At the second gate'], validate: true, wantProposal: false });
  const validated = await app.call('runs.wait', runs['At the second gate']);
  expect(validated.status).toBe('validated');
  expectAsShown({ ...validated, status: 'review_gate' });
});

function withTerms(text) {
  const path = tempFile('workspace.db', saved('workspace.db'));
  const old = new Sqlite(path);
  old
    .prepare("UPDATE settings SET value = json_set(value, '$.terms', json(?)) WHERE section = 'firm'")
    .run(JSON.stringify(text));
  old.close();
  return open(dirname(path));
}

test('a language in which the firm had no terms keeps the standard ones', async () => {
  const [{ text }] = await withTerms({ en: 'Pay in a month.', es: ' ' }).call('library.list');
  expect(text).toEqual({
    en: 'Pay in a month.',
    es: expect.stringContaining('1. Esta propuesta puede aceptarse hasta el {{expiry}}.'),
  });
});

test("the firm's terms become its block of terms, and a later backup holds them", async () => {
  const text = { en: '## Payment\n\n1. Within "30" days of {{expiry}}.\n', es: 'Pago a 30 días.' };
  const [app, other, backup] = [withTerms(text), open(), join(tempDir(), 'new.precedent-backup')];
  await app.call('backups.save', { file: app.files.grant(backup, 'write') });
  await other.call('backups.restore', { file: other.files.grant(backup, 'read') });
  for (const { call } of [app, other])
    expect(await call('library.list')).toMatchObject([{ id: 'terms', kind: 'terms', usual: true, text }]);
});

test('an estimate file opens whole, with its revision', async () => {
  const app = open();
  const opened = await app.call('team.openEstimate', {
    file: app.files.grant(join(FIXTURES, 'won.precedent'), 'read'),
  });
  const run = await app.call('runs.get', opened);
  expectAsShown(run);
  expect(run).toMatchObject({
    outcome: 'won',
    contract: { version: 1, net: SHOWN.Won.offer.price.net },
    proposal: { edited: expect.stringContaining('My own words') },
  });
  expect(await exported(app, opened)).toBe(saved('won.md').toString());
});

test('a win that was never exported becomes a contract on the estimate as it stands', async () => {
  const file = JSON.parse(gunzipSync(readFileSync(join(FIXTURES, 'won.precedent'))).toString());
  const path = tempFile('won.precedent', gzipSync(JSON.stringify({ ...file, revisions: [] })));
  const app = open();
  const opened = await app.call('team.openEstimate', { file: app.files.grant(path, 'read') });
  const { contract } = await app.call('runs.get', opened);
  expect(contract.net).toBe(SHOWN.Won.offer.price.net);
  expect(await app.call('revisions.list', opened)).toMatchObject([
    { id: contract.revisionId, proposal: { reference: contract.reference, offer: SHOWN.Won.offer } },
  ]);
});

test('a workspace that had lost its checkpoints opens, with its history, its edits and its sent proposals', async () => {
  const dataDir = tempDir();
  writeFileSync(join(dataDir, 'workspace.db'), saved('workspace.db'));
  const app = open(dataDir);
  const runs = await runsOf(app);
  expect((await app.call('history.find', {})).ids).toHaveLength(100);
  expect(await app.call('revisions.list', runs.Sent)).toHaveLength(1);
  const quoting = ({ pricing }) => [pricing.roundTo, pricing.presentation.showHours];
  expect(quoting((await app.call('settings.get')).settings)).toEqual([50, null]);
  expect(quoting(await app.call('runs.get', runs.Sent))).toEqual([50, true]);
  const { status, scope, transcript } = await app.call('runs.get', runs['At the second gate']);
  expect([status, typeof transcript]).toEqual(['scope_gate', 'string']);
  expect(scope.tasks[0]).toMatchObject({ title: 'Typed at the first gate', ownEstimate: 42, fixed: true });
});
