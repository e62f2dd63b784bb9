import { linesOf } from '../hours/lines.ts';
import { dayOf } from '../pricing/calendar.ts';
import { deadlineOf } from '../pricing/constraints.ts';
import { isFirm } from '../pricing/offer.ts';
import { chanceOfMeeting } from '../pricing/outlook.ts';
import { quoteOf, type Basis, type Quote } from '../pricing/quote.ts';
import type { Run } from './run.ts';

type Priceable = Pick<Run, 'scope' | 'estimates' | 'calibration' | 'pricing'>;

/** Null until the hours are in. */
export function basisOf({ scope, calibration, pricing }: Omit<Priceable, 'estimates'>): Basis | null {
  return calibration && { calibration, pricing, phases: scope.phases };
}

/** Null until every line has been estimated. */
export function quoteFor(run: Priceable): Quote | null {
  const [basis, lines] = [basisOf(run), linesOf(run.scope.tasks, run.estimates, run.calibration)];
  return basis && lines.length === run.scope.tasks.length ? quoteOf(lines, basis) : null;
}

/** The chance that the first of several phases is in time, and then that the whole is. With no start, from today. */
export function deadlineFor(
  { pricing, scope, calibration, createdAt }: Run,
  { planned }: Quote,
): { date: string; chances: number[] } | null {
  const deadline = deadlineOf(pricing, scope.deadline, createdAt);
  if (!deadline || !calibration) return null;
  const start = pricing.start ?? dayOf();
  const firm = planned.filter(isFirm);
  const spans = firm.length > 1 ? [firm.slice(0, 1), firm] : [firm];
  return {
    date: deadline,
    chances: spans.map((phases) => chanceOfMeeting({ start, deadline }, phases, calibration, pricing)),
  };
}
