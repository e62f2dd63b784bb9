import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { sum } from 'd3-array';
import { chooseFromMenu } from '../support/page.ts';
import { button, choose, expectStep, startAt, startEstimate, test } from './support.ts';

const FEATURES = [
  'Accounts,Password reset',
  'Accounts,User accounts and login',
  'Accounts,User profile',
  'Shop,Online payments',
  'Shop,Shopping cart',
  'Shop,Product catalogue',
  'Shop,Push notifications',
  'Shop,Contact form',
];

const TICKETS = [
  'Project,Epic,Task,Actual hours,Completed',
  'Bakery,Shopping cart,Add to the basket,14.25,2025-03-03',
  'Bakery,Shopping cart,Change quantities,9.5,2025-03-04',
  'Bakery,Shopping cart,Keep it between visits,11,2025-03-05',
  'Bakery,Online payments,Card form,22,2025-03-10',
  'Bakery,Online payments,Refunds,16,2025-03-11',
];

test('a first quote is reviewed by its few risky lines, and its figures add up', async ({ dir, launch }) => {
  const window = await launch();
  const { app, page, call } = window;
  const [list, history] = [join(dir, 'tasks.csv'), join(dir, 'history.csv')];
  writeFileSync(list, ['Module,Task', ...FEATURES].join('\n'));
  writeFileSync(history, TICKETS.join('\n'));
  await startAt(window, { screen: 'estimates' });
  await startEstimate(page, 'Shop', 'Hazel', list);
  await button(page, 'Approve and estimate').click();
  await expectStep(page, 'Hours to review');
  await expect(page.getByLabel('Sized as')).toHaveValue('features');

  const figure = (text: string) => Number(text.replace(/[^\d.]/g, ''));
  const rows = page.getByRole('grid', { name: 'Hours by line' }).getByRole('row');
  const lines = rows.filter({ has: page.getByRole('textbox') });
  const row = (text: string) => rows.filter({ hasText: text });
  const quoted = (text: string) => row(text).getByRole('gridcell').nth(4);
  const total = page.getByText('Quoted total').locator('+ div');
  const restingOn = (name: string) => page.getByRole('gridcell', { name, exact: true });
  const reopen = async () => {
    await chooseFromMenu(app, 'estimates');
    await button(page, /Hours to review/).click();
  };

  await test.step('own hours are quoted as typed, keep their risk and move the others', async () => {
    await expect(restingOn('Reference')).toHaveCount(FEATURES.length);
    await expect(rows.nth(1)).toContainText('Start here');
    await expect(page.getByPlaceholder('?')).toHaveCount(3);
    const before = await quoted('Shopping cart').innerText();
    await page.getByLabel('Your hours for Online payments').fill('200.25');
    await expect(quoted('Online payments')).toHaveText('200.25');
    await expect(row('Online payments')).toContainText(/Your hours.*\d – \d/);
    expect(figure(await quoted('Shopping cart').innerText())).toBeGreaterThan(figure(before));
    await expect(page.getByText('moved the other lines up')).toBeVisible();

    await page.getByLabel('Fixed hours').check();
    await expect(row('Online payments')).toContainText(/Fixed200.25$/);
    await expect(quoted('Shopping cart')).toHaveText(before);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(page.getByLabel('Fixed hours')).not.toBeChecked();
  });

  await test.step('the rest are accepted in one action', async () => {
    const accept = button(page, /^Accept these \d lines$/);
    const count = figure(await accept.innerText());
    await accept.click();
    await expect(page.getByRole('img', { name: 'Accepted' })).toHaveCount(count);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(page.getByRole('img', { name: 'Accepted' })).toHaveCount(0);
  });

  await test.step('lines, subtotals and the list of estimates agree', async () => {
    const shown = await total.innerText();
    const headings = rows.filter({ hasNot: page.getByRole('textbox') });
    for (const order of ['By risk', 'By module']) {
      await button(page, order).click();
      for (const cells of [
        lines.locator('> :nth-child(5)'),
        headings.locator('> [role=gridcell]:last-child'),
      ])
        expect(sum(await cells.allInnerTexts(), figure)).toBe(figure(shown));
    }
    await page.getByLabel('Find a line').fill('cart');
    await expect(row('Partial: 1 of 5 lines')).toContainText(await quoted('Shopping cart').innerText());
    await chooseFromMenu(app, 'estimates');
    await expect(button(page, /Hours to review/)).toContainText(shown);
  });

  await test.step('the firm’s size and a new history count when it is estimated again', async () => {
    await chooseFromMenu(app, 'import-history');
    await page.locator('input[type=file]').setInputFiles(history);
    await button(page, 'Import 5 tasks').click();
    await expect(page.getByText('5 tasks added')).toBeVisible();
    await reopen();
    await button(page, 'Password reset').click();
    await button(page, 'Edit sizes').click();
    await page.getByLabel('Find a feature').fill('password reset');
    await page.getByLabel('Fewest hours for Password reset').fill('60');
    await page.keyboard.press('Tab');
    await page.keyboard.type('90\n');
    await reopen();
    await choose(page, 'More actions', /^Estimate again/);
    await expect(row('Shopping cart')).toContainText('Weak match');
    await expect(page.getByRole('region', { name: 'Total' })).toContainText(/A similar project took73\sh/);
    await button(page, 'Password reset').click();
    await expect(page.getByRole('tabpanel')).toContainText(/Set by your firm60 – 90\sh/);
    await button(page, 'Shopping cart').click();
    await page.getByText('3 tickets').click();
    await expect(page.getByRole('tabpanel')).toContainText(/34.75\sh.*Add to the basket14.25\sh/);
  });

  await test.step('as tickets the lines shrink, and own hours stay', async () => {
    const before = figure(await total.innerText());
    await page.getByLabel('Sized as').selectOption('tickets');
    await expect.poll(async () => figure(await total.innerText())).toBeLessThan(before);
    await expect(quoted('Online payments')).toHaveText('200.25');
    await expect(button(page, 'Change the scope')).toBeEnabled();
    expect(await call('runs.get', (await call('runs.list'))[0])).toMatchObject({ grain: 'tickets' });
  });
});
