import Big from 'big.js';
import { sum } from 'd3-array';
import type { Line } from '../hours/lines.ts';
import { chanceOfExceeding, curveOf, type Calibration, type TotalCurve } from '../hours/total.ts';
import { daysPerWeek, workingDaysBetween } from './calendar.ts';
import { decimalsOf, toMoney } from './money.ts';
import type { Price } from './offer.ts';
import type { Phase } from './phases.ts';
import type { Pricing } from './pricing.ts';
import type { Schedule } from './schedule.ts';
import { hoursOf, rolesWithout, valueAt, type Work } from './work.ts';

/** A phase whose lines all have hours. */
export interface PlannedPhase extends Phase<Line> {
  work: Work[];
  curve: TotalCurve;
  /** What the chosen confidence multiplies its hours by. */
  uplift: number;
  schedule: Schedule;
}

/** For the firm's eyes only. Money is before taxes, and costs are those of the expected hours. */
export interface Outlook {
  /** The hours that the price and the timeline allow for beyond the expected ones. */
  contingencyHours: number;
  /** What those hours add to a fixed price, before rounding and the discount. */
  contingency: number;
  /** That the work takes longer than the price allows for. No chance is given when every line is fixed. */
  chanceOfOverrun: number | null;
  rolesWithoutCost: string[];
  /** Null while a role has no cost. Time and materials has no chance of loss: the client pays for an overrun. */
  margin: { cost: number; amount: number; ratio: number; chanceOfLoss: number | null } | null;
}

function curveAcross(phases: readonly PlannedPhase[], calibration: Calibration): TotalCurve | null {
  const curve = curveOf(
    phases.flatMap(({ lines }) => lines),
    calibration,
  );
  return curve && curve.spread > 0 ? curve : null;
}

export function outlookOf(
  phases: readonly PlannedPhase[],
  { net, decimals }: Price,
  calibration: Calibration,
  pricing: Pricing,
): Outlook {
  const fixed = phases.filter(({ model }) => model === 'fixed');
  const costOf = (some: readonly PlannedPhase[]): number =>
    sum(some, ({ work }) => toMoney(valueAt('cost', work), decimals));
  const rolesWithoutCost = rolesWithout(
    'cost',
    phases.flatMap(({ work }) => work),
  );
  const cost = costOf(phases) + oneOffCost(pricing);
  const amount = net - cost;
  const curve = curveAcross(fixed.length > 0 ? fixed : phases, calibration);
  const allowed =
    fixed.length > 0 ? sum(fixed, ({ curve, uplift }) => curve.planned * uplift) : curve?.planned;
  // The cost of labour at a fixed price grows with the hours, so the margin is gone at this multiple of them.
  const labour = costOf(fixed);
  const breakEven = (amount + labour) / labour;
  const chanceOfLoss =
    curve &&
    (labour > 0 && breakEven > 0 ? chanceOfExceeding(curve, curve.planned * breakEven) : Number(amount < 0));
  return {
    contingencyHours: sum(phases, ({ work, uplift }) => hoursOf(work) * (uplift - 1)),
    contingency: sum(fixed, ({ work, uplift }) =>
      toMoney(valueAt('rate', work).times(Big(uplift).minus(1)), decimals),
    ),
    chanceOfOverrun: curve && chanceOfExceeding(curve, allowed ?? 0),
    rolesWithoutCost,
    margin:
      rolesWithoutCost.length > 0
        ? null
        : {
            cost,
            amount,
            ratio: net > 0 ? amount / net : 0,
            chanceOfLoss: fixed.length > 0 ? chanceOfLoss : null,
          },
  };
}

export function oneOffCost({ expenses, currency }: Pricing): number {
  return sum(expenses, ({ every, cost }) => (every === 'once' ? toMoney(cost, decimalsOf(currency)) : 0));
}

/** That these phases, one after the other, are done in time. An overrun is taken to fall on all their work alike. */
export function chanceOfMeeting(
  { start, deadline }: { start: string; deadline: string },
  phases: readonly PlannedPhase[],
  calibration: Calibration,
  pricing: Pricing,
): number {
  const weeks = workingDaysBetween(start, deadline, pricing) / daysPerWeek(pricing);
  const room = weeks / sum(phases, ({ schedule }) => schedule.length);
  const curve = curveAcross(phases, calibration);
  return curve ? 1 - chanceOfExceeding(curve, curve.planned * room) : Number(room >= 1);
}
