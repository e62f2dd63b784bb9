import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cross, range, shuffler } from 'd3-array';
import { randomInt, randomLcg, randomLogNormal, randomNormal } from 'd3-random';
import { createApp } from '../../../graph/app/app.ts';
import { FEATURES } from '../../../graph/domain/text/catalogue.ts';
import { SentenceEmbedder } from '../../../graph/engines/embedder/index.ts';
import { EMBEDDING_MODEL } from '../../../graph/engines/embedder/model.ts';
import { VectorStore } from '../../../graph/estimation/search/vector-store.ts';
import { openDatabases } from '../../../graph/storage/open.ts';
import { putTasks } from '../../support/history.ts';
import { nodeHost } from '../../support/host.ts';
import { lastingDir } from '../measure.ts';

const NAMES = FEATURES.map(({ name }) => name.en);
const SUBJECTS = (
  'patients,drivers,tenants,suppliers,students,members,farmers,guests,nurses,dealers,donors,authors,pilots,coaches,' +
  'brokers,chefs,owners,riders,parents,buyers,agents,editors,auditors,fitters,tutors,skippers,vets,florists,porters,judges'
).split(',');
const VERBS = 'Build,Rework,Fix,Extend,Test,Review,Speed up,Migrate,Redesign,Document,Simplify,Secure'.split(
  ',',
);

/** Gives titles that no past task has, and that it has not given before. */
export function freshTitles(): (count: number) => string[] {
  const unseen = shuffler(randomLcg(1))(cross(NAMES, SUBJECTS, (name, subject) => `${name} for ${subject}`));
  return (count) => {
    if (count > unseen.length) throw new Error('The fresh titles have run out.');
    return unseen.splice(0, count);
  };
}

/** Gives the paths of task lists made of such titles. */
export function freshLists(dir: string, titles = freshTitles()): (count: number) => string {
  return (count) => {
    const path = join(dir, `${crypto.randomUUID()}.csv`);
    const rows = titles(count).map((title, index) => `Module ${Math.floor(index / 20)},"${title}"`);
    writeFileSync(path, ['Module,Task', ...rows].join('\n'));
    return path;
  };
}

const generated = lastingDir();

/** Each workspace is generated once in a run, and copied. */
async function copyOf(name: string, write: (dataDir: string) => Promise<void>, dataDir: string) {
  const original = join(generated, name);
  if (!existsSync(original)) await write(original);
  cpSync(original, dataDir, { recursive: true });
}

export const writeLargeHistory = (dataDir: string, size: number) =>
  copyOf(String(size), (original) => generate(original, size), dataDir);

/** With 100,000 past tasks, and 200 estimates of 30 lines. */
export const writeBusyWorkspace = (dataDir: string) => copyOf('busy', addEstimates, dataDir);

async function addEstimates(dataDir: string) {
  await writeLargeHistory(dataDir, 100_000);
  const app = createApp({ dataDir, host: nodeHost });
  await app.call('settings.update', { appearance: { guideSeen: true, language: 'en' } });
  const { id } = await app.call('runs.start', {
    files: [app.files.grant(freshLists(generated)(30), 'read')],
  });
  await app.call('runs.approve', await app.call('runs.wait', { id }));
  await app.call('runs.wait', { id });
  for (const index of range(1, 200)) await app.call('runs.duplicate', { id, name: `Estimate ${index}` });
  await app.close();
}

/** Embedding 100,000 titles takes minutes, so each vector is a blend of its title's real parts, with some noise. */
async function generate(dataDir: string, size: number) {
  const random = randomLcg(1);
  const pick = (items) => items[randomInt.source(random)(items.length)()];
  const { db, checkpoints } = await openDatabases(dataDir);
  const embedder = new SentenceEmbedder(nodeHost.embeddingModelDir);
  const phrases = [...NAMES, ...SUBJECTS, ...VERBS];
  const vectors = await embedder.embed(phrases);
  await embedder.close();
  const vectorOf = new Map(phrases.map((phrase, i) => [phrase, vectors[i]]));
  // The size of tickets. With a median near 8 hours it could be taken for features, and no ticket would be searched.
  const [hours, noise] = [randomLogNormal.source(random)(1.2, 1), randomNormal.source(random)(0, 0.02)];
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
  await new VectorStore(db, EMBEDDING_MODEL.id).put(
    db.prepare('SELECT id FROM tasks ORDER BY id').pluck().all(),
    blends,
  );
  for (const one of [db, checkpoints]) one.close();
}
