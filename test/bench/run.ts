import '../support/worker-sources.ts';
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { basename } from 'node:path';
import type { Row } from './measure.ts';

// `npm run bench [-- NAME…]` runs each NAME.bench.ts, whose default export yields its rows.

const SUFFIX = '.bench.ts';
const wanted = process.argv.slice(2);
const names = readdirSync(import.meta.dirname).flatMap((file) =>
  file.endsWith(SUFFIX) ? basename(file, SUFFIX) : [],
);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${names.join(', ')}.`);
const figure = (value: number, unit: string) =>
  `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Electron ${process.versions.electron}\n`,
);
console.log('| What | Precedent | Baseline | Target |\n|---|---:|---|---|');
for (const name of wanted.length > 0 ? wanted : names) {
  const rows: AsyncIterable<Row> = (await import(`./${name}${SUFFIX}`)).default();
  for await (const { what, unit, ours, baseline, target } of rows) {
    const against = baseline ? `${figure(baseline.value, unit)}: ${baseline.what}` : '';
    const verdict = target ? `${target.what}: ${target.met ? 'met' : '**missed**'}` : '';
    console.log(`| ${what} | ${figure(ours, unit)} | ${against} | ${verdict} |`);
  }
}
