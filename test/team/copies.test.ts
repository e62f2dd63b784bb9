import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { finish, openPlainApp, tempDir, tempFile, toReviewGate } from '../support/app.ts';
import { RATES, taskList } from '../support/proposal.ts';

async function send(from, id, to) {
  const path = join(tempDir(), 'Marina.precedent');
  await from.call('team.saveEstimate', { id, file: from.files.grant(path, 'write') });
  return to.call('team.openEstimate', { file: to.files.grant(path, 'read') });
}

async function exported(app, id) {
  const path = join(tempDir(), 'proposal.md');
  await app.call('proposals.export', { id, format: 'md', file: app.files.grant(path, 'write') });
  return readFileSync(path, 'utf8');
}

/** Both hold the estimate, and Ana has changed hers. */
async function apart() {
  const [ana, luis] = [openPlainApp(), openPlainApp()];
  await ana.call('settings.update', { pricing: RATES });
  const { id } = await toReviewGate(ana, {
    path: tempFile('tasks.csv', taskList([{ title: 'Login', hours: 8 }])),
  });
  await finish(ana, id);
  await send(ana, id, luis);
  await ana.call('runs.save', { id, name: 'Berths' });
  return { ana, luis, id };
}

test('a copy that was won keeps what the client signed, when the estimate beside it is deleted', async () => {
  const { ana, luis, id } = await apart();
  const signed = await exported(luis, id);
  await luis.call('contracts.win', { id });
  const copy = await send(luis, id, ana);
  expect(copy.result).toBe('copy');

  const frozen = await luis.call('revisions.list', { id });
  expect(await ana.call('revisions.list', { id: copy.id })).toEqual(frozen);
  await ana.call('runs.delete', { id });
  expect(await ana.call('revisions.list', { id: copy.id })).toEqual(frozen);
  expect(await exported(ana, copy.id)).toBe(signed);
});

test('a revision that was exported from a copy comes back with it, and goes when that estimate does', async () => {
  const { ana, luis, id } = await apart();
  const copy = await send(luis, id, ana);
  await exported(ana, copy.id);
  expect(await send(ana, copy.id, luis)).toMatchObject({ id, result: 'updated' });

  const frozen = await ana.call('revisions.list', { id: copy.id });
  expect(await luis.call('revisions.list', { id })).toEqual(frozen);
  // The estimate beside the copy never sent it.
  await expect(ana.call('contracts.win', { id, revisionId: frozen[0].id })).rejects.toThrow(/export/i);

  const target = { format: 'md', file: luis.files.grant(join(tempDir(), 'v1.md'), 'write') };
  await luis.call('runs.delete', { id });
  await expect(luis.call('revisions.export', { revisionId: frozen[0].id, ...target })).rejects.toThrow();
});
