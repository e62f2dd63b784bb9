import { min, sum } from 'd3-array';
import type { Localised } from '../text/language.ts';

/** A task's hours. Expected values add up, so they are the lines of a quote. */
export interface Hours {
  p10: number;
  p50: number;
  p90: number;
  expected: number;
}

export interface Total extends Hours {
  p80: number;
}

export function mapHours(valueOf: (key: keyof Hours) => number): Hours {
  return { p10: valueOf('p10'), p50: valueOf('p50'), p90: valueOf('p90'), expected: valueOf('expected') };
}

/** What the tasks of one quote have in common, in the logarithm of hours: they overrun together. */
export interface Drift {
  bias: number;
  spread: number;
}

/** How own hours of the size `at` turn out, as multiples of them. */
export interface OwnRange extends Hours {
  at: number;
}

/** The reference size behind a line. */
export interface Reference {
  name: Localised;
  /** `feature`: the line is that feature. Otherwise it is sized as that `kind` of work, or like that `neighbour`. */
  match: 'feature' | 'kind' | 'neighbour';
  low: number;
  high: number;
  /** The English name of the feature that its title speaks of, if a project has only one such. */
  subject?: string;
  /** Who set the range. */
  by: 'firm' | 'published' | 'model';
  /** The things that would make it larger. One that `applies` is in the line's words, and in its hours. */
  drivers: { name: Localised; factor: number; applies: boolean }[];
  /** What the firm's past work multiplies it by. */
  pace: number;
}

/** A finished task or feature of the firm, found as evidence for a new one. */
export interface Precedent {
  /** The past task's key, the same on every laptop. */
  id: string;
  title: string;
  project: string;
  completed: string | null;
  hours: number;
  /** 0 is the same task; the threshold is in the same unit. */
  distance: number;
  /** Of a feature that was rolled up: its largest tickets, the hours of its others, and its share of loose work. */
  parts?: { tickets: { title: string; hours: number }[]; others: number; loose: number };
}

export type Doubt = 'no_match' | 'single_precedent' | 'contradicting' | 'distant';

/** One try of the recovery loop. */
export interface Attempt {
  kind: 'reword' | 'split';
  queries: string[];
  found: number;
  kept: boolean;
}

/** The evidence for one task. It depends neither on own hours nor on the other tasks. */
export interface TaskEstimate {
  /** `none`: red. `own`: no precedent, and see `madeWith`. */
  basis: 'history' | 'recovered' | 'reference' | 'own' | 'none';
  /** Null only where an earlier release had none to give. */
  hours: Hours | null;
  /** Own hours that an earlier release worked into `hours`. They count anew only once they are changed. */
  madeWith?: number;
  /** Left out, it is the calibration's. */
  drift?: Drift;
  /** By size, smallest first. Left out when the firm has too few past estimates to learn from. */
  aroundOwn?: OwnRange[];
  reference?: Reference;
  /** The share of its hours that stands for work of no feature: fixes, reviews and meetings. */
  loose?: number;
  /** The range is a stated default: the firm has too few past errors of this kind to learn from. */
  generic?: boolean;
  precedents: Precedent[];
  /** The precedents' distance-weighted mean: evidence, not the answer. */
  consensus: number | null;
  doubts: Doubt[];
  attempts: Attempt[];
}

export type Signal = 'green' | 'amber' | 'red';

export function signalOf({ basis, doubts }: TaskEstimate): Signal {
  if (basis === 'none') return 'red';
  return basis === 'history' && doubts.length === 0 ? 'green' : 'amber';
}

/** From 0 to 1, for "84% alike". */
export function closenessOf({ distance }: Pick<Precedent, 'distance'>): number {
  return Math.max(0, 1 - distance);
}

/** The distance over which a precedent's weight falls by a factor of e. */
const REACH = 0.1;

/** What a precedent counts for, beside an identical task. */
export function weightAt(distance: number): number {
  return Math.exp(-distance / REACH);
}

/** Near-duplicates share it: the same project, and the same title but for numbers, case and punctuation. */
export function titleGist({ project, title }: Pick<Precedent, 'project' | 'title'>): string {
  return `${project}\n${title.toLowerCase().replace(/\P{L}+/gu, '') || title}`;
}

/** The plain consensus: the mean of the hours, weighted by 1 / distance. */
export function consensusOf(precedents: readonly Precedent[]): number | null {
  return precedents.length > 0 ? weightedMean(precedents, ({ hours }) => hours) : null;
}

/** The nearest precedent is `distant` beyond this share of the threshold. */
const DISTANT = 0.8;
/** Precedents contradict each other when they typically lie this factor from their middle. */
const CONTRADICTING = 2.25;

/** The gravest first. */
export function doubtsAbout(precedents: readonly Precedent[], threshold: number): Doubt[] {
  if (precedents.length === 0) return ['no_match'];
  const middle = weightedMean(precedents, ({ hours }) => Math.log(hours));
  const scatter = Math.sqrt(weightedMean(precedents, ({ hours }) => (Math.log(hours) - middle) ** 2));
  const doubts: Doubt[] = [];
  if (new Set(precedents.map(titleGist)).size === 1) doubts.push('single_precedent');
  if (scatter > Math.log(CONTRADICTING)) doubts.push('contradicting');
  if ((min(precedents, ({ distance }) => distance) ?? 0) > threshold * DISTANT) doubts.push('distant');
  return doubts;
}

function weightedMean(precedents: readonly Precedent[], valueOf: (precedent: Precedent) => number): number {
  const weight = ({ distance }: Precedent): number => 1 / Math.max(distance, 0.02);
  return sum(precedents, (precedent) => weight(precedent) * valueOf(precedent)) / sum(precedents, weight);
}
