import { sum } from 'd3-array';
import type { Total } from './hours.ts';
import type { Line } from './lines.ts';

/** How a firm's quotes turn out as a whole. It is stored with each estimate, so totals need no history. */
export interface Calibration {
  /** `generic`: too little history to learn from, so the ranges are a stated default. */
  source: 'history' | 'generic';
  /** How many past tasks it was fitted to. */
  tasks: number;
}

/** The total of the given lines, or null while one of them has no hours. */
export function totalOf(lines: readonly Line[], calibration: Calibration): Total | null {
  void calibration;
  if (lines.some((line) => !line.hours)) return null;
  const add = (key: 'p10' | 'p50' | 'p90' | 'expected'): number => sum(lines, (line) => line.hours?.[key]);
  return { p10: add('p10'), p50: add('p50'), p80: add('p90'), p90: add('p90'), expected: add('expected') };
}
