import '../support/worker-sources.ts';
import { cpus, totalmem } from 'node:os';
import { tableOf } from './support/table.ts';

// `npm run bench [-- NAME…]` runs each NAME.bench.ts, whose default export yields its rows, and prints Markdown.

/** With no name given, these run. They are the results of docs/development/benchmarks.md. */
const TIMINGS = {
  start: 'Starting',
  'first-use': 'A first proposal',
  import: 'Importing',
  search: 'Searching the history',
  briefs: 'From a brief to its scope',
  embedding: 'Embedding',
  hours: 'Finding the hours',
  estimate: 'Estimating in the window',
  editing: 'Editing',
  export: 'Exporting',
  deal: 'From the price to the actual hours',
  pipeline: 'Negotiating, and the list of estimates',
  team: 'The team folder',
  backup: 'Backups',
};
const TITLES = {
  ...TIMINGS,
  scoping: 'How well briefs are scoped',
  speech: 'How well speech is heard',
  'speech-speed': 'Transcribing',
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TIMINGS);
const unknown = names.find((name) => !Object.hasOwn(TITLES, name));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(TITLES).join(', ')}.`);

const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`## Results\n\nMeasured on ${machine}, with Electron ${process.versions.electron}.`);
for (const name of names) {
  const started = performance.now();
  try {
    const rows = await Array.fromAsync((await import(`./${name}.bench.ts`)).default());
    console.log(`\n### ${TITLES[name]}\n\n${await tableOf(rows)}`);
    console.error(`${name} took ${Math.round((performance.now() - started) / 1000)} s.`);
  } catch (error) {
    console.error(`${name} failed.`, error);
    process.exitCode = 1;
  }
}
// A benchmark that failed may have left a window or a thread open.
process.exit();
