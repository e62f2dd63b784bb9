import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { extractText } from 'unpdf';
import { grantIn } from '../support/page.ts';
import { RATES, taskList } from '../support/proposal.ts';
import { showRoute } from '../support/window.ts';
import { wordFile } from '../support/word.ts';
import { button, expectAccessible, exportPdf, startAt, test } from './support.ts';

test('a case study is written once, and an edited proposal becomes a letter of two pages', async ({
  dir,
  launch,
}) => {
  const window = await launch();
  const { page, call } = window;
  const field = (label: string) => page.getByLabel(label, { exact: true });
  await startAt(window, { screen: 'settings', section: 'firm' });
  await button(page, 'New block').click();
  await page.getByRole('menuitem', { name: 'Case study' }).click();
  await field('Name').fill('Boat hire');
  await field('Client that it is about').fill('Saltmarsh');
  await field('Text (English)').pressSequentially('We built bookings for Saltmarsh.');
  await expectAccessible(page);
  await button(page, 'Back to the library').click();
  await expect(page.getByRole('button', { name: /Boat hire/ })).toContainText('English only');

  const [list, word, pdf] = ['marina.csv', 'house.docx', 'letter.pdf'].map((name) => join(dir, name));
  writeFileSync(word, await wordFile(['{{proposal}}'], 'For Saltmarsh'));
  await page.locator('body input[accept*=docx]').setInputFiles(word);
  await expect(page.getByText('house.docx')).toBeVisible();
  await expectAccessible(page);

  await call('settings.update', { pricing: { ...RATES, vatPercent: 21 }, firm: { name: 'Fieldnote' } });
  const titles = ['Berth calendar', 'Online booking', 'Card payments', 'Invoices', 'Reminders'];
  writeFileSync(
    list,
    taskList(
      titles.map((title, at) => ({
        module: `Part ${at % 2}`,
        title,
        description: 'The screens, their rules and their tests.',
        hours: 12,
      })),
    ),
  );
  const { id, draftNumber } = await call(
    'runs.wait',
    await call('runs.start', { client: 'Port Sela', files: [await grantIn(page, list)] }),
  );
  await call('runs.approve', { id, draftNumber });
  await call('runs.wait', { id });
  await call('runs.finish', { id, validate: true, wantProposal: true });
  await call('runs.wait', { id });
  await showRoute(page, { screen: 'estimate', id, tab: 'proposal' });
  await field('Proposal text').press('ControlOrMeta+End');
  await page.keyboard.type('See you on the quay.');

  await button(page, 'Template').click();
  await field('Template').selectOption('Letter');
  await field('Boat hire').check();
  const warnings = page.getByRole('list', { name: 'To check before sending' });
  await expect(warnings).toContainText('A block names “Saltmarsh”');
  await expectAccessible(page);
  await button(page, 'Write blocks and templates').click();
  await page.getByRole('button', { name: /Boat hire/ }).click();
  await page.getByLabel('Cleared for use').check();
  await button(page, 'Back to the library').click();
  await showRoute(page, { screen: 'estimate', id, tab: 'proposal' });

  await button(page, 'Other formats').click();
  await page.getByRole('menuitem', { name: 'Word, in your template' }).click();
  await expect(page.getByRole('dialog')).toContainText('Your Word template holds “Saltmarsh”');
  await button(page, 'Cancel').click();
  await exportPdf(window, pdf, 1);
  const { totalPages, text } = await extractText(new Uint8Array(readFileSync(pdf)), { mergePages: true });
  expect(totalPages).toBe(2);
  expect(text).toMatch(/bookings for Saltmarsh[^]*See you on the quay/);
});
