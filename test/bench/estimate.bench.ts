import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Annotation, Send, START, StateGraph } from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { median, range } from 'd3-array';
import { grantIn } from '../support/page.ts';
import { openWindow } from '../support/window.ts';
import { atBothSizes, scratchDir, timed, under, type Row } from './measure.ts';
import { emptyWindow } from './support/empty-app.ts';
import { freshLists, writeBusyWorkspace } from './support/large-history.ts';
import { collectGarbage, megabytes } from './support/processes.ts';

export default async function* (): AsyncGenerator<Row> {
  using scratch = scratchDir();
  await writeBusyWorkspace(scratch.path);
  const listOf = freshLists(scratch.path);
  const [empty, fanOut] = [await emptyWindow(), await emptyFanOut(scratch.path, 1000)];
  const { app, page, call } = await openWindow(scratch.path);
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
  const { row } = await atBothSizes(1000, async (count) => {
    const run = await toScope(count);
    return { ms: await timed(() => approve(run)), memory: await megabytes(app) };
  });
  yield under(
    4000,
    row('ms', 'Approve 1,000 lines and reach the second gate, with 100,000 past tasks', fanOut),
  );
  yield row('memory', 'Memory at that gate, garbage included', empty.memory, 'MB');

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
  yield under(450, {
    what: 'Memory at work, less garbage, after 60 more estimates in a row',
    unit: 'MB',
    ours: late,
    baseline: empty.memory,
  });
  yield {
    what: 'The same, as a test for leaks',
    unit: 'MB',
    ours: late,
    baseline: { what: 'over the first ten', value: early },
    target: { what: 'within 5%', met: late <= 1.05 * early },
  };
  await app.close();
}

async function emptyFanOut(dir: string, branches: number) {
  const graph = new StateGraph(
    Annotation.Root({ done: Annotation({ reducer: (a, b) => a + b, default: () => 0 }) }),
  )
    .addNode('branch', () => ({ done: 1 }))
    .addConditionalEdges(START, () => range(branches).map(() => new Send('branch', {})))
    .compile({ checkpointer: SqliteSaver.fromConnString(join(dir, 'empty.db')) });
  const config = { configurable: { thread_id: '1' }, durability: 'sync', maxConcurrency: 64 };
  return {
    what: 'LangGraph alone, with as many empty branches',
    value: await timed(() => graph.invoke({ done: 0 }, config)),
  };
}
