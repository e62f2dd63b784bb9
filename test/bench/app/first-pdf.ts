import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { HEADLESS } from '../../../electron/headless.ts';
import { electron, electronEnv } from '../../support/electron.ts';
import { nodeHost } from '../../support/host.ts';
import { timed, under, type Row } from '../measure.ts';
import { timedCommand } from './processes.ts';

const sampleFile = (name: string) => join(nodeHost.resourcesDir, 'sample', name);

export async function* firstPdf(dir: string, emptyApp: string): AsyncGenerator<Row> {
  const switches = [...electron.switches, ...(process.platform === 'linux' ? HEADLESS : [])];
  const baseline = {
    what: 'an empty Electron app that prints one line',
    value: await timed(() =>
      execFileSync(electron.path, [...switches, emptyApp, '--print'], {
        env: electronEnv(),
        stdio: 'ignore',
      }),
    ),
  };
  const estimate = (...workspace: string[]) =>
    timedCommand([
      'estimate',
      sampleFile('meeting-en.vtt'),
      '--yes',
      '--pdf',
      join(dir, 'out.pdf'),
      ...workspace,
    ]);
  const row = (what, ours): Row => ({ what, unit: 'ms', ours, baseline });

  const sample = ['--sample', '--data', join(dir, 'sample')];
  const [first, second] = [await estimate(...sample), await estimate(...sample)];
  yield under(5000, row('Sample meeting to a PDF on the command line, start included', second));
  yield under(5000, row("The same in a new workspace, which first imports the sample's 307 tasks", first));

  // Only the sample workspace has vectors that were made beforehand.
  const own = ['--data', join(dir, 'own')];
  const importing = await timedCommand(['import', sampleFile('history.csv'), ...own]);
  yield row(
    "The same as a firm's own first use: two commands, which also embed those tasks",
    importing + (await estimate(...own)),
  );
}
