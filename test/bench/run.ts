import '../support/worker-sources.ts';
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import type { Row } from './measure.ts';

// `npm run bench [-- NAME…]` runs each NAME.bench.ts, whose default export yields its rows.

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => wanted.length === 0 || wanted.includes(file.replace('.bench.ts', '')));
const figure = (value: number, unit: string) =>
  `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Electron ${process.versions.electron}\n`,
);
console.log('| What | Precedent | Baseline | Target |\n|---|---:|---|---|');
for (const file of files) {
  const rows: AsyncIterable<Row> = (await import(`./${file}`)).default();
  for await (const { what, unit, ours, baseline, target } of rows) {
    const against = baseline ? `${figure(baseline.value, unit)}: ${baseline.what}` : '';
    const verdict = target ? `${target.what}: ${target.met ? 'met' : '**missed**'}` : '';
    console.log(`| ${what} | ${figure(ours, unit)} | ${against} | ${verdict} |`);
  }
}
