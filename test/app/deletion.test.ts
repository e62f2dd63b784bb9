import { join } from 'node:path';
import { expect, test } from 'vitest';
import { finish, openApp, tempDir, toReviewGate } from '../support/app.ts';
import { filesHolding } from '../support/files.ts';

const SECRET = 'Zanzibar Quokka';
const KEPT = 'Wobbegong Tuba';
const meetingOn = (subject) => ({
  text: `We need online booking for ${subject}. Customers must pay by card. ${'It rained all week. '.repeat(400)}We also want reports on ${subject}.`,
});

test("deleting an estimate leaves none of its transcript in any of the workspace's files", async () => {
  const app = openApp({ kind: 'sample' });
  const { id } = await toReviewGate(app, meetingOn(SECRET));
  await toReviewGate(app, meetingOn(KEPT));
  await finish(app, id, { validate: false });
  const file = app.files.grant(join(tempDir(), 'proposal.md'), 'write');
  await app.call('proposals.export', { id, format: 'md', file, acceptFlags: true });
  expect(filesHolding(app.dataDir, SECRET).join()).toMatch(/checkpoints\.db.*workspace\.db/);

  await app.call('runs.delete', { id });
  expect(filesHolding(app.dataDir, SECRET)).toEqual([]);
  expect(filesHolding(app.dataDir, KEPT)).not.toEqual([]);
});

test('nor does deleting one that is running, or one that came from a backup', async () => {
  const app = openApp();
  const restored = await toReviewGate(app, meetingOn(SECRET));
  const path = join(tempDir(), 'copy.precedent-backup');
  await app.call('backups.save', { file: app.files.grant(path, 'write') });

  const other = openApp();
  await other.call('backups.restore', { file: other.files.grant(path, 'read') });
  await other.call('runs.delete', restored);
  await other.call('runs.delete', await other.call('runs.start', meetingOn(SECRET)));
  expect(filesHolding(other.dataDir, SECRET)).toEqual([]);
});
