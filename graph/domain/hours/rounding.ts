/** From these hours up, work is quoted in multiples of this step. */
type Steps = { from: number; step: number }[];

export interface Rounding {
  lines: Steps;
  overheads: Steps;
  /** Whether contingency is measured from the lines after rounding, or before it. */
  contingencyOver: 'quoted' | 'expected';
  /** Whether inferred lines and a price's rounding step are kept in proportion to the job. */
  inProportion?: boolean;
}

const WHOLE_HOURS: Steps = [
  { from: 0, step: 0.25 },
  { from: 2, step: 1 },
];

export const AS_PEOPLE_QUOTE: Rounding = {
  lines: [...WHOLE_HOURS, { from: 20, step: 2 }, { from: 50, step: 5 }, { from: 200, step: 10 }],
  overheads: [
    { from: 0, step: 0.05 },
    { from: 1, step: 0.25 },
    { from: 2, step: 1 },
  ],
  contingencyOver: 'quoted',
  inProportion: true,
};

export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Work is never rounded down to nothing. */
export function roundedHours(hours: number, steps: Steps): number {
  const step = steps.findLast(({ from }) => hours >= from)?.step ?? 1;
  return toHundredths(Math.max(Math.sign(hours), Math.round(hours * (1 / step))) * step);
}

/** A figure of a range, as every screen and report gives it. */
export function wholeHours(hours: number): number {
  return roundedHours(hours, WHOLE_HOURS);
}
