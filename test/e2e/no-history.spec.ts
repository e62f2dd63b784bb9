import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator } from '@playwright/test';
import { chooseFromMenu } from '../support/page.ts';
import { button, expectStep, startAt, test } from './support.ts';

async function drop(target: Locator, path: string) {
  const { x, y } = await target.boundingBox();
  const browser = await target.page().context().newCDPSession(target.page());
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: x + 9, y: y + 9, data });
}

test('with no history and no rates, the window leads from a dropped file to a price', async ({
  dir,
  launch,
}) => {
  const window = await launch();
  const { app, page } = window;
  const [picture, list] = [join(dir, 'photo.png'), join(dir, 'tasks.csv')];
  writeFileSync(picture, 'not a brief');
  writeFileSync(list, 'Task\nCake orders\nProduction list\n');
  await startAt(window, { screen: 'estimates' });

  await page.getByRole('navigation').getByRole('button', { name: 'New estimate' }).click();
  await drop(page.getByLabel('Paste a transcript'), picture);
  await button(page, 'Draft the scope').click();
  await expect(page.getByRole('alert')).toContainText('photo.png');
  await button(page, 'Remove photo.png').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await drop(page.getByLabel('Paste a transcript'), list);
  await button(page, 'Draft the scope').click();

  const advice = page.getByText('hours will come from reference sizes');
  await expect(advice).toBeVisible();
  await page.getByLabel('Your hours').first().focus();
  await page.keyboard.type('20\n12\n');
  await expect(advice).toBeHidden();
  await button(page, 'Approve and estimate').click();

  await button(page, 'Set the price').click();
  await page.getByLabel('Rate 1').fill('80');
  await button(page, 'Validate and write proposal').click();
  await expectStep(page, 'Validated');
  await button(page, 'Price').click();
  await button(page, 'Reopen').click();
  await button(page, 'Terms').click();
  await expect(page.getByLabel('Rate 1')).toBeEnabled();
  await expect(page.getByRole('complementary')).toContainText(/Contingency[\d.]+\sh · €/);

  await test.step('a number is kept when the menu takes its screen away', async () => {
    await page.getByLabel('Rate 1').fill('95');
    await chooseFromMenu(app, 'estimates');
    await button(page, /Hours to review/).click();
    await button(page, 'Price').click();
    await button(page, 'Terms').click();
    await expect(page.getByLabel('Rate 1')).toHaveValue('95');
  });
});
