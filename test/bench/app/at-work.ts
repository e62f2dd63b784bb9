import { setTimeout as sleep } from 'node:timers/promises';
import { median, range } from 'd3-array';
import { grantIn } from '../../support/page.ts';
import { openWindow } from '../../support/window.ts';
import { scales, timed, type Row } from '../measure.ts';
import { collectGarbage, megabytes } from './processes.ts';

export async function* atWork(dataDir: string, listOf: (count: number) => string): AsyncGenerator<Row> {
  const { app, page, call } = await openWindow(dataDir);
  page.setDefaultTimeout(300_000);
  async function toScope(count: number) {
    const run = await call(
      'runs.wait',
      await call('runs.start', { files: [await grantIn(page, listOf(count))] }),
    );
    await page.getByRole('button', { name: 'Estimates', exact: true }).click();
    await page.getByRole('button', { name: new RegExp(`^${run.name}`) }).click();
    await page.getByRole('button', { name: 'Flow', exact: true }).click();
    return run;
  }
  const approve = async ({ id, draftNumber }) => {
    await call('runs.approve', { id, draftNumber });
    await page.getByText('Hours to review').waitFor();
  };
  async function framesPerSecond(work: () => Promise<unknown>) {
    const counter = await page.evaluateHandle(() => {
      const counter = { frames: 0, since: performance.now(), on: true };
      const count = () => counter.on && (counter.frames++, requestAnimationFrame(count));
      count();
      return counter;
    });
    await work();
    return counter.evaluate(
      (counter) => ((counter.on = false), (1000 * counter.frames) / (performance.now() - counter.since)),
    );
  }

  await approve(await toScope(20));
  async function estimate(count: number) {
    const run = await toScope(count);
    return { ms: await timed(() => approve(run)), MB: await megabytes(app) };
  }
  const [tenth, whole] = [await estimate(100), await estimate(1000)];
  const row = (what: string, unit: 'ms' | 'MB') =>
    scales({
      what,
      unit,
      ours: whole[unit],
      baseline: { what: 'the same with 100 tasks', value: tenth[unit] },
    });
  yield row('Approve 1,000 tasks and reach the second gate, in the window', 'ms');
  yield row('Memory at that gate', 'MB');

  const run = await toScope(500);
  const resting = await framesPerSecond(() => sleep(3000));
  const busy = await framesPerSecond(() => approve(run));
  yield {
    what: 'The flow view while 500 branches finish',
    unit: 'fps',
    ours: busy,
    baseline: { what: 'the idle window', value: resting },
    target: { what: 'within 20%', met: busy >= 0.8 * resting },
  };

  const memory = [];
  for (const index of range(60)) {
    const next = await toScope(20);
    await approve(next);
    await call('runs.finish', { id: next.id, validate: false, wantProposal: true });
    await call('runs.wait', { id: next.id });
    if (index % 2 === 0 || (index >= 10 && index < 50)) continue;
    await collectGarbage(app);
    memory.push(await megabytes(app));
  }
  const [early, late] = [median(memory.slice(0, 5)), median(memory.slice(5))];
  yield {
    what: 'Memory at work, less garbage, after 50 more estimates in a row',
    unit: 'MB',
    ours: late,
    baseline: { what: 'over the first ten', value: early },
    target: { what: 'within 5%', met: late <= 1.05 * early },
  };
  await app.close();
}
