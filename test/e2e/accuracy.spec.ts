import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { cli } from '../support/electron.ts';
import { button, startAt, test } from './support.ts';

test('the Accuracy screen asks for history, then sets Precedent beside its rivals', async ({
  dir,
  launch,
}) => {
  const window = await launch();
  const { page } = window;
  await startAt(window, { screen: 'accuracy' });
  await expect(page.getByText('too little history to test: 0 tasks')).toBeVisible();

  // The team's estimates are exact, so nothing can beat them.
  const rows = Array.from(
    { length: 120 },
    (_, i) => `${i},Project ${Math.floor(i / 20) + 1},Report ${i % 4},${(i % 7) + 1},${(i % 7) + 1}`,
  );
  const path = join(dir, 'history.csv');
  writeFileSync(path, ['ID,Project,Task,Estimated hours,Actual hours', ...rows].join('\n'));
  expect((await cli(['import', path, '--data', join(dir, 'data')])).code).toBe(0);
  await page.reload();

  await expect(page.getByText('Most tasks have no date')).toBeVisible();
  await expect(
    page.getByRole('img', { name: /actual totals fell inside their range/ }).locator('svg'),
  ).toBeVisible();
  await button(page, 'With your own estimates').click();
  await expect(page.getByRole('row', { name: /Your own estimates/ })).toContainText('×1.00');
  await expect(
    page.getByText(/On single tasks, Precedent did worse than your team’s own estimates/),
  ).toBeVisible();
});
