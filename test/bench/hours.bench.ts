import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from '@langchain/langgraph';
import { cross, mean, range, shuffler } from 'd3-array';
import { randomInt, randomLcg, randomLogNormal, randomNormal } from 'd3-random';
import { getLoadablePath } from 'sqlite-vec';
import { openAccuracy } from '../../graph/app/accuracy/index.ts';
import { createApp } from '../../graph/app/app.ts';
import { createEventBus } from '../../graph/app/event-bus.ts';
import { FEATURES } from '../../graph/domain/catalogue.ts';
import { consensusOf } from '../../graph/domain/hours.ts';
import { emptyReview } from '../../graph/domain/review.ts';
import { emptyScope, newTask } from '../../graph/domain/scope.ts';
import { graphSettingsSchema } from '../../graph/domain/settings.ts';
import { EMBEDDING_MODEL } from '../../graph/engines/embedder/model.ts';
import { MeaningIndex } from '../../graph/history/search/meaning-index.ts';
import { Timeline } from '../../graph/history/search/timeline.ts';
import { VectorStore } from '../../graph/history/search/vector-store.ts';
import { putTasks } from '../../graph/history/task-store.ts';
import { Checkpointer } from '../../graph/storage/checkpointer.ts';
import { connect } from '../../graph/storage/database.ts';
import { openDatabases } from '../../graph/storage/open.ts';
import { buildWorkflow } from '../../graph/workflow/build.ts';
import { nodeHost } from '../support/host.ts';
import { longestStall, timed, type Row } from './measure.ts';

const TASKS = 200;
const SPEED_UPS = { 10_000: 2, 100_000: 4 };
const NAMES = FEATURES.map(({ name }) => name.en);
const SUBJECTS = (
  'patients,drivers,tenants,suppliers,students,members,farmers,guests,nurses,dealers,donors,authors,pilots,coaches,' +
  'brokers,chefs,owners,riders,parents,buyers,agents,editors,auditors,fitters,tutors,skippers,vets,florists,porters,judges'
).split(',');
const VERBS = 'Build,Rework,Fix,Extend,Test,Review,Speed up,Migrate,Redesign,Document,Simplify,Secure'.split(
  ',',
);

const random = randomLcg(1);
const pick = (items) => items[randomInt.source(random)(items.length)()];
const unseenTitles = shuffler(random)(cross(NAMES, SUBJECTS, (name, subject) => `${name} for ${subject}`));
const freshTasks = (count) => unseenTitles.splice(0, count).map((title) => newTask({ title }));

export default async function* (): AsyncGenerator<Row> {
  for (const [size, speedUp] of Object.entries(SPEED_UPS)) {
    const dir = mkdtempSync(join(tmpdir(), 'precedent-bench-'));
    const { db, checkpoints } = await openDatabases(dir);
    const accuracy = openAccuracy({ db, host: nodeHost, events: createEventBus(() => {}) });
    const store = new VectorStore(db, EMBEDDING_MODEL.id);
    await fillHistory(db, store, accuracy.embedder, Number(size));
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

/** Embedding 100,000 titles takes minutes, so each vector is a blend of its title's real parts, with some noise. */
async function fillHistory(db, store, embedder, size) {
  const phrases = [...NAMES, ...SUBJECTS, ...VERBS];
  const vectors = await embedder.embed(phrases);
  const vectorOf = new Map(phrases.map((phrase, i) => [phrase, vectors[i]]));
  const [hours, noise] = [randomLogNormal.source(random)(2, 1), randomNormal.source(random)(0, 0.02)];
  const parts = range(size).map(() => [pick(VERBS), pick(NAMES), pick(SUBJECTS)]);
  const tasks = parts.map(([verb, name, subject], i) => ({
    key: `task-${i}`,
    project: `Project ${Math.floor(i / 100)}`,
    module: subject,
    title: `${verb} ${name} for ${subject}`,
    description: '',
    estimate: hours(),
    hours: hours(),
    started: null,
    completed: new Date(Date.UTC(2020, 0, 1 + (i * 2000) / size)).toISOString().slice(0, 10),
  }));
  db.transaction(() => putTasks(db, tasks))();
  const blends = parts.map((own) => {
    const [verb, name, subject] = own.map((part) => vectorOf.get(part));
    const blend = name.map((value, i) => value + 0.4 * verb[i] + 0.7 * subject[i] + noise());
    const length = Math.hypot(...blend);
    return blend.map((value) => value / length);
  });
  await store.put(db.prepare('SELECT id FROM tasks ORDER BY id').pluck().all(), blends);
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
