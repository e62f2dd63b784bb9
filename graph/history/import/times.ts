import { median, sum } from 'd3-array';
import type { Choices, Question, Unit } from '../../domain/import.ts';
import { taskHoursSchema } from '../../domain/scope.ts';
import type { Columns } from './columns.ts';
import { isBare, toExpectedHours, toHours, unitsIn, type Scale } from './durations.ts';
import { decimalMark } from './numbers.ts';
import { Unsettled } from './problems.ts';
import { isListed } from './profiles.ts';
import type { Row } from './rows.ts';
import type { Cell } from './sheet.ts';
import type { Table } from './table.ts';
import { readTimeHeader } from './time-headers.ts';
import { memoise, normalise, unitNamed } from './words.ts';

export const MAX_HOURS = taskHoursSchema.maxValue ?? Infinity;

export interface Scales {
  hours: Scale[];
  estimate: Scale[];
}

/** Settles each time column's unit, day and decimal mark from the choices, the header and all its values. */
export function scalesOf(
  { header, remarks, caption }: Table,
  columns: Columns,
  rows: Row[],
  choices: Choices,
): Scales {
  const { profile, names, labels } = header;
  const valuesOf = (field: 'hours' | 'estimate'): Cell[][] =>
    columns[field].map((_, index) => [...new Set(rows.map((row) => row[`${field}Cells`][index] ?? ''))]);
  const values = { hours: valuesOf('hours'), estimate: valuesOf('estimate') };
  const texts = [...values.hours, ...values.estimate].flat().filter((cell) => typeof cell === 'string');
  const shared = {
    hoursPerDay: choices.hoursPerDay ?? profile.hoursPerDay ?? statedDay(remarks),
    daysPerWeek: choices.daysPerWeek ?? profile.daysPerWeek,
    weeksPerMonth: profile.weeksPerMonth,
    decimal: choices.decimal ?? decimalMark(texts) ?? impliedMark(texts, header.line.separator),
  };

  const scales = (field: 'hours' | 'estimate'): Scale[] =>
    columns[field].map((column, index) => {
      const [name = '', cells = []] = [names[column], values[field][index]];
      const byTool = isListed(profile.columns[field], name) ? profile.unit : undefined;
      const unit =
        readTimeHeader(name)?.unit ??
        (byTool && isBelievable(byTool, cells) ? byTool : undefined) ??
        unitOfOthers(cells) ??
        statedUnit(caption);
      return { ...shared, header: labels[column] ?? '', unit };
    });
  const [hours, estimate] = [scales('hours'), scales('estimate')];
  for (const scale of hours) {
    const counterpart = readTimeHeader(scale.header)?.holds === 'actual' && !profile.signatures.length;
    scale.unit = choices.unit ?? scale.unit ?? (counterpart ? estimate[0]?.unit : undefined);
  }
  for (const scale of estimate) scale.unit ??= hours[0]?.unit;
  return { hours, estimate };
}

export function readHours(rows: Row[], scales: Scale[]): void {
  const readers = scales.map((scale) => memoise((cell: Cell) => toHours(cell, scale)));
  for (const row of rows) {
    if (row.skipped) continue;
    row.hoursCells.forEach((cell, index) => {
      const hours = readers[index]?.(cell) ?? null;
      if (hours !== null) row.hours = (row.hours ?? 0) + hours;
    });
  }
}

/** Returns the question that left the estimates unread, if there is one. */
export function readEstimates(rows: Row[], scales: Scale[]): Question | undefined {
  const readers = scales.map((scale) => memoise((cell: Cell) => toExpectedHours(cell, scale)));
  // Columns such as Low and High bound one estimate. Others, such as Desktop and Mobile, are its parts.
  const bounds = scales.some(({ header }) => /\b(max|high|pessimistic)\b/.test(normalise(header)));
  try {
    for (const row of rows) {
      if (row.skipped || scales.length === 0) continue;
      const parts = row.estimateCells.map((cell, index) => readers[index]?.(cell)).filter(Boolean);
      const hours = sum(parts) / (bounds ? parts.length : 1);
      row.estimate = hours > 0 && hours <= MAX_HOURS ? roundHours(hours) : null;
    }
    return undefined;
  } catch (error) {
    if (!(error instanceof Unsettled)) throw error;
    for (const row of rows) row.estimate = null;
    return error.question;
  }
}

/** Fine enough for a second, and the same whichever unit the time was written in. */
export function roundHours(hours: number): number {
  return Math.round(hours * 1e6) / 1e6;
}

/** A tool's export that someone has converted by hand no longer holds the tool's seconds. */
function isBelievable(unit: Unit, cells: Cell[]): boolean {
  const minute = unit === 'seconds' ? 60 : unit === 'milliseconds' ? 60_000 : 0;
  const numbers = cells.filter(isBare).map((cell) =>
    Number(
      String(cell)
        .replace(/[.,]\d{1,2}$/, '')
        .replace(/\D/g, ''),
    ),
  );
  return (
    (median(numbers.filter(Boolean)) ??
      (cells.some((cell) => /^0[.,]\d*[1-9]/.test(String(cell))) ? 0 : minute)) >= minute
  );
}

/** In a column of `2h` and `2`, the bare number is hours too. */
function unitOfOthers(cells: Cell[]): Unit | undefined {
  const units = new Set(cells.flatMap((cell) => (typeof cell === 'string' ? unitsIn(cell) : [])));
  const [unit] = units;
  return units.size === 1 && unit === 'hours' ? unit : undefined;
}

/** `1.125` has decimals unless the file comes from where a semicolon stands in for the comma. */
function impliedMark(texts: string[], separator = ','): Scale['decimal'] {
  const commas = texts.some((text) => /\d,\d/.test(text));
  return commas || separator.startsWith(';') ? undefined : 'point';
}

/** A caption such as `All times in minutes`. */
function statedUnit(caption: string): Unit | undefined {
  const units = [...normalise(caption).matchAll(/\b(?:in|en) (\p{L}{4,})/gu)].map(([, word = '']) =>
    unitNamed(word),
  );
  return units.find((unit) => unit !== undefined && unit !== 'months');
}

const HOURS = String.raw`(?:h|hrs?|hours?|horas|std\.?|stunden)`;
const DAY = String.raw`(?:(?:working|work|man|person)[ -]?)?(?:days?|d[ií]as?|jornadas?|(?:arbeits)?tage?|pt)`;
const LENGTH = String.raw`(\d{1,2}(?:[.,]\d+)?)`;
const DAY_LENGTHS = [
  `${HOURS} ?(?:per|a|/|por|al|pro) ?${DAY}[ :=]*${LENGTH}`,
  `${LENGTH}[ -]?${HOURS} ?(?:per|a|/|por|al|pro)? ?${DAY}\\b`,
  `\\b${DAY} ?(?:=|is|of|de|à) ?${LENGTH} ?${HOURS}\\b`,
].map((pattern) => new RegExp(pattern, 'gi'));

/** A remark such as `1 day = 7.5 h`, unless another contradicts it. */
function statedDay(remarks: string): number | undefined {
  const stated = DAY_LENGTHS.flatMap((pattern) => [...remarks.matchAll(pattern)]);
  const [hours, other] = new Set(stated.map(([, length = '']) => Number(length.replace(',', '.'))));
  return hours && hours <= 24 && other === undefined ? hours : undefined;
}
