import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from '@langchain/langgraph';
import { mean } from 'd3-array';
import { getLoadablePath } from 'sqlite-vec';
import { openAccuracy } from '../../graph/app/accuracy/index.ts';
import { createApp } from '../../graph/app/app.ts';
import { createEventBus } from '../../graph/app/event-bus.ts';
import { consensusOf } from '../../graph/domain/hours.ts';
import { emptyReview } from '../../graph/domain/review.ts';
import { emptyScope, newTask } from '../../graph/domain/scope.ts';
import { graphSettingsSchema } from '../../graph/domain/settings.ts';
import { EMBEDDING_MODEL } from '../../graph/engines/embedder/model.ts';
import { MeaningIndex } from '../../graph/history/search/meaning-index.ts';
import { Timeline } from '../../graph/history/search/timeline.ts';
import { VectorStore } from '../../graph/history/search/vector-store.ts';
import { Checkpointer } from '../../graph/storage/checkpointer.ts';
import { connect } from '../../graph/storage/database.ts';
import { openDatabases } from '../../graph/storage/open.ts';
import { buildWorkflow } from '../../graph/workflow/build.ts';
import { nodeHost } from '../support/host.ts';
import { freshTitles, writeLargeHistory } from './large-history.ts';
import { longestStall, timed, type Row } from './measure.ts';

const TASKS = 200;
const SPEED_UPS = { 10_000: 2, 100_000: 4 };

const freshTasks = (count) => freshTitles(count).map((title) => newTask({ title }));

export default async function* (): AsyncGenerator<Row> {
  for (const [size, speedUp] of Object.entries(SPEED_UPS)) {
    const dir = mkdtempSync(join(tmpdir(), 'precedent-bench-'));
    await writeLargeHistory(dir, Number(size));
    const { db, checkpoints } = await openDatabases(dir);
    const accuracy = openAccuracy({ db, host: nodeHost, events: createEventBus(() => {}) });
    const store = new VectorStore(db, EMBEDDING_MODEL.id);
    const plain = plainIndex(db, dir);
    const history = `${Number(size).toLocaleString('en')} past tasks`;

    yield {
      what: `Load and fit ${history}, once after each import`,
      unit: 'ms',
      ours: await timed(accuracy.evidence.calibration),
    };

    const fanOut = (evidence, tasks) => timeFanOut(checkpoints, { ...accuracy, evidence }, tasks);
    await fanOut(accuracy.evidence, freshTasks(TASKS / 4));
    const tasks = freshTasks(TASKS);
    const baseline = {
      what: 'the same graph, embedding once and making one float query a branch',
      value: await fanOut(plainEvidence(plain, accuracy.embedder, tasks), tasks),
    };
    const row = (what, ours): Row => ({
      what: `Fan out ${TASKS} tasks over ${history}, ${what}`,
      unit: 'ms',
      ours,
      baseline,
      target: { what: `${speedUp} times faster`, met: ours * speedUp <= baseline.value },
    });
    const read = freshTasks(TASKS);
    await accuracy.prepare(read);
    yield row('titles embedded while the draft was read', await fanOut(accuracy.evidence, read));
    yield row('titles embedded after approval', await fanOut(accuracy.evidence, freshTasks(TASKS)));

    const recall = await recallOf(
      db,
      store,
      plain,
      await accuracy.embedder.embed(read.map((task) => task.title)),
    );
    yield {
      what: `Exact five nearest found among ${history}`,
      unit: '%',
      ours: recall,
      target: { what: '98%', met: recall >= 98 },
    };

    await accuracy.close();
    for (const one of [plain, db, checkpoints]) one.close();
    yield* wholeApp(dir, history);
    rmSync(dir, { recursive: true });
  }
}

function plainIndex(db, dir) {
  const plain = connect(join(dir, 'plain.db'));
  plain.loadExtension(getLoadablePath());
  plain.prepare('ATTACH ? AS workspace').run(db.name);
  plain.exec(`CREATE VIRTUAL TABLE plain USING vec0(vector float[${EMBEDDING_MODEL.dimensions}] distance_metric=cosine);
              INSERT INTO plain (rowid, vector) SELECT task_id, vector FROM task_vectors`);
  return plain;
}

const fiveNearest = (plain) =>
  plain.prepare(`SELECT id, title, project, completed, hours, distance
                 FROM (SELECT rowid AS id, distance FROM plain WHERE vector MATCH ? AND k = 5) JOIN tasks USING (id)`);

function plainEvidence(plain, embedder, tasks) {
  const query = fiveNearest(plain);
  let vectors;
  return {
    async estimate({ task }) {
      const all = await (vectors ??= embedder.embed(tasks.map(({ title }) => title)));
      const precedents = query.all(all[tasks.findIndex(({ id }) => id === task.id)]);
      return {
        basis: 'history',
        hours: null,
        precedents,
        consensus: consensusOf(precedents),
        doubts: [],
        attempts: [],
      };
    },
  };
}

/** From the approval to the checkpoint that follows the last branch. */
async function timeFanOut(checkpoints, ports, tasks) {
  const graph = buildWorkflow({ ...ports, languageModel: () => null }, new Checkpointer(checkpoints));
  const config = {
    configurable: { thread_id: crypto.randomUUID() },
    context: {
      ...{ author: '', firm: '', client: '', project: '', language: 'en' },
      constraints: { deadline: null, budget: null },
      preferences: { ...graphSettingsSchema.parse({}), engine: 'built-in' },
    },
    durability: 'sync',
    maxConcurrency: 64,
    interruptBefore: ['recover_and_handover'],
  };
  await graph.invoke({ source: { kind: 'tasks', tasks } }, config);
  let state;
  const approve = new Command({
    resume: { action: 'approve', review: emptyReview, scope: { ...emptyScope, tasks } },
  });
  const ms = await timed(async () => (state = await graph.invoke(approve, config)));
  if (Object.keys(state.estimates).length !== tasks.length) throw new Error('A branch is missing.');
  return ms;
}

async function recallOf(db, store, plain, queries) {
  const timeline = new Timeline(db);
  const index = new MeaningIndex(timeline, store);
  const exact = fiveNearest(plain);
  return mean(queries, (query) => {
    const found = new Set(index.shortlist(query, timeline.whole).map((task) => task.id));
    return 100 * mean(exact.all(query), ({ id }) => Number(found.has(id)));
  });
}

async function* wholeApp(dataDir, history): AsyncGenerator<Row> {
  const app = createApp({ dataDir, host: nodeHost });
  const path = join(dataDir, 'tasks.csv');
  writeFileSync(path, ['Task', ...freshTasks(1000).map(({ title }) => `"${title}"`)].join('\n'));
  const { id, draftNumber } = await app.call(
    'runs.wait',
    await app.call('runs.start', { files: [app.files.grant(path, 'read')] }),
  );
  let run;
  const stall = await longestStall(async () => {
    await app.call('runs.approve', { id, draftNumber });
    run = await app.call('runs.wait', { id });
  });
  if (run.status !== 'review_gate') throw new Error(`The estimate ended as ${run.status}.`);
  yield {
    what: `Longest stall while estimating 1,000 tasks over ${history}`,
    unit: 'ms',
    ours: stall,
    target: { what: 'under 100 ms', met: stall < 100 },
  };
  yield { what: `Backtest ${history}`, unit: 'ms', ours: await timed(() => app.call('accuracy.backtest')) };
  await app.close();
}
