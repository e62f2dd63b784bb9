import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { grantIn } from '../support/page.ts';
import { taskList } from '../support/proposal.ts';
import { showRoute } from '../support/window.ts';
import { button, expectAccessible, exportPdf, startAt, test } from './support.ts';
import { fix } from '../support/edits.ts';

test('an estimate is priced, its text is checked as it is typed, and it is frozen as v1', async ({
  dir,
  launch,
}) => {
  const window = await launch();
  const { page, call } = window;
  const field = (label: string) => page.getByLabel(label, { exact: true });
  await startAt(window, { screen: 'settings', section: 'firm' });
  const [list, logo, pdf] = ['marina.csv', 'logo.svg', 'v1.pdf'].map((name) => join(dir, name));
  writeFileSync(list, taskList([{ module: 'Booking', title: 'Berth calendar', hours: 40 }]));
  writeFileSync(
    logo,
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><rect width="4" height="1"/></svg>',
  );
  const { id, draftNumber, scope } = await call(
    'runs.wait',
    await call('runs.start', { client: 'Port Sela', files: [await grantIn(page, list)] }),
  );
  await call('runs.approve', { id, draftNumber });
  await call('runs.wait', { id });
  await call('runs.save', {
    id,
    edits: [fix([scope.tasks[0]], 40)],
  });

  await page.locator('body input[accept*=png]').setInputFiles(logo);
  await expect.poll(async () => (await call('settings.get')).settings.firm.logo?.width).toBe(1060);

  await showRoute(page, { screen: 'estimate', id, tab: 'price' });
  const quote = page.getByRole('complementary', { name: 'What the client pays' });
  await expect(quote).toContainText('No price yet');
  for (const [label, value] of Object.entries({ 'Rate 1': '80', 'Cost 1': '50', 'VAT %': '21' })) {
    await field(label).fill(value);
    await field(label).press('Enter');
  }
  await expect(quote).toContainText(/€3,872.*Margin38% · €1,200/);
  await expectAccessible(page);

  await button(page, 'Validate and write proposal').click();
  const editor = field('Proposal text');
  const warnings = page.getByRole('list', { name: 'To check before sending' });
  await editor.press('ControlOrMeta+End');
  await editor.pressSequentially('Only €3,000 for ');
  await button(page, 'Insert').click();
  await page.getByRole('menuitem', { name: 'Total hours' }).click();
  await expect(editor).toHaveText(/for Total hours: 40\sh$/);
  await expect(warnings).toHaveText('“€3,000” is not a figure of this estimate.');
  await expect(
    page
      .getByRole('img', { name: /^Page [34] of/ })
      .last()
      .locator('canvas'),
  ).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Export PDF').click();
  await page
    .getByRole('dialog', { name: 'Export it as it is?' })
    .getByRole('button', { name: 'Fix it' })
    .click();
  await page.keyboard.type('€3,200');
  await expect(warnings).toBeEmpty();
  await exportPdf(window, pdf, 1);
  expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF.*\/Subtype \/Image/s);
  expect((await call('revisions.list', { id }))[0].proposal.text).toContain('Only €3,200 for {{hours}}');
});
