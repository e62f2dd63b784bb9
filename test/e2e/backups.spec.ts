import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { chooseFromMenu } from '../support/page.ts';
import { answerDialogsWith } from '../support/window.ts';
import { expectAccessible, startAt, test } from './support.ts';

test('a backup from the menu rescues a damaged workspace', async ({ dir, launch }) => {
  const backup = join(dir, 'copy.precedent-backup');
  const first = await launch();
  await startAt(first, { screen: 'estimates' });
  await first.call(
    'runs.wait',
    await first.call('runs.start', { name: 'Rescued', text: 'We need online booking.' }),
  );
  await answerDialogsWith(first.app, backup);
  await chooseFromMenu(first.app, 'back-up');
  await expect(first.page.getByText('Saved copy.precedent-backup')).toBeAttached();
  await first.app.close();

  writeFileSync(join(dir, 'data', 'workspace.db'), 'x'.repeat(9000));
  const { app, page } = await launch();
  await expect(page.getByRole('alert').filter({ hasText: 'database is damaged' })).toBeVisible();
  await expectAccessible(page);
  await page.locator('input[type=file]').setInputFiles(backup);
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('Rescued')).toBeVisible();

  await chooseFromMenu(app, 'restore');
  await expect(page.getByRole('dialog')).toContainText('set-aside-');
});
