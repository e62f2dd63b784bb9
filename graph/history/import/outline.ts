import { skip, type Row } from './rows.ts';
import { compact, isWord, memoise, normalise, unitNamed } from './words.ts';

// A sheet made for people to read mixes its tasks with headings and totals.

type Amount = 'hours' | 'estimate';

export const isClose = (a: number, b: number): boolean => Math.abs(a - b) < 0.011;

const LONGEST_LABEL = 60;
const MAY_BE_LABEL =
  /tota|sum|gesamt|overall|razem|czas|Σ|buffer|puffer|conting|reserve|colch|imprev|margen/i;

const labelKind = memoise((text: string): 'total' | 'buffer' | 'named total' | null => {
  const words = normalise(text).split(' ');
  const core = words
    .filter((word) => !unitNamed(word) && !/^[\d%]+$/.test(word) && !isQualifier(word))
    .join('');
  if (isWord('total', core) || isWord('total', words.join('')) || /^(sub ?total|zwischensumme)/i.test(text))
    return 'total';
  if (isWord('buffer', core)) return 'buffer';
  return [words[0], words.at(-1)].some((word) => isWord('total', word ?? '')) ? 'named total' : null;
});

const isQualifier = (word: string): boolean =>
  /^(de|project|proyecto|projekt)$/.test(word) ||
  isWord('actual', word) ||
  isWord('estimate', word) ||
  isWord('time', word);

const kindOf = (text: string): ReturnType<typeof labelKind> =>
  text.length <= LONGEST_LABEL && MAY_BE_LABEL.test(text) ? labelKind(text) : null;

/** Skips the rows that say they are totals or buffers. A row with an id of its own is a task, whatever its name. */
export function skipLabelledRows(rows: Row[]): void {
  for (const row of rows) {
    const timeOnly =
      row.filled <= 1 + [...row.hoursCells, ...row.estimateCells].filter((cell) => cell !== '').length;
    const group = timeOnly && /\(\d+\)$/.test(row.label) && (row.title === '' || isGroupedList(rows));
    const kind = row.id && row.id !== row.label && row.title ? null : kindOf(row.title);
    const unnamed = row.title === '' || row.title === '0';
    const labelled = unnamed && [row.label, row.project, row.module].some((text) => kindOf(text) !== null);
    if (row.isSum || group || labelled || (kind === 'total' && !hasOwnId(row))) skip(row, 'total');
    else if (kind === 'buffer' && !hasOwnId(row)) skip(row, 'buffer');
  }
}

const hasOwnId = (row: Row): boolean => /\d/.test(row.id);

/** Its groups are headed `Name (3)`, and its entries fill more columns than those headings do. */
function isGroupedList([first, ...rest]: Row[]): boolean {
  return first !== undefined && /\(\d+\)$/.test(first.label) && rest.some((row) => row.filled > first.filled);
}

/** A row that names only a project or a module heads the rows below it. */
export function applyHeadings(rows: Row[]): void {
  let heading = { sheet: '', project: '', module: '' };
  for (const row of rows) {
    if (row.sheet !== heading.sheet) heading = { sheet: row.sheet, project: '', module: '' };
    if (row.skipped) continue;
    if (!row.title && !row.date && !row.id && (row.project || row.module)) {
      heading = { ...heading, project: row.project || heading.project, module: row.module };
      skip(row, row.hoursCells.some((cell) => cell !== '') ? 'total' : 'heading');
    } else if (!row.project || row.project === heading.project) {
      row.project ||= heading.project;
      row.module ||= heading.module;
    }
  }
}

/** Where there is no module column, a name alone on its row is the module of the tasks below it. */
export function applySections(rows: Row[]): void {
  const isAlone = (row: Row | undefined): boolean => row?.filled === 1 && row.label !== '';
  const body = rows.filter((row) => !row.skipped);
  if (!isAlone(body[0]) || body.every(isAlone)) return;
  let section = '';
  body.forEach((row, index) => {
    const next = body[index + 1];
    const heads = isAlone(row) && next && (index === 0 || !isAlone(next) || next.indent > row.indent);
    const isIndentedTask = index > 0 && row.indent > (body[0]?.indent ?? 0);
    if (!heads || isIndentedTask) return void (row.module ||= section);
    section = row.label.replace(/^\d+[.)]\s+/, '');
    skip(row, 'heading');
  });
}

/** `Total Catalogue` is a total if it adds up the rows above it. `Total price with deposit` is a task. */
export function skipNamedTotals(rows: Row[], amount: Amount): void {
  const empty = { sum: 0, count: 0 };
  let [section, whole] = [{ ...empty }, { ...empty }];
  let previous: Row | undefined;
  for (const row of rows) {
    const value = row[amount] ?? 0;
    if (!row.skipped && !hasOwnId(row) && kindOf(row.title) === 'named total') {
      const rest = normalise(row.title)
        .split(' ')
        .filter((word) => !isWord('total', word))
        .join('');
      const namesGroup = [previous?.module, previous?.project].some((name) => name && compact(name) === rest);
      const addsUp = [section, whole].some(({ sum, count }) => count > 1 && isClose(sum, value));
      if (namesGroup || addsUp) skip(row, 'total');
    }
    if (row.sheet !== (previous ?? row).sheet) whole = { ...empty };
    if (row.skipped?.reason === 'total' || row.skipped?.reason === 'heading') section = { ...empty };
    if (row.skipped) continue;
    for (const run of [section, whole]) Object.assign(run, { sum: run.sum + value, count: run.count + 1 });
    previous = row;
  }
}
