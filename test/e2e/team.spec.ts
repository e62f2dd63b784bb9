import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { join } from 'node:path';
import { cli } from '../support/electron.ts';
import { chooseFromMenu } from '../support/page.ts';
import { answerDialogsWith, openWindow } from '../support/window.ts';
import { choose, startAt, test } from './support.ts';

test('a window joins the folder of a colleague, settles a conflict and trades an estimate file', async ({
  dir,
  launch,
}) => {
  const path = (name: string) => join(dir, name);
  mkdirSync(path('Team'));
  const run = async (who: string, ...args: string[]) => {
    const { code, stderr, json } = await cli([...args, '--data', path(who), '--json']);
    expect(code, stderr).toBe(0);
    return json()[0];
  };
  writeFileSync(path('history.csv'), 'ID,Project,Task,Actual hours\nM-1,Marina,Berth calendar,10\n');
  for (const who of ['ana', 'data']) await run(who, 'import', path('history.csv'));
  const correctHours = async ({ call }, hours: number) => {
    const [{ key }] = await call('history.tasks', { ids: [1] });
    await call('history.correct', { key, correction: { hours } });
  };
  const hers = await openWindow(path('ana'));
  await correctHours(hers, 12);
  await hers.app.close();
  await run('ana', 'team', '--folder', path('Team'), '--name', 'Ana');

  const window = await launch();
  const { app, page, call } = window;
  await correctHours(window, 14);
  await startAt(window, { screen: 'settings', section: 'team' });
  await page.getByLabel('Your name').fill('Luis');
  await answerDialogsWith(app, path('Team'));
  await page.getByRole('button', { name: 'Choose folder…' }).click();

  const strip = page.getByRole('status', { name: 'Team' });
  await expect(strip).toContainText(/1 thing was changed by two people. From Ana: .*1 past task/);
  await expect(page.getByRole('listitem').filter({ hasText: 'In use' })).toContainText('Actual: 12');
  await page.getByRole('button', { name: 'Use this: Luis, Berth calendar' }).click();
  await strip.getByRole('button', { name: 'Dismiss' }).click();
  await expect(strip).toBeHidden();
  await call('team.sync');
  const { conflicts, arrivals } = await run('ana', 'team');
  expect(conflicts).toBe(0);
  expect([...new Set(arrivals.map(({ author, kind }) => `${author} ${kind}`))].sort()).toEqual([
    'Luis correction',
    'Luis task',
  ]);

  writeFileSync(path('tasks.csv'), 'Task\nBerth calendar\n');
  const { id } = await run('ana', 'estimate', path('tasks.csv'), '--name', 'Port Sela');
  await run('ana', 'share', id, path('sent.precedent'));
  await chooseFromMenu(app, 'open-estimate-file');
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(path('sent.precedent'));
  await expect(page.getByText('Opened the estimate from Ana')).toBeVisible();

  await call('runs.save', { id, client: 'Sela Harbour Trust' });
  await answerDialogsWith(app, path('back.precedent'));
  await choose(page, 'Estimate actions', 'Save as a file for a colleague');
  await page.getByRole('button', { name: 'Save file…' }).click();
  await expect(page.getByText('Saved back.precedent')).toBeVisible();
  expect(await run('ana', 'open', path('back.precedent'))).toEqual({
    id,
    result: 'updated',
    savedBy: 'Luis',
  });
});
