import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cli, spawnCli } from '../support/electron.ts';
import { speechModelDir } from '../support/models/speech.ts';
import { recording, wordErrorRate } from '../support/recordings.ts';
import { createApp } from '../../graph/app/app.ts';
import { nodeHost } from '../support/host.ts';

const dir = mkdtempSync(join(tmpdir(), 'precedent-recording-'));
const data = ['--data', dir, '--json'];
const said = (name: string) => readFileSync(recording(name), 'utf8');
let model: string;
beforeAll(async () => void (model = await speechModelDir()));
afterAll(() => rmSync(dir, { recursive: true, force: true }));

async function stored() {
  const app = createApp({ dataDir: dir, host: nodeHost });
  const [{ id }] = await app.call('runs.list');
  return app.call('runs.get', { id }).finally(() => app.close());
}

test('Spanish is detected, and nothing is made up for noise', async () => {
  const files = ['wine-es.opus', 'noise.opus'].map(recording);
  const { code, json, stderr } = await cli(['transcribe', ...files, '--model', model, ...data]);
  expect(json()).toMatchObject([{ file: 'wine-es.opus', language: 'es', seconds: expect.closeTo(8, -1) }]);
  expect(
    wordErrorRate(
      said('wine-es.txt'),
      json()[0]
        .segments.map(({ text }) => text)
        .join(' '),
    ),
  ).toBeLessThan(0.25);
  expect([code, stderr]).toEqual([1, expect.stringContaining('No speech was heard in noise.opus')]);
});

test('a recording is killed after its first stretch, and goes on from there to a PDF', async () => {
  const child = spawnCli(['estimate', recording('dental-en.m4a'), '--client', 'Kelby Dental', ...data]);
  child.stderr.on('data', (text) => /Transcribing .*: [1-9]/.test(text) && child.kill('SIGKILL'));
  await once(child, 'exit');
  const killed = await stored();
  const [first] = killed.sources[0].recordings;
  expect([killed.status, first.heardUntil > 40]).toEqual(['running', true]);

  const pdf = join(dir, 'proposal.pdf');
  const { code, json, stderr } = await cli(['resume', killed.id, '--yes', '--pdf', pdf, ...data]);
  expect([code, stderr]).toEqual([0, expect.not.stringContaining(': 0%')]);
  const { transcript, sources } = await stored();
  const [{ segments }] = sources[0].recordings;
  expect(segments.slice(0, first.segments.length)).toEqual(first.segments);
  expect(wordErrorRate(said('dental-en.txt'), transcript)).toBeLessThan(0.06);
  expect(transcript).toContain('Kelby');
  // Twenty seconds of silence follow the first eleven.
  expect(segments.filter(({ start }) => start > 13 && start < 30)).toEqual([]);
  expect(segments.find(({ text }) => text.includes('reminder')).start).toBeCloseTo(32, -1);

  const quotes = json()[0]
    .tasks.map(({ quote }) => quote)
    .join(' ');
  for (const wish of ['book appointments', 'reminder', 'pay by card', 'monthly report'])
    expect(quotes).toContain(wish);
  const { text } = await extractText(new Uint8Array(readFileSync(pdf)), { mergePages: true });
  expect(text).toMatch(/reminder/i);
});

test('a second meeting and a change order come from recordings', async () => {
  const { id } = await stored();
  const quotesIn = ({ tasks }) => tasks.map(({ quote }) => quote).join(' ');
  const added = await cli([
    'add',
    id,
    recording('cancel-en.opus'),
    '--yes',
    '--pdf',
    join(dir, 'second.pdf'),
    ...data,
  ]);
  expect(quotesIn(added.json()[0])).toMatch(
    /pay by card.*cancel an appointment|cancel an appointment.*pay by card/,
  );

  expect((await cli(['win', id, ...data])).code).toBe(0);
  const order = await cli(['change', id, recording('waiting-en.opus'), '--review', ...data]);
  expect(order.stdout).toContain('waiting list');
});
