import { expect, test } from 'vitest';
import { tempDir, tempFile } from '../support/app.ts';
import { cli } from '../support/electron.ts';

test('the command line asks with exit code 3, and takes the answer as a flag', async () => {
  const file = tempFile('log.csv', 'Task,Status,Time\nMap,Done,50\nCart,Open,30\n');
  const run = (...flags) => cli(['import', file, '--data', tempDir(), '--json', '--dry-run', ...flags]);
  expect(await run()).toMatchObject({ code: 3, stdout: '', stderr: expect.stringContaining('--unit') });
  expect((await run('--unit', 'minutes')).json()).toMatchObject([
    {
      file: 'log.csv',
      added: 1,
      tasks: [{ title: 'Map', hours: 0.83 }],
      skipped: [{ row: 3, reason: 'still open' }],
    },
  ]);
});
