import { min, range, sum } from 'd3-array';
import { allocate } from './money.ts';

// People quote 21,400, not 21,437.18. Amounts here are in the currency's smallest unit.

/** Each divides the next. */
const STEPS = range(13).flatMap((power) => [10 ** power, 5 * 10 ** power]);

/** The most that rounding up to a person's own step may add to a price. */
const MOST_ADDED = 0.05;

const stepUpTo = (most: number): number => STEPS.findLast((step) => step <= most) ?? 1;

/** Their sum is rounded up to a step of at most a hundredth of itself, or of five whole units, and shared out again. */
export function roundAsQuoted(amounts: readonly number[], decimals: number): number[] {
  const total = sum(amounts);
  const step = stepUpTo(Math.min(total / 20, Math.max(total / 100, 5 * 10 ** decimals)));
  return allocateRound(Math.ceil(total / step) * step, amounts, 1 / 10);
}

/** As `allocate`, in the largest step that divides `money` and moves no share by more than this `part` of it. */
export function allocateRound(money: number, weights: readonly number[], part = 1 / 50): number[] {
  const least = min(allocate(money, weights), (share) => share || undefined) ?? 0;
  const step = STEPS.findLast((step) => step <= least * part && money % step === 0) ?? 1;
  return allocate(money / step, weights).map((steps) => steps * step);
}

/** Whether rounding up has kept these amounts in proportion to the job. */
export function addsLittle(exact: readonly number[], rounded: readonly number[]): boolean {
  return sum(rounded) <= sum(exact) * (1 + MOST_ADDED);
}
