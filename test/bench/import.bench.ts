import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { atBothSizes, atMost, scratchDir, under, type Row } from './measure.ts';
import { jiraExport } from './support/jira-export.ts';

export default async function* (): AsyncGenerator<Row> {
  const { row, whole } = await atBothSizes(100_000, measure);
  const time = { what: 'a bare parse and insert', value: whole['bare ms'] };
  const memory = { ...time, value: whole['bare mb'] };
  const peak = (name: string) => under(500, row(`${name} mb`, 'Its peak memory', memory, 'MB'));
  yield atMost(2, row('first ms', 'Import 100,000 Jira rows', time));
  yield peak('first');
  yield under(100, row('first stall', 'Its longest stall', { ...time, value: whole['bare stall'] }));
  yield row('again ms', 'Import the same file again', time);
  yield peak('again');
  yield row('more ms', 'Import 300 more rows', { ...time, what: `${time.what} of the 100,000` });
  yield peak('more');
}

async function measure(rows: number) {
  using scratch = scratchDir();
  const [all, more] = ['all.csv', 'more.csv'].map((name) => join(scratch.path, name));
  writeFileSync(all, jiraExport(rows));
  writeFileSync(more, jiraExport(300, 8));
  const script = join(import.meta.dirname, 'support', 'import-alone.ts');
  const figures = {};
  for (const [name, kind, path] of [
    ['bare', 'bare', all],
    ['first', 'first', all],
    ['again', 'further', all],
    ['more', 'further', more],
  ]) {
    const printed = execFileSync(process.execPath, [script, kind, path, join(scratch.path, 'data')]);
    for (const [figure, value] of Object.entries(JSON.parse(printed))) figures[`${name} ${figure}`] = value;
  }
  return figures;
}
