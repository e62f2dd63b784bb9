import { join } from 'node:path';
import { range } from 'd3-array';
import { connect, WORKSPACE_FILE } from '../../graph/storage/database.ts';
import { EstimateStore } from '../../graph/storage/estimate-store.ts';
import { prioritySchema, newTask } from '../../graph/domain/scope/scope.ts';
import { openSampleWindow, showScope } from '../support/gates.ts';
import { showRoute, type OpenWindow } from '../support/window.ts';
import { latency, untilTrue, workOnRelease } from './latency.ts';
import { atBothSizes, scratchDir, under, type Row } from './measure.ts';
import { emptyWindow } from './support/empty-app.ts';

// Negotiating, and the list of estimates, in the real window.

const [FEW_LINES, LINES] = [10, 100];
const ESTIMATES = 2000;
const FRAME_MS = 1000 / 60;

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  const { click, keystroke } = await emptyWindow();
  const window = await openSampleWindow(scratch.path);
  try {
    const [few, many] = [await switching(window, FEW_LINES), await switching(window, LINES)];
    yield under(Math.ceil(FRAME_MS), {
      what: `The window's work on switching a line off, with the new price and risk, ${LINES} lines (95th percentile)`,
      unit: 'ms',
      ours: many.ms,
      baseline: { what: 'one frame at 60 a second', value: FRAME_MS },
      tenth: few.ms,
    });
    const { row } = await atBothSizes(ESTIMATES, (count) => listing(window, scratch.path, few.id, count));
    yield under(300, row('opening', 'Opening the list of 2,000 estimates', click));
    yield under(50, row('keystroke', 'A keystroke in its search (95th percentile)', keystroke));
  } finally {
    await window.app.close();
  }
}

async function switching(window: OpenWindow, count: number) {
  const { page } = window;
  const tasks = range(count).map((index) =>
    newTask({
      title: `Report ${index}`,
      module: `Module ${index % 8}`,
      priority: prioritySchema.options[index % 3],
      ownEstimate: 8,
    }),
  );
  const id = await showScope(window, 'Client: We need some reports.', { tasks });
  await page.getByRole('button', { name: 'Approve and estimate' }).click();
  await page.getByRole('grid', { name: 'Hours by line' }).waitFor();
  await page.getByRole('button', { name: 'Price', exact: true }).click();
  await page.getByRole('button', { name: 'Lines and budget' }).click();
  return { id, ms: await workOnRelease(page.getByLabel('Report 0', { exact: true }), 'Space') };
}

async function listing({ page }: OpenWindow, dir: string, id: string, count: number) {
  const db = connect(join(dir, 'sample', WORKSPACE_FILE));
  const store = new EstimateStore(db);
  const { estimate } = store.read(id);
  db.pragma('synchronous = OFF');
  for (const index of range(store.list().length, count)) {
    const copy = { ...estimate, name: `Project ${index}`, client: `Client ${index % 300}` };
    await store.add(crypto.randomUUID(), copy, { status: 'review_gate', engine: 'built-in', ownerPid: null });
  }
  db.close();
  await showRoute(page, { screen: 'history' });
  const opening = await untilTrue(
    page,
    () => document.querySelector('[aria-label="Sort by Client"]') !== null,
    null,
    () => page.getByRole('button', { name: 'Estimates', exact: true }).click(),
  );
  await page.getByRole('button', { name: 'Sort by Client' }).click();
  return { opening, keystroke: await latency(page.getByRole('searchbox'), ['1', 'Backspace']) };
}
