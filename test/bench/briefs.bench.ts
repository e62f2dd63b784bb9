import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { detectLanguage } from '../../graph/briefs/detect-language.ts';
import { SentenceEmbedder } from '../../graph/engines/embedder/index.ts';
import { briefsIn } from '../support/briefs.ts';
import { nodeHost } from '../support/host.ts';
import { openWindow, showRoute } from '../support/window.ts';
import { untilShown } from './latency.ts';
import { atBothSizes, scratchDir, timed, under, type Row } from './measure.ts';
import { mainStall, timedCommand } from './support/processes.ts';

const THREE_HOURS = 150_000;
const FOLDERS = ['briefs', 'other-briefs', 'last-briefs', 'oblique-briefs', 'blind-briefs', 'fresh-briefs'];

export default async function* (): AsyncGenerator<Row> {
  const english = (await Promise.all(FOLDERS.map(briefsIn)))
    .flat()
    .map(({ transcript }) => transcript)
    .filter((transcript) => detectLanguage(transcript) === 'en')
    .join('\n');
  // Each round has its own sentences, or the embedder would remember them.
  const talk = range(10)
    .map((round) => english.replace(/(?<=\w)\.(?=\s)/g, ` ${round}.`))
    .join('\n');

  const { row, whole, tenth } = await atBothSizes(THREE_HOURS, (length) => measure(talk.slice(0, length)));
  const floor = ({ embedding }) => ({
    what: 'loading the model and embedding each sentence',
    value: embedding,
  });
  const short = 'An 18-minute meeting, in a window that has just opened';
  yield under(3000, { what: short, unit: 'ms', ours: tenth.window, baseline: floor(tenth) });
  yield row('window', 'A three-hour meeting', floor(whole));
  yield under(100, row('stall', 'Longest stall meanwhile'));
  yield row('command', 'The same on the command line', floor(whole));
}

async function measure(text: string) {
  using scratch = scratchDir();
  const [path, dataDir] = ['meeting.txt', 'data'].map((name) => join(scratch.path, name));
  writeFileSync(path, text);

  const embedder = new SentenceEmbedder(nodeHost.embeddingModelDir);
  const embedding = await timed(() => embedder.embed(text.split(/(?<=[.?!])\s+|\n+/)));
  await embedder.close();

  const { app, page, call } = await openWindow(dataDir);
  await call('settings.update', { appearance: { guideSeen: true, language: 'en' } });
  await showRoute(page, { screen: 'estimates' });
  await page.getByRole('navigation').getByRole('button', { name: 'New estimate' }).click();
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(path);
  const draft = () => page.getByRole('button', { name: 'Draft the scope' }).click();
  let window;
  const stall = await mainStall(
    app,
    async () => (window = await untilShown(page, 'Scope to approve', draft)),
  );
  await app.close();
  return { embedding, window, stall, command: await timedCommand(['estimate', path, '--data', dataDir]) };
}
