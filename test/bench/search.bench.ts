import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, range } from 'd3-array';
import { FEATURES } from '../../graph/domain/text/catalogue.ts';
import { findTasks } from '../../graph/history/browse.ts';
import { WORKSPACE_FILE, withConnection } from '../../graph/storage/database.ts';
import { openWindow, showRoute } from '../support/window.ts';
import { untilTrue } from './latency.ts';
import { atBothSizes, scratchDir, timed, under, type Row } from './measure.ts';
import { emptyCommand } from './support/empty-app.ts';
import { freshLists, writeLargeHistory } from './support/large-history.ts';
import { plainIndex } from './support/plain-index.ts';
import { timedCommand } from './support/processes.ts';

const SEARCHED = FEATURES.filter(({ name }) => name.en.includes(' ')).slice(0, 5);
/** A quick typist's. */
const KEY_GAP_MS = 100;
/** The most that a search by meaning adds to the tasks that have the words. */
const SIMILAR = 50;

export default async function* (): AsyncGenerator<Row> {
  const { row, whole } = await atBothSizes(100_000, measure);
  const byLike = { what: 'SQL’s LIKE on every task, with no window', value: whole.like };
  const byFloats = { what: 'one float query, with no model or window', value: whole.floats };
  yield under(50, row('words', 'By words among 100,000 tasks, from the last keystroke to the rows', byLike));
  yield row('meaning', 'By meaning, with the pause that it waits for', byFloats);
  yield row('cold', 'The first search by meaning, which loads the model and the history', byFloats);
  yield row('command', "One task's precedents and hours on the command line", await emptyCommand());
}

async function measure(size: number) {
  using scratch = scratchDir();
  const dataDir = scratch.path;
  await writeLargeHistory(dataDir, size);
  const { queries, ...plain } = await withConnection(join(dataDir, WORKSPACE_FILE), async (db) => ({
    queries: SEARCHED.map(({ name }) => tellingStartOf(db, name.en)),
    ...(await plainTimes(db)),
  }));

  const { app, page, call } = await openWindow(dataDir);
  await call('settings.update', { appearance: { guideSeen: true, language: 'en' } });
  await showRoute(page, { screen: 'history' });
  const field = page.getByLabel('Search by words or by meaning');
  async function search(typed: string, last: string, least: number, most: number) {
    await field.fill('');
    await page.waitForFunction(showsTasks, [size, size]);
    await field.pressSequentially(typed, { delay: KEY_GAP_MS });
    const enter = () => (typed ? page.keyboard.press(last) : field.fill(last));
    return untilTrue(page, showsTasks, [least, most], enter);
  }

  // No past task is in Spanish, so these are found by meaning or not at all.
  const [meaning, words] = [[], []];
  for (const { name } of SEARCHED) meaning.push(await search('', `${name.es} para pacientes`, 1, SIMILAR));
  // The day's backup begins five seconds after the start.
  await sleep(2000);
  for (const { text, count } of queries)
    words.push(await search(text.slice(0, -1), text.at(-1), count, count + SIMILAR));
  await app.close();

  // The command line has no search of its own: estimating a task lists its precedents.
  const command = await timedCommand([
    'estimate',
    freshLists(dataDir)(1),
    '--yes',
    '--json',
    '--data',
    dataDir,
  ]);
  return { ...plain, cold: meaning[0], meaning: median(meaning.slice(1)), words: median(words), command };
}

/** As much of the name as is typed when a key last changes what is found, so that its answer can be told apart. */
function tellingStartOf(db, name: string) {
  const countOf = (text: string) =>
    findTasks(db, { filter: { text, project: null, from: null, to: null }, similar: [] }).ids.length;
  for (const length of range(name.length, 1, -1)) {
    const [count, before] = [length, length - 1].map((end) => countOf(name.slice(0, end)));
    if (count > 0 && (before === 0 || Math.abs(count - before) > SIMILAR))
      if (count > SIMILAR || before > 0) return { text: name.slice(0, length), count };
  }
  throw new Error(`No key of "${name}" changes what is found.`);
}

/** In the page: whether it counts that many tasks, and has filled in their rows. */
function showsTasks([least, most]: number[]) {
  const count = [...document.querySelectorAll('[role=status]')]
    .map(({ textContent }) => Number(/^([\d,]+) tasks?,/.exec(textContent)?.[1].replaceAll(',', '')))
    .find((count) => count >= 0);
  const rows = [...document.querySelectorAll('main [role=row]')];
  return count >= least && count <= most && rows.length > 1 && rows.every(({ textContent }) => textContent);
}

async function plainTimes(db) {
  const like = db.prepare(
    'SELECT id, hours FROM tasks WHERE title LIKE :text OR module LIKE :text OR description LIKE :text',
  );
  const vector = db.prepare('SELECT vector FROM task_vectors').pluck().get();
  using index = plainIndex(db);
  const times = { like: [], floats: [] };
  for (const { name } of SEARCHED) {
    times.like.push(await timed(() => like.all({ text: `%${name.en}%` })));
    times.floats.push(await timed(() => index.nearest(vector)));
  }
  return { like: median(times.like), floats: median(times.floats) };
}
