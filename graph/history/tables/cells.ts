import { dateOfSerial } from './dates.ts';
import { HEAD_LINES, type Cell, type Line, type Sheet } from './sheet.ts';
import { compact, unitNamed } from './words.ts';

// What a workbook's formats, formulas and merges mean, whichever kind of file holds them. They are what tell
// 26:30 hours from a date in January 1900, and a subtotal from a task.

export type Shown = 'number' | 'date' | 'moment' | 'duration' | 'percent';

/** Counted as lines and their cells are. */
export interface Merge {
  firstLine: number;
  lastLine: number;
  column: number;
}

const LONGEST_DURATION_DAYS = 1000;
const DAYS_FROM_1900_TO_1904 = 1462;

export function shownBy(format: string): Shown {
  const letters = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General/gi, '');
  if (/y|mmm/i.test(letters)) return /h/i.test(letters) ? 'moment' : 'date';
  if (/[hs]|\[m+\]/i.test(letters)) return 'duration';
  if (/d/i.test(letters)) return 'date';
  return letters.includes('%') ? 'percent' : 'number';
}

/** Old Mac workbooks count their days from 1904. */
export function numberCell(number: number, shows: Shown, from1904: boolean): Cell {
  // A time past 24 hours is often shown as a moment in January 1900.
  const isDate = shows === 'date' || (shows === 'moment' && number > LONGEST_DURATION_DAYS);
  if (isDate) return dateOfSerial(number + (from1904 ? DAYS_FROM_1900_TO_1904 : 0)) ?? '#DATE';
  if (shows === 'percent') return `${Math.round(number * 100)}%`;
  return shows === 'number' ? number : `${number < 0 ? '-' : ''}PT${Math.abs(number * 24).toFixed(8)}H`;
}

export function columnOf(reference: string): number {
  let column = 0;
  for (let i = 0; reference.charCodeAt(i) >= 65; i++) column = column * 26 + reference.charCodeAt(i) - 64;
  return column - 1;
}

/** `SUM(C6:C7)` or `C8+C13` in column C; not `C6*90`, `3+2.25` or a sum along the row. */
export function addsUpColumn(formula: string, column: number): boolean {
  const references = formula.replaceAll('$', '').match(/\b[A-Z]{1,3}\d+\b/g) ?? [];
  const adds = /^(SUM|SUBTOTAL)\(/.test(formula) || (references.length > 1 && formula.includes('+'));
  const own = references.every((reference) => columnOf(reference) === column);
  return adds && references.length > 0 && own && !formula.includes('!');
}

/** A name merged down its rows belongs to each of them. A merged amount counts once. */
export function fillMerges(lines: Line[], merges: Merge[]): void {
  const indexes = new Map(merges.length > 0 ? lines.map((line, index) => [line.number, index]) : []);
  for (const { firstLine, lastLine, column } of merges) {
    let index = indexes.get(firstLine) ?? lines.length;
    const value = lines[index]?.cells[column];
    if (typeof value !== 'string' || isAmount(value)) continue;
    for (let line = lines[index]; line && line.number <= lastLine; line = lines[++index])
      line.cells[column] = value;
  }
}

/** A number, a clock or a range, with no word but units of time. A date is none. */
function isAmount(text: string): boolean {
  const [, figures] = /^\s*(?:PT|[~≈.,]\s*)?(\d.*)/is.exec(text) ?? [];
  if (!figures || /\d[-/.]\d+[-/.]\d/.test(figures)) return false;
  return (figures.match(/\p{L}+/gu) ?? []).every((word) => unitNamed(compact(word)));
}

export function sheetOf(name: string, hidden: boolean, lines: Line[]): Sheet {
  return {
    name,
    hidden,
    head: lines.slice(0, HEAD_LINES),
    read: (header, visit) => lines.forEach((line) => line.number > header.number && visit(line)),
  };
}
