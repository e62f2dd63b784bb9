import { range } from 'd3-array';
import { newTask } from '../../graph/domain/scope/scope.ts';
import { openSampleWindow, showScope } from '../support/gates.ts';
import { RATES } from '../support/proposal.ts';
import { showRoute } from '../support/window.ts';
import { latency } from './latency.ts';
import { atBothSizes, scratchDir, under, type Row } from './measure.ts';
import { emptyWindow } from './support/empty-app.ts';

// From a key going down to the end of the frame that shows it, in the real window, with autosave running.

const WORK = ['Sign-in page', 'Card payments', 'Booking calendar', 'Monthly report', 'Email reminders'];

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  const { keystroke } = await emptyWindow();
  const window = await openSampleWindow(scratch.path);
  await window.call('settings.update', { pricing: RATES });
  const { row, whole } = await atBothSizes(500, (count) => measure(window, count));
  await window.app.close();
  for (const what of Object.keys(whole)) yield under(50, row(what, `${what}, 500 lines`, keystroke));
}

async function measure(window: Awaited<ReturnType<typeof openSampleWindow>>, count: number) {
  const { page } = window;
  const tasks = range(count).map((index) => {
    const title = `${WORK[index % WORK.length]} for branch ${index}`;
    return newTask({
      title,
      module: `Module ${Math.floor(index / 20)}`,
      origin: 'stated',
      quote: `We need this: ${title}.`,
    });
  });
  const id = await showScope(window, tasks.map(({ quote }) => `Client: ${quote}`).join('\n'), { tasks });

  const figures = new Map<string, number>();
  const title = page.getByLabel('Line title').first();
  figures.set('A keystroke in a title', await latency(title, ['a', 'b', 'Backspace']));
  figures.set('Moving a task', await latency(title, ['Alt+ArrowDown', 'Alt+ArrowUp']));
  figures.set('Moving the cursor to another task and its quote', await latency(title, ['ArrowDown']));

  await page.getByRole('button', { name: 'Approve and estimate' }).click();
  await page.getByRole('grid', { name: 'Hours by line' }).waitFor();
  const hours = page.getByLabel(/^Your hours for/).first();
  await hours.fill('1');
  figures.set('Own hours, with the new lines and total', await latency(hours, ['2', 'Backspace']));
  for (const [tab, label] of [
    ['price', 'Role 1'],
    ['proposal', 'Proposal text'],
  ] as const) {
    await showRoute(page, { screen: 'estimate', id, tab });
    if (tab === 'price') await page.getByRole('button', { name: 'Terms', exact: true }).click();
    const field = page.getByLabel(label, { exact: true }).first();
    await field.focus();
    await page.waitForTimeout(1000);
    figures.set(`A keystroke on the ${tab} tab`, await latency(field, ['a', 'Backspace']));
  }
  return Object.fromEntries(figures);
}
