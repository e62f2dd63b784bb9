import { format } from 'prettier';
import type { Row } from '../measure.ts';

/** Ten times the input may cost this many times as much. */
const MAX_GROWTH = 12;

const digits = (value: number, maximumSignificantDigits = 3) =>
  value.toLocaleString('en', { maximumSignificantDigits });

const COLUMNS: Record<string, (row: Row) => string | undefined> = {
  What: ({ what }) => what,
  Precedent: ({ ours, unit }) => `${digits(ours)} ${unit}`,
  Baseline: ({ baseline, unit }) => baseline && `${digits(baseline.value)} ${unit}: ${baseline.what}`,
  Goal: ({ target }) => target && `${target.what}: ${target.met ? 'met' : '**missed**'}`,
  Growth({ tenth, ours, unit }) {
    if (tenth === undefined) return undefined;
    const growth = `${digits(ours / tenth, 2)} × ${digits(tenth)} ${unit}`;
    return ours <= MAX_GROWTH * tenth ? growth : `${growth}: **too steep**`;
  },
};

/** In Markdown, laid out as the documentation is, and without the columns that no row fills. */
export async function tableOf(rows: Row[]) {
  const columns = Object.entries(COLUMNS).filter(([, cell]) => rows.some(cell));
  const lines = [
    columns.map(([name]) => name),
    columns.map(([name]) => (name === 'Precedent' ? '--:' : '---')),
    ...rows.map((row) => columns.map(([, cell]) => cell(row) ?? '')),
  ];
  const table = lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return (await format(table, { parser: 'markdown' })).trimEnd();
}
