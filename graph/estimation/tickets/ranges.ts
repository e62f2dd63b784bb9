import { mean, quantile, range, rollup, sum } from 'd3-array';
import type { Hours } from '../../domain/hours/hours.ts';
import { normalQuantile } from '../../domain/hours/normal.ts';
import type { Mode } from '../../domain/hours/total.ts';
import { NO_CLUES } from './clues.ts';
import { clamp, quantilesOf, regress, shrunkMean } from '../statistics.ts';
import {
  GENERIC_DEVIATION,
  GENERIC_WEIGHT,
  termsOf,
  type Case,
  type OwnSizes,
  type Term,
  type Terms,
} from './terms.ts';

export interface Outcome extends Case {
  hours: number;
  weight: number;
  /** The period of the replay in which it was estimated. */
  period: number;
}

type Part = Exclude<keyof Terms, 'anchor'>;

/** Turns clues into a range. A firm has two: one for tasks with an own estimate, one for those without. */
export interface RangeModel extends Record<Part, number[]> {
  /** How many outcomes it was fitted to. With none, it gives the generic range. */
  cases: number;
  sizes: OwnSizes;
  /** The quantiles of the errors, in units of a task's spread. */
  errors: Omit<Hours, 'expected'>;
}

/** Evenly spaced, and so many that the P10, P50 and P90 are among them. */
const GENERIC_ERRORS = range(105).map((i) => normalQuantile((i + 0.5) / 105));

/** One slip of the keyboard must not steer a fit, nor inflate every expected value. */
const MAX_ERROR = 2.5;
const MAX_OVERRUN = 25;
/** A task's spread stays within these multiples of the firm's level. */
const SPREAD_LIMITS = [0.4, 2] as const;
/** Whatever the fit says, a task with no precedent gets this much more spread than one with many. */
const THIN_EVIDENCE = 0.15;

export function hoursOf(model: RangeModel, task: Case): Hours {
  const terms = termsOf(task, model.sizes);
  const centre = Math.exp(terms.anchor + combine(model.centre, terms.centre));
  const spread = spreadOf(model.spread, terms, task);
  const at = (key: keyof RangeModel['errors']): number => centre * Math.exp(spread * model.errors[key]);
  const expected = clamp(centre * combine(model.tail, terms.tail), at('p10'), at('p90'));
  return { p10: at('p10'), p50: at('p50'), p90: at('p90'), expected };
}

/** The outcomes must all be of the mode, and their clues must date from before they were done. */
export function fitRanges(mode: Mode, outcomes: readonly Outcome[]): RangeModel {
  const ownAt = (share: number): number =>
    Math.log(quantile(outcomes, share, (one) => one.ownEstimate) ?? Infinity);
  const sizes = { large: ownAt(0.9), largest: ownAt(1) };
  const blank = { clues: NO_CLUES, ownEstimate: mode === 'own' ? 1 : null };
  const priors = termsOf(blank, sizes);
  const cases = outcomes.map((outcome) => ({ ...outcome, terms: termsOf(outcome, sizes) }));
  type Fitted = (typeof cases)[number];
  const fit = (part: Part, target: (one: Fitted) => number): number[] =>
    regress(
      cases.map((one) => ({
        terms: one.terms[part].map(([value]) => value),
        value: target(one),
        weight: one.weight,
      })),
      priors[part].map(([, prior]) => prior),
    );

  const centre = fit('centre', ({ hours, terms }) =>
    clamp(Math.log(hours) - terms.anchor, -MAX_ERROR, MAX_ERROR));
  const errorOf = ({ hours, terms }: Fitted): number =>
    Math.log(hours) - terms.anchor - combine(centre, terms.centre);
  const spread = fit('spread', (one) => Math.min(Math.abs(errorOf(one)), MAX_ERROR));
  // A whole period may miss high or low. That is the totals' drift, and no part of a task's tail.
  const shifts = rollup(
    cases,
    (own) =>
      shrunkMean(
        own.map((one) => ({ value: errorOf(one), weight: 1 })),
        0,
        GENERIC_WEIGHT,
      ),
    (one) => one.period,
  );
  const tail = fit('tail', (one) =>
    Math.min(Math.exp(errorOf(one) - (shifts.get(one.period) ?? 0)), MAX_OVERRUN));

  const usualSpread =
    mean(cases, (one) => spreadOf(spread, one.terms, one)) ?? spreadOf(spread, priors, blank);
  const at = quantilesOf([
    ...cases.map((one) => ({ value: errorOf(one) / spreadOf(spread, one.terms, one), weight: one.weight })),
    ...GENERIC_ERRORS.map((z) => ({
      value: (z * GENERIC_DEVIATION[mode]) / usualSpread,
      weight: GENERIC_WEIGHT / GENERIC_ERRORS.length,
    })),
  ]);
  return {
    cases: cases.length,
    sizes,
    centre,
    spread,
    tail,
    errors: { p10: at(0.1), p50: at(0.5), p90: at(0.9) },
  };
}

/** The regression has since learnt from the very tasks that it missed, so its past level is not corrected twice. */
export function withoutLevel(model: RangeModel): RangeModel {
  return { ...model, centre: model.centre.with(0, 0) };
}

function spreadOf(coefficients: number[], terms: Terms, { clues }: Case): number {
  const [level = 0] = coefficients;
  const fitted = clamp(
    combine(coefficients, terms.spread),
    level * SPREAD_LIMITS[0],
    level * SPREAD_LIMITS[1],
  );
  return fitted * (1 + THIN_EVIDENCE * (1 - clues.support));
}

function combine(coefficients: number[], terms: Term[]): number {
  return sum(terms, ([value], i) => value * (coefficients[i] ?? 0));
}
