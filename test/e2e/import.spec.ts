import { join } from 'node:path';
import { expect } from '@playwright/test';
import { chooseFromMenu } from '../support/page.ts';
import { button, expectAccessible, expectStep, startAt, test } from './support.ts';

const fixture = (name) => join(import.meta.dirname, '../fixtures/history-cases', name);

test('a file is settled, imported, corrected from the keyboard and undone', async ({ launch }) => {
  const window = await launch();
  const { app, page, call } = window;
  await startAt(window, { screen: 'estimates' });

  await chooseFromMenu(app, 'import-history');
  await page.getByText('Drop CSV').waitFor();
  await page.locator('input[type=file]').setInputFiles(fixture('tracker-time-without-unit.csv'));
  await expect(page.getByText('does not say which unit')).toBeVisible();
  await expect(button(page, 'Import')).toBeDisabled();
  await page.getByLabel('Numbers are in').selectOption('minutes');
  await expect(page.getByRole('row', { name: /Customer import.*1.5/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Import 5 tasks').click();

  const tasks = page.getByRole('grid', { name: 'Past tasks' });
  await tasks.getByText('Customer import').waitFor();
  await tasks.press('ArrowDown');
  await tasks.press('Enter');
  await page.getByLabel('Actual hours').fill('4');
  await button(page, 'Save').click();
  await expect(tasks.getByRole('row', { name: /Customer import.*Corrected.*4/ })).toBeVisible();
  await page.getByRole('searchbox').fill('credit');
  await expect(tasks.getByRole('row').nth(1)).toContainText('Credit notes');
  await expectAccessible(page);

  await button(page, 'Import…').click();
  await page.getByRole('button', { name: /Undo the import/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('The import was undone')).toBeVisible();
  await page.locator('input[type=file]').setInputFiles(fixture('agency-ranges-estimate-only.csv'));
  await button(page, 'Open as a new estimate').click();
  await expectStep(page, 'Scope to approve');
  expect(await call('history.projects')).toEqual([]);
});
