import { join } from 'node:path';
import { range } from 'd3-array';
import { connect, WORKSPACE_FILE } from '../../graph/storage/database.ts';
import { EstimateStore } from '../../graph/storage/estimate-store.ts';
import { prioritySchema, newTask } from '../../graph/domain/scope/scope.ts';
import { openSampleWindow, showScope } from '../support/gates.ts';
import { showRoute, type OpenWindow } from '../support/window.ts';
import { latency, workOnRelease } from './latency.ts';
import { scratchDir, timed, under, type Row } from './measure.ts';

// Negotiating, and the list of estimates, in the real window.

const [FEW_LINES, LINES] = [10, 100];
const [FEW_ESTIMATES, ESTIMATES] = [20, 2000];
const FRAME_MS = 1000 / 60;

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  const window = await openSampleWindow(scratch.path);
  try {
    const [few, many] = [await switching(window, FEW_LINES), await switching(window, LINES)];
    yield under(Math.ceil(FRAME_MS), {
      what: `The window's work on switching a line off, with the new price and risk, ${LINES} lines (95th percentile)`,
      unit: 'ms',
      ours: many.ms,
      baseline: { what: `the same with ${FEW_LINES} lines`, value: few.ms },
    });
    const short = await listing(window, scratch.path, few.id, FEW_ESTIMATES);
    for (const [what, [limit, ours]] of await listing(window, scratch.path, few.id, ESTIMATES)) {
      const baseline = { what: `the same with ${FEW_ESTIMATES}`, value: short.get(what)[1] };
      yield under(limit, { what: `${what}, 2,000 estimates`, unit: 'ms', ours, baseline });
    }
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
  await page.getByRole('grid', { name: 'Hours by task' }).waitFor();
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
  const opening = await timed(async () => {
    await page.getByRole('button', { name: 'Estimates', exact: true }).click();
    await page.getByRole('button', { name: 'Sort by Client' }).waitFor();
  });
  await page.getByRole('button', { name: 'Sort by Client' }).click();
  return new Map([
    ['Opening the list', [300, opening]],
    [
      'A keystroke in the search of the sorted list (95th percentile)',
      [50, await latency(page.getByRole('searchbox'), ['1', 'Backspace'])],
    ],
  ]);
}
