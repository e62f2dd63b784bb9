import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE_RATE } from '../../graph/domain/recording/recording.ts';
import { SPEECH_MODEL } from '../../graph/engines/speech/model.ts';
import { openApp, tempDir, tempFile } from '../support/app.ts';
import { filesHolding } from '../support/files.ts';

const SOUND = 'the sound of the meeting';

/** Chromium's decoder and the model are tested in the window. Here the model's files are empty, so it never loads. */
function openWithBrokenModel(dataDir = tempDir()) {
  const model = join(dataDir, 'models', SPEECH_MODEL.name);
  mkdirSync(model, { recursive: true });
  for (const { name } of SPEECH_MODEL.files) writeFileSync(join(model, name), '');
  const openDecoder = async () => {
    const beep = Int16Array.from({ length: SAMPLE_RATE }, (_, at) =>
      at < 8000 ? 9000 * Math.sin(at / 3) : 0,
    );
    const chunks = [Buffer.concat([Buffer.from(beep.buffer), Buffer.from(SOUND)])];
    return {
      open: async () => ({ seconds: 1, tracks: 2 }),
      next: async () => chunks.pop() ?? new Uint8Array(),
      [Symbol.dispose]() {},
    };
  };
  return openApp({ dataDir, host: { openDecoder } });
}

test('the sound is in one file outside the database, and goes with its estimate', async () => {
  const app = openWithBrokenModel();
  const files = [app.files.grant(tempFile('call.m4a', SOUND), 'read')];
  const { id, problem, sources } = await app.call('runs.wait', await app.call('runs.start', { files }));
  expect(problem.text.en).toContain('The speech model in');
  expect(sources[0].notes[0].en).toContain('call.m4a has 2 sound tracks');
  await expect(app.call('recordings.dropSound', { id })).rejects.toThrow('its sound is still needed');
  expect(filesHolding(app.dataDir, SOUND)).toEqual([expect.stringMatching(/\.pcm$/)]);

  await app.call('runs.delete', { id });
  expect(readdirSync(join(app.dataDir, 'recordings'))).toEqual([]);
});

const callIn = (app) => [app.files.grant(tempFile('call.m4a', SOUND), 'read')];
const startRecorded = async (app) =>
  app.call('runs.wait', await app.call('runs.start', { name: 'Kelby', files: callIn(app) }));

async function backUp(app) {
  const path = join(tempDir(), 'older.precedent-backup');
  await app.call('backups.save', { file: app.files.grant(path, 'write') });
  return () => app.call('backups.restore', { file: app.files.grant(path, 'read') });
}

test('sound that a restore leaves behind is named, comes back with the undoing, and can be deleted', async () => {
  const app = openWithBrokenModel();
  const restore = await backUp(app);
  const { id } = await startRecorded(app);
  expect(await app.call('recordings.leftBehind')).toEqual([]);

  await restore();
  expect(await app.call('recordings.leftBehind')).toEqual(['Kelby']);
  const [{ file }] = (await app.call('backups.list')).backups;
  await app.call('backups.restore', { file });
  expect(await app.call('recordings.hasSound', { id })).toBe(true);
  expect(await app.call('recordings.leftBehind')).toEqual([]);

  await restore();
  await app.call('recordings.dropLeftBehind');
  expect(readdirSync(join(app.dataDir, 'recordings'))).toEqual([]);
});

test('sound goes once no backup holds its estimate, unless damaged files may', async () => {
  const app = openWithBrokenModel();
  await startRecorded(app);
  await app.call('backups.startEmpty');
  const { folder, backups } = await app.call('backups.list');
  writeFileSync(join(folder, backups[0].file.name), 'damaged');
  expect(await app.call('recordings.leftBehind')).toEqual(['']);
  await app.close();

  rmSync(folder, { recursive: true });
  await openWithBrokenModel(app.dataDir).close();
  expect(filesHolding(app.dataDir, SOUND)).toEqual([]);
});

test('a copy that was never stored goes at the next start, but not while its process may still store it', async () => {
  const app = openWithBrokenModel();
  await startRecorded(app);
  await app.close();
  const dir = join(app.dataDir, 'recordings');
  const held = join(
    dir,
    readdirSync(dir, { recursive: true }).find((name) => name.endsWith('.pcm')),
  );
  cpSync(held, join(dirname(held), `${crypto.randomUUID()}.original`));
  cpSync(held, join(dir, 'estimate-6e6577', `${crypto.randomUUID()}.original`));
  const afterStart = () =>
    openWithBrokenModel(app.dataDir)
      .close()
      .then(() => filesHolding(app.dataDir, SOUND));

  const scratch = join(dir, `.scratch-${process.pid}-1`);
  mkdirSync(scratch);
  expect(await afterStart()).toHaveLength(3);
  rmSync(scratch, { recursive: true });
  cpSync(held, join(dir, '.scratch-99999999-1', 'copy'));
  expect(await afterStart()).toEqual([expect.stringMatching(/\.pcm$/)]);
});

test('a take cannot be named outside its folder', async () => {
  const { call } = openApp();
  await expect(call('takes.delete', { name: '../1.webm' })).rejects.toThrow('name');
});
