import { mean, quantile, range } from 'd3-array';
import type { Hours } from '../../domain/hours.ts';
import { normalQuantile } from '../../domain/normal.ts';
import type { Clues } from './clues.ts';
import { dot, quantilesOf, regress, shrunkMean, type Prior } from './statistics.ts';

/** A task as it looked before it was done. */
export interface Case {
  clues: Clues;
  ownEstimate: number | null;
}

export interface Outcome extends Case {
  hours: number;
  weight: number;
}

/** Turns clues into a range. A firm has two: one for tasks with an own estimate, one for those without. */
export interface RangeModel {
  /** How many outcomes it was fitted to. With none, it gives the generic range. */
  cases: number;
  /** The logarithm of the hours above which an own estimate is unusually large for the firm. */
  large: number;
  centre: number[];
  spread: number[];
  /** The quantiles of the errors, and the logarithm of their mean factor, in units of a task's spread. */
  errors: Hours;
}

export type Mode = 'history' | 'own';

/** The standard deviation of the logarithm's error that is assumed until the firm's own errors outweigh it. */
const GENERIC_DEVIATION: Record<Mode, number> = { history: 1.1, own: 0.6 };
const GENERIC_WEIGHT = 10;
const GENERIC_ERRORS = range(200).map((i) => normalQuantile((i + 0.5) / 200));
const MEAN_ABSOLUTE_NORMAL = Math.sqrt(2 / Math.PI);

/** One slip of the keyboard must not steer a fit, nor inflate every expected value. */
const MAX_ERROR = 2.5;
const MAX_ERROR_QUANTILE = 0.998;
const SPREAD_LIMITS = [0.4, 2] as const;
/** Whatever the fit says, a task with no precedent gets this much more spread than one with many. */
const THIN_EVIDENCE = 0.15;

/** A term's value for a task, and the prior of its coefficient. */
type Term = [value: number, prior: Prior];

function centreTerms({ clues, ownEstimate }: Case, large: number): { anchor: number; terms: Term[] } {
  const { guess, size, pull, overrun } = clues;
  if (ownEstimate === null)
    return {
      anchor: guess,
      terms: [
        [1, [0, 20]],
        [pull, [0.8, 2]],
        [size, [0, 10]],
      ],
    };
  const own = Math.log(ownEstimate);
  const gap = guess + pull - own;
  return {
    anchor: own,
    terms: [
      [1, [0, 10]],
      [overrun, [0, 2]],
      [gap * clues.support, [0, 10]],
      [Math.min(0, gap + 1) * clues.support, [0, 5]],
      [Math.min(2, Math.max(0, own - large)), [0, 3]],
    ],
  };
}

function spreadTerms({ clues, ownEstimate }: Case): Term[] {
  const { guess, size, scatter, misjudged } = clues;
  const level: Term = [
    1,
    [GENERIC_DEVIATION[modeOf({ ownEstimate })] * MEAN_ABSOLUTE_NORMAL, GENERIC_WEIGHT / 2],
  ];
  if (ownEstimate === null) return [level, [scatter, [0.4, 2]], [size, [0, 30]]];
  return [level, [misjudged, [0, 1]], [Math.log(ownEstimate) - guess + size, [0, 30]]];
}

export function modeOf({ ownEstimate }: Pick<Case, 'ownEstimate'>): Mode {
  return ownEstimate === null ? 'history' : 'own';
}

export function hoursOf(model: RangeModel, task: Case): Hours {
  const [centre, spread] = [centreOf(model, task), spreadOf(model, task)];
  const at = (key: keyof Hours): number => Math.exp(centre + spread * model.errors[key]);
  return { p10: at('p10'), p50: at('p50'), p90: at('p90'), expected: at('expected') };
}

const NO_CLUES: Clues = { guess: 0, size: 0, pull: 0, scatter: 0, support: 0, overrun: 0, misjudged: 0 };

/** The outcomes must all be of the mode, and their clues must date from before they were done. */
export function fitRanges(mode: Mode, outcomes: readonly Outcome[]): RangeModel {
  const blank = { clues: NO_CLUES, ownEstimate: mode === 'own' ? 1 : null };
  const fit = (termsOf: (task: Case) => Term[], target: (outcome: Outcome) => number): number[] =>
    regress(
      outcomes.map((one) => ({
        terms: valuesOf(termsOf(one)),
        value: clamp(target(one), -MAX_ERROR, MAX_ERROR),
        weight: one.weight,
      })),
      termsOf(blank).map(([, prior]) => prior),
    );
  const large = Math.log(quantile(outcomes, 0.9, (one) => one.ownEstimate) ?? Infinity);
  const centre = fit(
    (task) => centreTerms(task, large).terms,
    (one) => Math.log(one.hours) - centreTerms(one, large).anchor,
  );
  const errorOf = (one: Outcome): number => Math.log(one.hours) - centreOf({ centre, large }, one);
  const spread = fit(spreadTerms, (one) => Math.abs(errorOf(one)));

  const usualSpread = mean(outcomes, (one) => spreadOf({ spread }, one)) ?? spreadOf({ spread }, blank);
  const errors = [
    ...outcomes.map((one) => ({ value: errorOf(one) / spreadOf({ spread }, one), weight: one.weight })),
    ...GENERIC_ERRORS.map((z) => ({
      value: (z * GENERIC_DEVIATION[mode]) / usualSpread,
      weight: GENERIC_WEIGHT / GENERIC_ERRORS.length,
    })),
  ];
  const at = quantilesOf(errors);
  const factors = errors.map(({ value, weight }) => ({
    value: Math.exp(usualSpread * Math.min(value, at(MAX_ERROR_QUANTILE))),
    weight,
  }));
  const expected = Math.log(shrunkMean(factors, 0, 0)) / usualSpread;
  return {
    cases: outcomes.length,
    large,
    centre,
    spread,
    errors: { p10: at(0.1), p50: at(0.5), p90: at(0.9), expected },
  };
}

function centreOf({ centre, large }: Pick<RangeModel, 'centre' | 'large'>, task: Case): number {
  const { anchor, terms } = centreTerms(task, large);
  return anchor + dot(centre, valuesOf(terms));
}

function spreadOf({ spread }: Pick<RangeModel, 'spread'>, task: Case): number {
  const [level = 0] = spread;
  const fitted = clamp(
    dot(spread, valuesOf(spreadTerms(task))),
    level * SPREAD_LIMITS[0],
    level * SPREAD_LIMITS[1],
  );
  return fitted * (1 + THIN_EVIDENCE * (1 - task.clues.support));
}

const valuesOf = (terms: Term[]): number[] => terms.map(([value]) => value);
const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
