import { expect } from '@playwright/test';
import { chooseFromMenu } from '../support/page.ts';
import { button, expectAccessible, expectStep, test } from './support.ts';

test('the first start takes the firm and its rate, and the palette leads on from the keyboard', async ({
  launch,
}) => {
  const { app, page, call } = await launch();
  async function fillIn(...fields: string[]) {
    for (const text of fields) {
      await page.keyboard.type(text);
      await page.keyboard.press('Tab');
    }
  }
  async function run(words: string, shown: string | RegExp) {
    await chooseFromMenu(app, 'palette');
    await page.getByRole('dialog').getByRole('textbox').waitFor();
    await page.keyboard.type(words);
    await expect(page.locator('[role=option][data-focused]')).toHaveText(shown);
    await page.keyboard.press('Enter');
  }

  await expect(page.getByLabel('Firm’s name')).toBeFocused();
  await fillIn('Alder & Finch', '85', 'GBP');
  await page.getByLabel('Hourly rate').press('ControlOrMeta+Enter');

  await run('new est', 'New estimate…');
  await expect(page.getByLabel('Project')).toBeFocused();
  await fillIn('Harbour site', 'Port Ellen');
  await page
    .getByLabel('Paste a transcript')
    .fill('## Requirements\n- Berth calendar\n- Tide tables for visitors');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectStep(page, 'Scope to approve');

  await expect(page.getByLabel('Line title').first()).toBeFocused();

  await run('', 'Approve and estimate');
  await expectStep(page, 'Hours to review');
  await expect(page.getByPlaceholder('?').first()).toBeFocused();
  await expect(button(page, /^£[\d,]+ before taxes$/)).toBeVisible();
  await run('price', 'Price');
  await expect(page.getByLabel('Client’s budget')).toBeFocused();
  await run('terms', 'Terms');
  await expect(page.getByLabel('Rate 1')).toHaveValue('85');
  await expect(page.getByLabel('Currency')).toHaveValue('GBP');
  expect((await call('settings.get')).settings.firm.name).toBe('Alder & Finch');

  await run('settings rates', 'Settings: Rates and terms');
  await expect(page.getByText('Overheads').first()).toBeVisible();
  await run('ellen TIDE', /Harbour site.*Port Ellen · Tide tables/);
  await expect(page.getByLabel('Project')).toHaveValue('Harbour site');

  await chooseFromMenu(app, 'palette');
  await expect(page.getByRole('option', { name: /Harbour site/ })).toBeVisible();
  await expectAccessible(page, ['serious', 'critical']);
  await page.keyboard.type('nothing like it');
  await expect(page.getByText('Nothing matches.')).toBeVisible();
});
