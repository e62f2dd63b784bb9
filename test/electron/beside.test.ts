import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../electron/build/processes.ts';
import { tempDir, tempFile } from '../support/app.ts';
import { cli, electron, electronEnv } from '../support/electron.ts';
import { openWindow } from '../support/window.ts';

const BRIEF = 'We need online booking. Customers must log in and pay by card.';

async function window() {
  const data = tempDir();
  const opened = await openWindow(data);
  onTestFinished(() => opened.app.close());
  return { ...opened, data };
}

test('a second launch focuses the first window and ends', async () => {
  const { app, data } = await window();
  await app.evaluate(({ BrowserWindow }) => {
    // A virtual display has no window manager to give focus, so the request for it is what can be seen.
    globalThis.focused = new Promise(
      (resolve) => (BrowserWindow.getAllWindows()[0].focus = () => resolve(true)),
    );
  });
  const second = spawn(electron.path, [...electron.switches, root, '--data', data], {
    env: electronEnv(),
    stdio: 'ignore',
  });
  onTestFinished(() => void second.kill());
  expect(await once(second, 'exit')).toEqual([0, null]);
  expect(await app.evaluate(() => globalThis.focused)).toBe(true);
});

test('commands work beside an open window that is saving, and a double approval resumes once', async () => {
  const { call, data } = await window();
  const mine = await call('runs.wait', await call('runs.start', { text: BRIEF }));
  const backup = join(tempDir(), 'copy.precedent-backup');

  let [busy, saves] = [true, 0];
  const commands = Promise.all([
    cli(['import', join(root, 'resources/sample/history.csv'), '--data', data]),
    cli(['estimate', tempFile('brief.txt', BRIEF), '--json', '--data', data]),
    cli(['backup', backup, '--data', data]),
  ]).finally(() => (busy = false));
  while (busy) {
    await call('runs.save', { id: mine.id, name: `Save ${++saves}` });
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const results = await commands;
  for (const { code, stderr } of results) expect(code, stderr).toBe(0);
  expect((await call('runs.get', mine)).name).toBe(`Save ${saves}`);

  const theirs = await call('runs.get', { id: results[1].json()[0].id });
  await Promise.all([call('runs.approve', theirs), call('runs.approve', theirs)]);
  expect((await call('runs.wait', theirs)).status).toBe('review_gate');

  const refused = await cli(['restore', backup, '--data', data]);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('Another Precedent window') });
  expect(await call('runs.list')).toHaveLength(2);
});

test('commands that start together on a new workspace all work', async () => {
  const data = tempDir();
  const results = await Promise.all([1, 2, 3].map(() => cli(['list', '--data', data])));
  for (const { code, stderr } of results) expect(code, stderr).toBe(0);
});
