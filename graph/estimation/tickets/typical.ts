import { mean, median, range } from 'd3-array';
import { voteOf } from '../../domain/hours/grain.ts';
import { deviationOf, logNormal } from '../../domain/hours/normal.ts';
import { GENERIC_DRIFT, unbiased } from '../../domain/hours/total.ts';
import { localised } from '../../domain/text/say.ts';
import type { Estimator } from '../estimator.ts';
import type { PastWork, Timeline } from '../search/timeline.ts';

/** Model-written, like most reference sizes. */
const TICKET = { low: 1, high: 12, shared: 0.55 };
/** The history is judged in stretches of at most so many tasks, since a firm may have kept it both ways. */
const STRETCH = 200;
/** A stretch of tasks that are this large and this plainly named after features holds no tickets. */
const FEATURES_ONLY = { hours: 8, vote: 0.5 };

/** The ids of the recent tasks that are features, and so tell nothing of a ticket. */
export function featuresIn({ tasks, recent }: Timeline): Set<number> {
  const size = Math.ceil((recent.to - recent.from) / Math.ceil((recent.to - recent.from) / STRETCH));
  const stretches = range(recent.from, recent.to, size).map((from) => tasks.slice(from, from + size));
  return new Set(stretches.filter(areFeatures).flatMap((stretch) => stretch.map(({ id }) => id)));
}

function areFeatures(tasks: PastWork[]): boolean {
  const isLarge = (median(tasks, ({ hours }) => hours) ?? 0) >= FEATURES_ONLY.hours;
  return isLarge && (mean(tasks, ({ title }) => voteOf(title)) ?? 0) >= FEATURES_ONLY.vote;
}

/** For a firm with no tickets of its own: a feature is no precedent for one. */
export const typicalTicket: Estimator = {
  find: () => [],
  estimate() {
    const { low, high, shared } = TICKET;
    return {
      basis: 'reference',
      hours: logNormal(Math.sqrt(low * high), deviationOf({ p10: low, p90: high })),
      drift: unbiased(shared),
      generic: true,
      reference: {
        name: localised('hours.typicalTicket'),
        match: 'kind',
        low,
        high,
        by: 'model',
        drivers: [],
        pace: 1,
      },
      precedents: [],
      consensus: null,
      doubts: ['no_match'],
      attempts: [],
    };
  },
  calibration: () => ({ source: 'generic', grain: 'tickets', tasks: 0, drift: GENERIC_DRIFT }),
};
