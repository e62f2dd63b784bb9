import { sort } from 'd3-array';
import { titleGist, weightAt, type Precedent } from '../../domain/hours/hours.ts';
import type { Match, Query } from './finder.ts';
import type { Span, Timeline } from './timeline.ts';

/** Each belongs to one way of measuring distance. docs/development/hours-model.md tells how they were set. */
const THRESHOLDS = { meaning: 0.45, wordsOnly: 0.55 };
export const DEFAULT_TOP_K = 5;

/** In units of distance: what a year of age, and another module, cost a candidate in the ranking. */
const PER_YEAR = 0.02;
const OTHER_MODULE = 0.04;
const MAX_YEARS = 5;
const MAX_PROJECT_SHARE = 0.6;
const HALF_LIFE_YEARS = 3;

export interface Limits {
  topK: number;
  threshold: number;
}

export interface WeightedMatch extends Match {
  weight: number;
}

export function defaultThreshold({ vector }: Pick<Query, 'vector'>): number {
  return vector ? THRESHOLDS.meaning : THRESHOLDS.wordsOnly;
}

/** Near, recent and varied: a near-duplicate, or one project's surplus, only takes a place that nothing else can. */
export function choosePrecedents(
  candidates: readonly Match[],
  { module }: Pick<Query, 'module'>,
  { topK, threshold }: Limits,
  timeline: Timeline,
  span: Span = timeline.whole,
): Match[] {
  const ranked = sort(
    candidates.filter(({ distance }) => distance <= threshold),
    ({ task, distance }) =>
      distance +
      PER_YEAR * Math.min(MAX_YEARS, timeline.yearsOld(task, span)) +
      (task.module === module ? 0 : OTHER_MODULE),
  );
  const varied: Match[] = [];
  for (const match of ranked) {
    if (varied.length === topK) break;
    const siblings = varied.filter(({ task }) => task.project === match.task.project);
    const crowds =
      siblings.length >= topK * MAX_PROJECT_SHARE ||
      siblings.some(({ task }) => titleGist(task) === titleGist(match.task));
    if (!crowds) varied.push(match);
  }
  return sort([...new Set([...varied, ...ranked])].slice(0, topK), ({ distance }) => distance);
}

export function weigh(
  matches: readonly Match[],
  timeline: Timeline,
  span: Span = timeline.whole,
): WeightedMatch[] {
  return matches.map((match) => ({
    ...match,
    weight: weightAt(match.distance) * 0.5 ** (timeline.yearsOld(match.task, span) / HALF_LIFE_YEARS),
  }));
}

export function precedentOf({ task: { key, title, project, completed, hours }, distance }: Match): Precedent {
  return { id: key, title, project, completed, hours, distance };
}
