import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { App } from '../../graph/app/app.ts';
import type { Run } from '../../graph/domain/estimate/run.ts';
import { connect, WORKSPACE_FILE } from '../../graph/storage/database.ts';
import { RevisionStore } from '../../graph/storage/revision-store.ts';
import { finish, openPlainApp, tempDir, tempFile, toReviewGate, toScopeGate } from '../support/app.ts';
import { revision } from './support.ts';
import { fix, set } from '../support/edits.ts';

const MEETING = { text: 'Client: We need online booking for berths.\nClient: We also need card payments.' };

async function person(name: string) {
  const app = openPlainApp();
  await app.call('team.configure', { name });
  return app;
}

async function save(app: App, id: string) {
  const path = join(tempDir(), 'Marina.precedent');
  await app.call('team.saveEstimate', { id, file: app.files.grant(path, 'write') });
  return path;
}

const open = (app: App, path: string) =>
  app.call('team.openEstimate', { file: app.files.grant(path, 'read') });
const contentOf = async (app: App, id: string) => {
  // Undo and the turn are each laptop's own.
  const { createdAt, updatedAt, undo, position, ...content } = await app.call('runs.get', { id });
  return content;
};
const setHours = (app: App, { id, scope }: Run, hours: number) =>
  app.call('runs.save', { id, edits: [fix(scope.tasks, hours, 'Agreed')] });

function altered(path: string, change: (content) => void) {
  const content = JSON.parse(gunzipSync(readFileSync(path)).toString());
  change(content);
  return tempFile('altered.precedent', gzipSync(JSON.stringify(content)));
}

test('a colleague opens it at the same gate, carries on, and sends it back', async () => {
  const [ana, luis] = await Promise.all([person('Ana'), person('Luis')]);
  const { id, draftNumber } = await toScopeGate(ana, MEETING);
  await ana.call('runs.save', {
    id,
    edits: [set({ assumptions: ['They host it'] })],
  });
  const sent = await save(ana, id);
  await save(ana, id);

  expect(await open(luis, sent)).toEqual({ id, result: 'new', savedBy: 'Ana' });
  expect(await contentOf(luis, id)).toEqual(await contentOf(ana, id));
  expect((await open(luis, sent)).result).toBe('unchanged');

  await luis.call('runs.approve', { id, draftNumber });
  await setHours(luis, await luis.call('runs.wait', { id }), 12);
  expect(await open(ana, await save(luis, id))).toEqual({ id, result: 'updated', savedBy: 'Luis' });
  expect(await contentOf(ana, id)).toEqual(await contentOf(luis, id));
  expect(await contentOf(ana, id)).toMatchObject({
    status: 'review_gate',
    scope: { assumptions: ['They host it'] },
  });

  expect((await finish(ana, id)).status).toBe('validated');
  const frozen = revision(id);
  const [anaHas, luisHas] = [ana, luis].map(({ dataDir }) => {
    const db = connect(join(dataDir, WORKSPACE_FILE));
    onTestFinished(() => void db.close());
    return new RevisionStore(db);
  });
  anaHas.add(frozen);
  expect((await open(luis, await save(ana, id))).result).toBe('updated');
  expect(await contentOf(luis, id)).toEqual(await contentOf(ana, id));
  expect(luisHas.of(id)).toEqual([frozen]);
  expect(await luis.call('runs.list')).toHaveLength(1);
});

test('a file that comes back never overwrites edits made here meanwhile', async () => {
  const [ana, luis] = await Promise.all([person('Ana'), person('Luis')]);
  const run = await toReviewGate(ana, MEETING);
  const first = await save(ana, run.id);
  await open(luis, first);
  await setHours(luis, run, 12);
  const returned = await save(luis, run.id);

  await setHours(ana, run, 30);
  // Saving a file in between must not make her edit look as if Luis had seen it.
  await save(ana, run.id);
  const hers = await contentOf(ana, run.id);
  const copy = await open(ana, returned);
  expect(copy.result).toBe('copy');
  expect(await contentOf(ana, run.id)).toEqual(hers);
  expect(await contentOf(ana, copy.id)).toEqual({
    ...(await contentOf(luis, run.id)),
    id: copy.id,
    name: `${run.name} (Luis)`,
  });
  expect(await open(ana, returned)).toMatchObject({ id: copy.id, result: 'unchanged' });

  const his = await contentOf(luis, run.id);
  expect((await open(luis, first)).result).toBe('copy');
  expect(await contentOf(luis, run.id)).toEqual(his);
});

test('a file never chooses the engine, and keeps fields of the evidence that it does not know', async () => {
  const [ana, luis] = await Promise.all([person('Ana'), person('Luis')]);
  const { id, scope } = await toReviewGate(ana, MEETING);
  const path = altered(await save(ana, id), ({ estimate }) => {
    estimate.engine = 'server';
    estimate.calibration.later = 1;
    estimate.estimates[scope.tasks[0].id].later = 2;
  });
  await open(luis, path);
  expect(await luis.call('runs.get', { id })).toMatchObject({
    engine: 'built-in',
    calibration: { later: 1 },
    estimates: { [scope.tasks[0].id]: { later: 2 } },
  });
});

test('sample and real estimates stay in their own workspaces', async () => {
  const app = await person('Ana');
  const real = await save(app, (await toScopeGate(app, MEETING)).id);
  await app.call('workspace.open', { kind: 'sample' });
  const invented = await save(app, (await toScopeGate(app, MEETING)).id);
  await expect(open(app, real)).rejects.toThrow('is a real estimate');
  await app.call('workspace.open', { kind: 'own' });
  await expect(open(app, invented)).rejects.toThrow('invented sample estimate');
  expect(await app.call('runs.list')).toHaveLength(1);
});

test('a file that is damaged, inconsistent or newer is refused, and nothing is stored', async () => {
  const [ana, luis] = await Promise.all([person('Ana'), person('Luis')]);
  const path = await save(ana, (await toReviewGate(ana, MEETING)).id);
  const damaged = [
    tempFile('half.precedent', readFileSync(path).subarray(0, 200)),
    tempFile('notes.txt', 'Not an estimate'),
    altered(path, ({ estimate }) => (estimate.estimates = {})),
    altered(path, ({ estimate }) => delete estimate.sources),
    // Every task is red, and nobody has settled it.
    altered(path, ({ estimate }) => {
      Object.assign(estimate.position, { step: 'end', verdict: 'validated' });
      for (const found of Object.values(estimate.estimates)) found.basis = 'none';
    }),
  ];
  for (const file of damaged) await expect(open(luis, file)).rejects.toThrow('incomplete or damaged');
  await expect(
    open(
      luis,
      altered(path, (file) => (file.version = 3)),
    ),
  ).rejects.toThrow('newer Precedent');
  await expect(open(luis, join(tempDir(), 'gone'))).rejects.toThrow('cannot find');
  writeFileSync(path, Buffer.alloc(65 * 2 ** 20));
  await expect(open(luis, path)).rejects.toThrow('over 64 MB');
  expect(await luis.call('runs.list')).toEqual([]);
});

test('a file whose revisions cannot be stored leaves nothing, so the next try makes no copy', async () => {
  const [ana, luis] = [await person('Ana'), await person('Luis')];
  const { id } = await toScopeGate(ana, MEETING);
  const path = altered(await save(ana, id), (content) => content.revisions.push(revision(id)));
  const db = connect(join(luis.dataDir, WORKSPACE_FILE));
  onTestFinished(() => void db.close());
  db.exec("CREATE TRIGGER full BEFORE INSERT ON revisions BEGIN SELECT RAISE(ABORT, 'no room'); END");
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await expect(open(luis, path)).rejects.toThrow('no room');
  expect(await luis.call('runs.list')).toEqual([]);

  db.exec('DROP TRIGGER full');
  expect(await open(luis, path)).toMatchObject({ id, result: 'new' });
  expect(await luis.call('revisions.list', { id })).toHaveLength(1);
});
