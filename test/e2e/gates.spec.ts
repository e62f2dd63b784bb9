import { expect } from '@playwright/test';
import { groups } from 'd3-array';
import { newTask } from '../../graph/domain/scope/scope.ts';
import { enterSample, showScope } from '../support/gates.ts';
import { acceptRedTasks, choose, test } from './support.ts';

const TRANSCRIPT = [
  'Ines: Customers should log in and reset their password. They pay by card.',
  'Alex: Anything else?',
  'Ines: We print invoices by hand. A live chat can wait.',
].join('\n');

/** In the page: the text of the field that a key would reach, if it came before any timer or frame. */
function focusAfterClick(control: HTMLElement) {
  control.click();
  return (document.activeElement as HTMLInputElement).value;
}

test('a scope is shaped, reviewed and closed from the keyboard', async ({ launch }) => {
  const window = await launch();
  await enterSample(window);
  const { app, page, call } = window;
  const id = await showScope(window, TRANSCRIPT, {
    tasks: [
      newTask({
        module: 'Accounts',
        title: 'Login and password reset',
        quote: 'log in and reset their password',
      }),
      newTask({ module: 'Shop', title: 'Card payments', quote: 'They pay by card.' }),
    ],
    excluded: [{ id: 'chat', title: 'Live chat', quote: 'A live chat can wait.', reason: 'deferred' }],
  });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  };
  const type = (text: string) => page.keyboard.type(text);
  const saved = () => call('runs.get', { id });
  const outline = async () =>
    groups((await saved()).scope.tasks, (task) => task.module)
      .map(([module, tasks]) => `${module}: ${tasks.map((task) => task.title).join(', ')}`)
      .join(' | ');
  const expectOutline = (expected: string) => expect.poll(outline).toBe(expected);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  await test.step('split, add, move, merge and undo', async () => {
    await page.getByLabel('Line title').first().focus();
    await expect(page.locator('mark[aria-current=true]')).toHaveText('log in and reset their password');
    await press('Home', ...Array(5).fill('ArrowRight'), 'Mod+Enter', 'Enter');
    await type('Refunds');
    await press('Alt+ArrowDown', 'Alt+ArrowDown');
    await expectOutline('Accounts: Login, Password reset | Shop: Card payments, Refunds');
    await press('Shift+ArrowUp', 'Mod+j');
    await expectOutline('Accounts: Login, Password reset | Shop: Card payments + Refunds');
    await press('Mod+z', 'Mod+z', 'Mod+z', 'Mod+z');
    await expectOutline('Accounts: Login, Password reset,  | Shop: Card payments');
    await press('Mod+Shift+z', 'Mod+Shift+Backspace');
    await expectOutline('Accounts: Login, Password reset | Shop: Card payments');
  });

  await test.step('a new module, filled by pasting', async () => {
    await press('Mod+Shift+Enter');
    await type('Shop floor');
    await press('Enter');
    await app.evaluate(({ clipboard }) =>
      clipboard.writeText('Satellite ground-station calibration\t\nStock report\t6,5'),
    );
    await press('Mod+v');
    await expect(button('Add 2 lines')).toBeFocused();
    expect(await button('Add 2 lines').evaluate(focusAfterClick)).toBe('Stock report');
    await press('Shift+Enter');
    await type('Weekly');
    await press('Escape', 'Mod+Shift+o', 'Mod+Shift+m');
    await type('shop');
    expect(await button('Move').evaluate(focusAfterClick)).toBe('Stock report');
    await button('More actions').click();
    expect(await page.getByRole('menuitem', { name: 'Describe' }).evaluate(focusAfterClick)).toBe('Weekly');
    await press('Escape');
    await button('More actions').press('Enter');
    await expect(page.getByRole('menuitem', { name: 'Describe' })).toBeFocused();
    await press('Enter');
    await expect(page.locator(':focus')).toHaveValue('Weekly');
    await expect
      .poll(async () => (await saved()).scope.tasks.at(-1))
      .toMatchObject({ module: 'Shop', description: 'Weekly', ownEstimate: 6.5, optional: true });
  });

  await test.step('a module that takes another’s name joins it, as one step of undo', async () => {
    const before = await outline();
    await page.getByLabel('Module name').nth(1).selectText();
    await type('Accounts\n');
    await expect.poll(outline).toContain('Accounts: Login, Password reset, Satellite');
    await press('Mod+z');
    await expectOutline(before);
    await page.getByLabel('Line title').last().focus();
  });

  await test.step('the client’s words and an exclusion become tasks', async () => {
    await page.getByRole('region', { name: 'Transcript' }).focus();
    await press('ArrowDown');
    await expect(button('Line from selection')).toBeEnabled();
    // In one turn of the event loop, as on a busy machine: Enter arrives before any `selectionchange`.
    await page.evaluate(() => {
      for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter'])
        document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    });
    await type('Invoices');
    await expect(page.locator('mark[aria-current=true]')).toHaveText('We print invoices by hand.');
    await page.getByRole('tab', { name: 'Left out' }).click();
    await button('Make it a line').click();
    await press('Enter');
    await button('Approve and estimate').click();
    await expectOutline(
      'Accounts: Login, Password reset | Shop floor: Satellite ground-station calibration | ' +
        'Shop: Card payments, Stock report, Invoices, Live chat',
    );
  });

  await test.step('a precedent is rejected, and restored', async () => {
    await button('Card payments').click();
    const first = await button(/^Reject/)
      .first()
      .getAttribute('aria-label');
    await button(first!).click();
    await expect(button('Change the scope')).toBeEnabled();
    await expect(button(first!).or(button('Estimate again without it'))).toHaveCount(0);
    await press('Mod+z');
    await expect(button(first!)).toBeVisible();
    await press('Mod+Shift+z');
    await expect(button('Change the scope')).toBeEnabled();
    await expect(button(first!).or(button('Estimate again without it'))).toHaveCount(0);
    await button('Restore').click();
    await expect(button('Change the scope')).toBeEnabled();
    await expect(button(first!)).toBeVisible();
  });

  await test.step('rejections that overtake each other all count', async () => {
    const rejections = button(/^Reject/);
    await rejections.evaluateAll(async (all: HTMLElement[]) => {
      for (const one of all.slice(0, 3)) await Promise.resolve(one.click());
    });
    await expect(page.getByText('3 rejected')).toBeVisible();
    await expect(button('Change the scope')).toBeEnabled();
    await expect(button('Estimate again without it')).toHaveCount(0);
    await button('Restore all').click();
    await expect(button('Change the scope')).toBeEnabled();
  });

  await test.step('a red task is settled', async () => {
    const hours = page.getByLabel('Your hours for Satellite');
    await expect(page.getByRole('grid').getByRole('row').nth(1)).toContainText('No precedent');
    await expect(button(/^Accept .*placeholders? and validate$/)).toBeVisible();
    await button('Price').click();
    await expect(button('Validate and write proposal')).toBeDisabled();
    await button('Hours').click();
    await hours.pressSequentially('2d');
    await hours.blur();
    await expect(page.getByText('“2d” could not be read as hours')).toBeVisible();
    await expect(hours).toHaveValue('');
    await hours.pressSequentially('40,5');
    await page.getByLabel('Note on your hours').fill('Quoted by a partner');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await button('Flow').click();
    await expect(page.getByRole('button', { name: /^Satellite.*: Your hours$/ })).toBeAttached();
    await button('Hours').click();
    await expect
      .poll(async () => (await saved()).scope.tasks.filter((task) => task.note))
      .toMatchObject([{ ownEstimate: 40.5, fixed: false, note: 'Quoted by a partner' }]);
    await acceptRedTasks(page);
    await button('Validate and write proposal').click();
    await expect.poll(async () => (await saved()).status).toBe('validated');
  });

  await test.step('actual hours reach the history', async () => {
    await choose(page, 'Estimate actions', 'Enter actual hours');
    await page.getByLabel('Actual hours for Login').focus();
    await type('12\n3:30\n');
    await expect(page.getByRole('region', { name: 'Quoted against actual' })).toContainText('15.5');
    await button('Add to the history').click();
    await expect(page.getByText('added: 2')).toBeVisible();
  });
});
