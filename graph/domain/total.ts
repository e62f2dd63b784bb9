import { sum } from 'd3-array';
import type { Hours, Total } from './hours.ts';
import { normalCdf, normalQuantile, Z90 } from './normal.ts';

/** How a firm's quotes turn out as a whole. It is stored with each estimate, so totals need no history. */
export interface Calibration {
  /** `generic`: too little history to learn from, so the ranges are a stated default. */
  source: 'history' | 'generic';
  /** How many past tasks it was fitted to. */
  tasks: number;
}

/** The distribution of a total: the exact hours, plus a log-normal for the rest. */
export interface TotalCurve {
  expected: number;
  /** The sum of the lines that have no range, such as overrides. */
  exact: number;
  /** Of the rest; 0 when every line is exact. */
  median: number;
  /** The standard deviation of the rest's logarithm. */
  spread: number;
}

type Lines = readonly { hours: Hours | null }[];

const SHARED_SPREAD = 0.25;

/** Null while one of the lines has no hours. */
export function curveOf(lines: Lines, calibration: Calibration): TotalCurve | null {
  void calibration;
  const all = lines.flatMap((line) => line.hours ?? []);
  if (all.length < lines.length) return null;
  const ranged = all.filter(({ p10, p90 }) => p90 > p10);
  const expected = sum(all, (hours) => hours.expected);
  const uncertain = sum(ranged, (hours) => hours.expected);
  if (uncertain === 0) return { expected, exact: expected, median: 0, spread: 0 };
  const variance = sum(ranged, ({ p10, p90 }) => ((p90 - p10) / (2 * Z90)) ** 2);
  const spread = Math.sqrt(Math.log1p(variance / uncertain ** 2) + SHARED_SPREAD ** 2);
  return { expected, exact: expected - uncertain, median: uncertain * Math.exp(-(spread ** 2) / 2), spread };
}

/** The hours that the total stays under with this probability, which lies strictly between 0 and 1. */
export function quantileOf({ exact, median, spread }: TotalCurve, probability: number): number {
  return exact + median * Math.exp(spread * normalQuantile(probability));
}

export function chanceOfExceeding({ exact, median, spread }: TotalCurve, hours: number): number {
  if (hours <= exact) return hours < exact || median > 0 ? 1 : 0;
  return 1 - normalCdf(Math.log((hours - exact) / median) / spread);
}

/** The total of the given lines, or null while one of them has no hours. */
export function totalOf(lines: Lines, calibration: Calibration): Total | null {
  const curve = curveOf(lines, calibration);
  if (!curve) return null;
  const at = (probability: number): number => quantileOf(curve, probability);
  return { p10: at(0.1), p50: at(0.5), p80: at(0.8), p90: at(0.9), expected: curve.expected };
}
