import writeExcelFile, { type Cell, type Row } from 'write-excel-file/node';
import { linesOf, type Line } from '../domain/hours/lines.ts';
import { findRole } from '../domain/pricing/pricing.ts';
import { documentLanguage } from '../domain/proposal/templates/draft.ts';
import { quoteOf } from '../domain/pricing/quote.ts';
import { assess } from '../domain/hours/report.ts';
import type { Run } from '../domain/estimate/run.ts';
import type { Calibration } from '../domain/hours/total.ts';
import { printable } from './printable.ts';
import { WORKBOOK_WORDS } from './workbook-words.ts';
import { WORDS } from './words.ts';

export type EstimatedRun = Run & { calibration: Calibration };

/** Excel refuses a workbook with a longer cell. */
const MAX_CELL_LENGTH = 32_767;

const text = (value: string | null | undefined, fontWeight?: 'bold'): Cell =>
  value ? { type: String, value: value.slice(0, MAX_CELL_LENGTH), fontWeight } : null;
const figure = (value: number | null | undefined, format = '#,##0.00'): Cell =>
  typeof value === 'number' ? { type: Number, value, format } : null;

/** The whole estimate, for the firm alone. Words are cells of type text, so none becomes a formula. */
export function toWorkbook(estimate: EstimatedRun, sample: boolean): Promise<Uint8Array> {
  const run = printable(estimate);
  const { pricing } = run;
  const words = WORKBOOK_WORDS[documentLanguage(run)];
  const lines = linesOf(run.scope.tasks, run.estimates, run.calibration);
  const tasks = lines.map((line): Row => [
    ...[line.module, line.title, line.description, findRole(pricing, line.role)?.name ?? line.role].map(
      (value) => text(value),
    ),
    text(line.optional ? words.yes : null),
    text(words.basis[line.basis]),
    ...[line.ownEstimate, line.hours?.p10, line.hours?.p50, line.hours?.p90, line.hours?.expected].map(
      (hours) => figure(hours),
    ),
    text(line.note),
    text(line.quote),
  ]);
  const precedents = lines.flatMap(({ title, estimate }) =>
    estimate.precedents.map((past): Row => [
      text(title),
      text(past.title),
      text(past.project),
      text(past.completed),
      figure(past.hours),
      figure(past.distance),
    ]),
  );
  const rates = pricing.roles.map(({ name, rate, cost }): Row => [text(name), figure(rate), figure(cost)]);
  const listing = (
    sheet: string,
    titles: string[],
    widths: number[],
    rows: Row[],
  ): { sheet: string; data: Row[] } & object => ({
    sheet,
    data: [titles.map((title) => text(title, 'bold')), ...rows],
    ...{ columns: widths.map((width) => ({ width })), stickyRowsCount: 1 },
  });
  return writeExcelFile([
    {
      sheet: words.sheets.summary,
      data: summary(run, lines, sample),
      columns: [{ width: 40 }, { width: 22 }],
    },
    listing(
      words.sheets.tasks,
      words.taskColumns,
      [22, 44, 44, 16, 10, 16, 16, 10, 10, 10, 16, 30, 60],
      tasks,
    ),
    listing(words.sheets.precedents, words.precedentColumns, [44, 44, 24, 12, 10, 10], precedents),
    listing(words.sheets.rates, words.rateColumns, [28, 12, 12], rates),
  ]).toBuffer();
}

function summary(run: EstimatedRun, lines: Line[], sample: boolean): Row[] {
  const language = documentLanguage(run);
  const [words, shared] = [WORKBOOK_WORDS[language], WORDS[language]];
  const { total, confidence, groundedRatio } = assess(lines, run.calibration);
  const {
    offer: { price },
    outlook,
  } = quoteOf(lines, { ...run, phases: run.scope.phases });
  const money = (amount: number | undefined): Cell =>
    price && amount !== undefined
      ? figure(amount / 10 ** price.decimals, `#,##${(0).toFixed(price.decimals)} "${price.currency}"`)
      : null;
  const marks = [words.internal, run.status !== 'validated' && shared.draft, sample && shared.sample];
  const rows: [string, Cell][] = [
    [words.client, text(run.client)],
    [words.expected, total ? figure(total.expected) : text(shared.incomplete)],
    ...(['p10', 'p50', 'p80', 'p90'] as const).map((level): [string, Cell] => [
      level.toUpperCase(),
      figure(total?.[level]),
    ]),
    [words.confidence, text(words.levels[confidence])],
    [words.grounded, figure(groundedRatio, '0%')],
    [shared.subtotal, money(price?.subtotal)],
    [`${words.contingency} (${run.pricing.confidence.toUpperCase()})`, money(outlook?.contingency)],
    [shared.discount, money(price?.discount.amount)],
    [shared.net, money(price?.net)],
    [shared.vat, money(price?.vat.amount)],
    [shared.withholding, money(price?.withholding.amount)],
    [shared.total, money(price?.total)],
    [words.cost, money(outlook?.margin?.cost)],
    [words.margin, money(outlook?.margin?.amount)],
    [words.chanceOfLoss, figure(outlook?.margin?.chanceOfLoss, '0%')],
  ];
  return [
    [text(run.name, 'bold')],
    ...marks.flatMap((mark) => (mark ? [[text(mark)]] : [])),
    [],
    ...rows.map(([label, cell]) => [text(label), cell]),
  ];
}
