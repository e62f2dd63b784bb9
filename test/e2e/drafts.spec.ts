import { expect } from '@playwright/test';
import { newTask } from '../../graph/domain/scope/scope.ts';
import { enterSample, showScope } from '../support/gates.ts';
import { showRoute } from '../support/window.ts';
import { choose, test } from './support.ts';

const TRANSCRIPT = [
  'Ines: We need online booking. We also sell gift cards.',
  'Ines: A tide table might be nice. Some people ask for a forum. We had a blog once.',
].join('\n');

test('the tray, feedback and a later mail are each gone through with single keys', async ({ launch }) => {
  const window = await launch();
  await enterSample(window);
  const { page, call } = window;
  const line = (title: string, quote: string) =>
    newTask({ module: 'Marina', title, quote, origin: 'stated' });
  const id = await showScope(window, TRANSCRIPT, {
    tasks: [
      line('Online booking', 'We need online booking.'),
      line('Gift cards', 'We also sell gift cards.'),
    ],
    suggestions: [
      line('Tide table', 'A tide table might be nice.'),
      line('Forum', 'Some people ask for a forum.'),
      line('Blog', 'We had a blog once.'),
    ],
  });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const stored = async () => {
    const { tasks, suggestions, excluded } = (await call('runs.get', { id })).scope;
    return [tasks, suggestions, excluded]
      .map((lines) => lines.map(({ title }) => title).join(', '))
      .join(' | ');
  };

  await test.step('words with no line lead to the tray', async () => {
    await page.locator('mark', { hasText: 'tide table' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Tide table' })).toBeFocused();
    for (const key of ['Enter', 'x', 'Backspace']) await page.keyboard.press(key);
    await expect.poll(stored).toBe('Online booking, Gift cards, Tide table |  | Forum');
  });

  await test.step('feedback is shown as changes, and undone after the window was loaded afresh', async () => {
    await choose(page, 'Improve the draft', 'Another draft…');
    await page.keyboard.type('Rename tide table to Tides. Add a map. Make it sing');
    await button('Draft again').click();
    await expect(page.getByRole('list', { name: 'Changes' }).getByRole('listitem')).toHaveText([
      /^TidesChanged/,
      /^MapNew/,
    ]);
    await expect(page.locator('q', { hasText: 'Make it sing' })).toBeVisible();
    await showRoute(page, { screen: 'estimate', id });
    await button('Undo').click();
    await expect.poll(stored).toBe('Online booking, Gift cards, Tide table |  | Forum');
  });

  await test.step('a later mail outlasts Escape, and its withdrawal is rejected', async () => {
    await choose(page, 'Improve the draft', 'Add a meeting…');
    await page.keyboard.type('We do not need gift cards.');
    await page.keyboard.press('Escape');
    await choose(page, 'Improve the draft', 'Add a meeting…');
    await button('Read it in').click();
    const change = page.getByRole('list', { name: 'Changes' }).getByRole('listitem');
    await expect(change).toHaveText(/^Gift cardsTaken outWe do not need gift cards/);
    await change.press('Backspace');
    await expect.poll(stored).toBe('Online booking, Tide table, Gift cards |  | Forum');
  });

  await test.step('a mail that changes nothing says so', async () => {
    await choose(page, 'Improve the draft', 'Add a meeting…');
    await page.keyboard.type('Thanks, see you on Tuesday.');
    await button('Read it in').click();
    await expect(page.getByText('no line is new, changed or withdrawn')).toBeVisible();
  });

  await test.step('Escape keeps what was pasted for a new estimate', async () => {
    await showRoute(page, { screen: 'estimates' });
    const pasted = page.getByLabel('Paste a transcript');
    await button('New estimate').last().click();
    await pasted.fill(TRANSCRIPT);
    await page.keyboard.press('Escape');
    await expect(pasted).toHaveCount(0);
    await button('New estimate').last().click();
    await expect(pasted).toHaveValue(TRANSCRIPT);
  });
});
