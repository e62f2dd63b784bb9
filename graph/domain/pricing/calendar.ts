import { formatISO } from 'date-fns/formatISO';
import type { Pricing } from './pricing.ts';

// Days are counted from 1970 in UTC, so no time zone or change of the clocks moves a date.

export type Calendar = Pick<Pricing, 'workingDays' | 'daysOff'>;

const DAY_MS = 86_400_000;
const THURSDAY = 4;

const numberOf = (date: string): number => Date.parse(date) / DAY_MS;
const LAST_DAY = numberOf('9999-12-31');
const dateOf = (day: number): string => new Date(Math.min(day, LAST_DAY) * DAY_MS).toISOString().slice(0, 10);

/** In this laptop's time zone. */
export const dayOf = (instant = new Date()): string => formatISO(instant, { representation: 'date' });

export function daysAfter(date: string, days: number): string {
  return dateOf(numberOf(date) + days);
}

export function daysPerWeek({ workingDays }: Calendar): number {
  return new Set(workingDays).size;
}

/** Both ends count. */
export function workingDaysBetween(first: string, last: string, calendar: Calendar): number {
  const [from, to] = [numberOf(first), numberOf(last)];
  if (to < from) return 0;
  const isWorked = (day: number): boolean => calendar.workingDays.includes((((day + THURSDAY) % 7) + 7) % 7);
  const weeks = Math.floor((to - from + 1) / 7);
  let days = weeks * daysPerWeek(calendar);
  for (let day = from + weeks * 7; day <= to; day++) days += Number(isWorked(day));
  const off = [...new Set(calendar.daysOff)].map(numberOf);
  return days - off.filter((day) => from <= day && day <= to && isWorked(day)).length;
}

/** The day on which work that begins on `first` has taken this many working days. */
export function lastDayOf(first: string, days: number, calendar: Calendar): string {
  let day = numberOf(first) + Math.floor((days - 1) / daysPerWeek(calendar)) * 7;
  while (day < LAST_DAY && workingDaysBetween(first, dateOf(day), calendar) < days) day++;
  return dateOf(day);
}
