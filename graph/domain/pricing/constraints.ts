import { withFigures } from '../text/spoken-numbers.ts';
import { parseTypedNumber } from '../text/typed-number.ts';
import { fold } from '../text/words.ts';
import type { Pricing } from './pricing.ts';

// The client's budget and deadline as figures. Words that leave any doubt give none, and the person types it.

const DOLLARS = 'USD CAD AUD NZD SGD HKD TWD';
const PESOS = 'MXN CLP COP DOP ARS UYU PHP';
/** Each way of naming a currency, and the codes that it may stand for. */
const CURRENCIES: [named: RegExp, codes: string][] = [
  [/€|\beur/, 'EUR'],
  [/£|\b(gbp|pounds?|libras?)\b/, 'GBP'],
  [/\busd\b/, 'USD'],
  [/\b(dollars?|dolar(es)?)\b/, DOLLARS],
  [/\bpesos?\b/, PESOS],
  [/\bsoles\b/, 'PEN'],
  [/\$/, `${DOLLARS} ${PESOS} BRL`],
];
const FIGURE = /(\d[\d.,]*\d|\d)(?:\s?(k|thousand|grand|mil|m|million|millon|millones)\b)?/g;
const RECURRING = /\b(a|per|each|al|por|cada) (month|year|hour|day|mes|ano|hora|dia)\b|monthly|mensual/;
const IN_PARTS = /\b(half|medio)\b|\b(thousand|mil|million|millon(es)?)( and)? \d/;
const LEAST_BUDGET = 500;

/** In whole units of the estimate's currency. Of a range, its top. */
export function budgetOf({ plan: { budget }, currency }: Pricing, words: string | null): number | null {
  if (budget) return budget.currency === currency ? budget.amount : null;
  const text = withFigures(fold(words ?? '')).replace(/(?<=\d)\s(?=\d{3}\b)/g, '');
  if (RECURRING.test(text) || IN_PARTS.test(text) || namesOtherCurrency(words ?? '', currency)) return null;
  const figures = [...text.matchAll(FIGURE)].map(([, digits = '', unit]) => {
    // Nobody states a budget to three decimals.
    const number = parseTypedNumber(digits, digits.includes(',') ? 'point' : 'comma') ?? 0;
    const isYear = !unit && /^20[2-9]\d$/.test(digits);
    return isYear ? 0 : number * (!unit ? 1 : /^m(ill|$)/.test(unit) ? 1e6 : 1e3);
  });
  const most = Math.round(Math.max(0, ...figures));
  return most >= LEAST_BUDGET ? most : null;
}

function namesOtherCurrency(words: string, currency: string): boolean {
  const isOther = (code: string): boolean =>
    code !== currency && Intl.supportedValuesOf('currency').includes(code);
  return (
    CURRENCIES.some(([named, codes]) => named.test(fold(words)) && !codes.includes(currency)) ||
    (words.match(/\b[A-Z]{3}\b/g) ?? []).some(isOther)
  );
}

const MONTHS = (
  'january|enero february|febrero march|marzo april|abril may|mayo june|junio july|julio august|agosto ' +
  'september|septiembre october|octubre november|noviembre december|diciembre'
).split(' ');
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th)?`;
const DATE = new RegExp(
  String.raw`\b(?:${DAY} (?:of |de )?)?(${MONTHS.join('|')})\b(?: ${DAY}\b)?(?:,? (?:de )?(20\d\d))?`,
  'g',
);

/** The next such date after the day on which it was `said`. A month alone is its first day, or with "end" its last. */
export function deadlineOf({ plan }: Pricing, words: string | null, said: string): string | null {
  if (plan.deadline) return plan.deadline;
  // "May" with no capital is the verb.
  const text = withFigures(fold(words?.replace(/\bmay\b/g, '') ?? ''));
  const [match, rival] = text.matchAll(DATE);
  if (!match || rival) return null;
  const [, before, name = '', after, year] = match;
  const month = MONTHS.findIndex((names) => names.split('|').includes(name));
  const atEnd = /\b(end|fin|final(es)?)\b/.test(text);
  const day = Number(before ?? after ?? (atEnd ? 0 : /\b(mid|middle|mediados)\b/.test(text) ? 15 : 1));
  const dateIn = (year: number): string =>
    new Date(Date.UTC(year, month + Number(day === 0), day)).toISOString().slice(0, 10);
  const thisYear = Number(year ?? said.slice(0, 4));
  return year || dateIn(thisYear) >= said.slice(0, 10) ? dateIn(thisYear) : dateIn(thisYear + 1);
}
