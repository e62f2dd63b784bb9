import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { chooseFromMenu } from '../support/page.ts';
import { answerDialogsWith, openWindow } from '../support/window.ts';

test('a backup from the menu rescues a damaged workspace', async () => {
  const [data, backup] = ['data', 'copy.precedent-backup'].map((name) => test.info().outputPath(name));
  mkdirSync(data);
  const first = await openWindow(data);
  await first.page.getByRole('dialog').waitFor();
  await first.call('settings.update', { appearance: { guideSeen: true, language: 'en' } });
  await first.call(
    'runs.wait',
    await first.call('runs.start', { name: 'Rescued', text: 'We need online booking.' }),
  );
  await answerDialogsWith(first.app, backup);
  await chooseFromMenu(first.app, 'back-up');
  await expect(first.page.getByText('Saved copy.precedent-backup')).toBeAttached();
  await first.app.close();

  writeFileSync(join(data, 'workspace.db'), 'x'.repeat(9000));
  const { app, page } = await openWindow(data);
  await expect(page.getByRole('alert').filter({ hasText: 'database is damaged' })).toBeVisible();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await page.locator('input[type=file]').setInputFiles(backup);
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('Rescued')).toBeVisible();

  await chooseFromMenu(app, 'restore');
  await expect(page.getByRole('dialog')).toContainText('set-aside-');
  await app.close();
});
