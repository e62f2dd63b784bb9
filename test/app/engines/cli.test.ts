import { once } from 'node:events';
import { expect, test } from 'vitest';
import { tempDir } from '../../support/app.ts';
import { cli, spawnCli } from '../../support/electron.ts';
import { KEY, scriptedServer } from '../../support/engines.ts';

test('the command line says what will be sent, saves a server once that is agreed, and tests it', async () => {
  const { setup, requests } = await scriptedServer(() => ({ ok: true }));
  const data = ['--data', tempDir(), '--json'];
  const save = ['engine-server', 'azure', '--url', setup.url, '--model', 'quotes', '--key-stdin', ...data];

  const unagreed = await cli(save);
  expect(unagreed).toMatchObject({ code: 2, stdout: '' });
  expect(unagreed.stderr).toContain(`will send this to ${new URL(setup.url).host}`);

  const agreed = spawnCli([...save, '--agree']);
  agreed.stdin.end(`${KEY}\n`);
  expect(await once(agreed, 'exit')).toEqual([0, null]);

  const tested = await cli(['engine-test', ...data], { PRECEDENT_API_KEY: KEY });
  expect(tested.json()).toMatchObject([{ checks: [{ model: 'quotes', problem: null }] }]);
  expect(requests).toMatchObject([
    { path: '/openai/v1/responses', headers: { authorization: `Bearer ${KEY}` } },
  ]);
});
