import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grantIn } from '../support/page.ts';
import { answerDialogsWith, openWindow, showRoute } from '../support/window.ts';
import { untilShown } from './latency.ts';
import { atBothSizes, scratchDir, type Row } from './measure.ts';
import { emptyCommand, emptyWindow } from './support/empty-app.ts';
import { freshTitles } from './support/large-history.ts';
import { timedCommand } from './support/processes.ts';

// One deal in the window, from each click to the frame that shows its result, and another on the command line.

const LINES = 1000;
const [RATE, HOURS] = [80, 8];
const STEPS = {
  fit: 'Fit 1,000 lines to a budget',
  win: 'Win them',
  change: 'Compare 100 requests with that contract',
  tracker: 'Export the lines for a tracker',
  actuals: 'Read 1,000 tickets back as actual hours',
};

export default async function* (): AsyncGenerator<Row> {
  const { row } = await atBothSizes(LINES, async (lines) => {
    using scratch = scratchDir();
    const deal = writeDeal(scratch.path, lines);
    const window = await inWindow(deal);
    const command = await onCommandLine(deal);
    return Object.fromEntries([
      ...Object.entries(window),
      ...Object.entries(command).map(([step, ms]) => [`${step} command`, ms]),
    ]);
  });
  for (const [step, what] of Object.entries(STEPS)) {
    yield row(step, `${what}, in the window`, (await emptyWindow()).click);
    yield row(`${step} command`, 'The same on the command line', await emptyCommand());
  }
}

function writeDeal(dir: string, lines: number) {
  const [dataDir, tasks, requests, tracker, tickets, proposal] = [
    'data',
    'tasks.csv',
    'requests.csv',
    'tracker.csv',
    'tickets.csv',
    'proposal.md',
  ].map((name) => join(dir, name));
  const titles = freshTitles();
  const list = (count: number) =>
    titles(count)
      .map(
        (title, at) =>
          `Module ${Math.floor(at / 20)},"${title}",${['must', 'should', 'could'][at % 3]},${HOURS}`,
      )
      .toSpliced(0, 0, 'Module,Task,Priority,Estimated hours')
      .join('\n');
  writeFileSync(tasks, list(lines));
  writeFileSync(requests, list(lines / 10));

  /** A finished ticket for each line of the tracker's file. */
  function writeTickets() {
    const labels = readFileSync(tracker, 'utf8').match(/precedent-[\w-]+/g);
    const rows = [...new Set(labels)].map((label, at) => `M-${at},Ticket ${at},Done,${label},36000`);
    if (rows.length < lines) throw new Error(`The tracker's file has ${rows.length} of ${lines} lines.`);
    writeFileSync(tickets, ['Issue key,Summary,Status,Labels,Time Spent', ...rows].join('\n'));
  }
  const budget = String(0.7 * lines * HOURS * RATE);
  return { dataDir, tasks, requests, tracker, tickets, proposal, budget, writeTickets };
}

async function inWindow({ dataDir, tasks, requests, tracker, tickets, proposal, budget, writeTickets }) {
  const { app, page, call } = await openWindow(dataDir);
  const click = (name: string | RegExp) => () => page.getByRole('button', { name, exact: true }).click();
  await call('settings.update', {
    appearance: { guideSeen: true, language: 'en' },
    pricing: { roles: [{ name: 'Developer', rate: RATE, cost: 50 }] },
  });
  const { id } = await call('runs.start', { files: [await grantIn(page, tasks)] });
  await call('runs.approve', await call('runs.wait', { id }));
  await call('runs.wait', { id });

  await showRoute(page, { screen: 'estimate', id, tab: 'price' });
  await click('Lines and budget')();
  await page.getByLabel('Client’s budget', { exact: true }).fill(budget);
  await page.keyboard.press('Enter');
  const fit = await untilShown(page, /Move [\d,]+ lines/, click('Fit to the budget'));
  await page.keyboard.press('Escape');

  await click(/^Validate and/)();
  await page.locator('header').getByText('Validated').waitFor();
  await answerDialogsWith(app, proposal);
  const file = await call('files.chooseTarget', { name: 'proposal.md' });
  await call('proposals.export', { id, format: 'md', file, acceptFlags: true });
  await showRoute(page, { screen: 'estimate', id, tab: 'price' });
  await page.getByLabel('Outcome').selectOption('won');
  const win = await untilShown(page, 'New change order', click('Mark as won'));

  await answerDialogsWith(app, tracker);
  await click('Export for a tracker')();
  const exported = await untilShown(page, 'Saved tracker.csv', () =>
    page.getByRole('menuitem', { name: 'Jira' }).click(),
  );

  await click('New change order')();
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(requests);
  const change = await untilShown(page, 'Scope to approve', click('Compare with the contract'));

  writeTickets();
  await showRoute(page, { screen: 'estimate', id, tab: 'actuals' });
  const choose = () => page.locator('input[type=file]').setInputFiles(tickets);
  const actuals =
    (await untilShown(page, /Import [\d,]+ rows/, choose)) +
    (await untilShown(page, 'Margin at completion', click(/^Import [\d,]+ rows$/)));
  await app.close();
  return { fit, win, change, tracker: exported, actuals };
}

async function onCommandLine({ dataDir, tasks, requests, tracker, tickets, proposal, budget, writeTickets }) {
  let id;
  const run = (...args: string[]) =>
    timedCommand([...args, '--json', '--data', dataDir], ([result]) => (id ??= result.id));
  await run('estimate', tasks, '--yes');
  const fit = await run('fit', id, '--budget', budget);
  await run('export', id, proposal, '--accept-flags');
  const win = await run('win', id);
  const exported = await run('export', id, tracker);
  const change = await run('change', id, requests, '--review');
  writeTickets();
  return { fit, win, change, tracker: exported, actuals: await run('actuals', id, tickets) };
}
