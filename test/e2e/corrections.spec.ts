import { expect } from '@playwright/test';
import { newTask } from '../../graph/domain/scope/scope.ts';
import { enterSample, showScope } from '../support/gates.ts';
import { button, expectStep, test } from './support.ts';

test('each usual correction of a draft takes one action', async ({ launch }) => {
  const window = await launch();
  await enterSample(window);
  const { page, call } = window;
  const id = await showScope(
    window,
    '## Wishes\nWe need a website with online booking. A tide table might be nice.',
    {
      tasks: [
        newTask({ module: 'Marina', title: 'Online booking', description: 'For visiting boats' }),
        newTask({ module: 'Marina', title: 'Cut at the wrong' }),
        newTask({ module: 'Marina', title: 'Good morning' }),
        newTask({ module: 'Delivery', title: 'Testing and acceptance', origin: 'inferred' }),
      ],
      suggestions: [
        newTask({ module: 'Weather', title: 'Tide table', quote: 'A tide table might be nice.' }),
      ],
    },
  );
  const stored = () => call('runs.get', { id });
  const row = (text: string) => page.getByRole('row').filter({ hasText: text });

  await expect(page.getByRole('region', { name: 'Transcript' })).toHaveText(/^Wishes/, {
    useInnerText: true,
  });
  await expect(row('For visiting boats').getByLabel('Line title')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('Satellite ground-station calibration');
  await page.getByLabel('Line title').nth(2).hover();
  await button(page, 'Delete “Good morning”').click();
  await page.getByRole('tab', { name: 'Tray' }).click();
  await button(page, 'Add').click();
  await expect
    .poll(async () => (await stored()).scope.tasks.map(({ title }) => title))
    .toEqual([
      'Online booking',
      'Satellite ground-station calibration',
      'Tide table',
      'Testing and acceptance',
    ]);

  await button(page, 'Approve and estimate').click();
  await button(page, /^Accept .*placeholders? and validate$/).click();
  await expectStep(page, 'Validated');
  const accepted = (await stored()).scope.tasks.filter((task) => task.accepted).map(({ title }) => title);
  expect(accepted).toContain('Satellite ground-station calibration');
  expect(accepted).not.toContain('Online booking');
});
