import { join } from 'node:path';
import { range } from 'd3-array';
import { createApp } from '../../graph/app/app.ts';
import { nodeHost } from '../support/host.ts';
import { atWork } from './app/at-work.ts';
import { writeEmptyApp } from './app/empty-app.ts';
import { firstPdf } from './app/first-pdf.ts';
import { historySizes } from './app/history-sizes.ts';
import { idleFigures, startAndIdle } from './app/start.ts';
import { freshLists, writeLargeHistory } from './large-history.ts';
import { scratchDir, type Row } from './measure.ts';

// The whole app in real Electron, beside an empty Electron app.

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  const [small, large] = [join(scratch.path, 'small'), join(scratch.path, 'large')];
  const emptyApp = writeEmptyApp(scratch.path);
  const listOf = freshLists(scratch.path);
  const emptyAtRest = await idleFigures([emptyApp], async () => {
    await fillWorkspace(small, 10_000, 20, listOf(30));
    await fillWorkspace(large, 100_000, 200, listOf(30));
  });
  yield* startAndIdle(large, emptyApp, emptyAtRest);
  yield* firstPdf(scratch.path, emptyApp);
  yield* historySizes(small, large, listOf, emptyAtRest.memory);
  yield* atWork(large, listOf);
}

async function fillWorkspace(dataDir: string, pastTasks: number, estimates: number, list: string) {
  await writeLargeHistory(dataDir, pastTasks);
  const app = createApp({ dataDir, host: nodeHost });
  await app.call('settings.update', { appearance: { guideSeen: true, language: 'en' } });
  const { id } = await app.call('runs.start', { files: [app.files.grant(list, 'read')] });
  await app.call('runs.approve', await app.call('runs.wait', { id }));
  await app.call('runs.wait', { id });
  for (const index of range(1, estimates))
    await app.call('runs.duplicate', { id, name: `Estimate ${index}` });
  await app.close();
}
