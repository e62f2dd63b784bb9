import { join } from 'node:path';
import { nodeHost } from '../support/host.ts';
import { medianOf, scratchDir, under, type Row } from './measure.ts';
import { emptyPrint } from './support/empty-app.ts';
import { timedCommand } from './support/processes.ts';

// On the command line, from its start to its exit.

const sampleFile = (name: string) => join(nodeHost.resourcesDir, 'sample', name);

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  const baseline = await emptyPrint();
  const row = (what, ours): Row => ({ what, unit: 'ms', ours, baseline });
  const data = (name) => ['--data', join(scratch.path, name)];
  const pdf = ['--yes', '--pdf', join(scratch.path, 'out.pdf')];
  const estimate = (...workspace) =>
    timedCommand(['estimate', sampleFile('meeting-en.vtt'), ...pdf, ...workspace]);

  await estimate('--sample', ...data('sample'));
  yield under(
    5000,
    row('A meeting to a PDF, with 307 past tasks in place', await estimate('--sample', ...data('sample'))),
  );
  // Only the sample workspace has vectors that were made beforehand.
  const firstUse = await medianOf(3, async (round) => {
    const own = data(`own-${round}`);
    return (await timedCommand(['import', sampleFile('history.csv'), ...own])) + (await estimate(...own));
  });
  yield under(
    3000,
    row("A firm's first use: import and embed those tasks, then that meeting to a PDF", firstUse),
  );
}
