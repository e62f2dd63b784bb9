import { sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { roundAsQuoted } from '../../graph/domain/pricing/round-amounts.ts';
import { lastCounter, numberIn, seriesOf } from '../../graph/domain/proposal/numbering.ts';
import { phased } from '../support/offers.ts';
import { linesIn, quoteFor, revisionOf, runOf } from '../support/proposal.ts';

const CARD = { roles: [{ name: 'Developer', rate: 80 }] };

describe('amounts as a person quotes them', () => {
  test.each([
    [[208.37], [210]],
    [[1873.2], [1880]],
    [[4250], [4250]],
    [
      [12_437.18, 7021.5, 1944.02],
      [12_500, 7000, 2000],
    ],
  ])('%j is %j', (exact, quoted) => {
    const cents = (units: number[]) => units.map((amount) => Math.round(amount * 100));
    expect(roundAsQuoted(cents(exact), 2)).toEqual(cents(quoted));
  });

  test('the total never falls, rises by 1% or 5 units at most, and each line stays near its own amount', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(1e8), { minLength: 1 }), fc.constantFrom(0, 2, 3), (exact, decimals) => {
        const rounded = roundAsQuoted(exact, decimals);
        const added = sum(rounded) - sum(exact);
        expect(added).toBeGreaterThanOrEqual(0);
        expect(added).toBeLessThanOrEqual(Math.max(sum(exact) / 100, 5 * 10 ** decimals));
        for (const [index, amount] of exact.entries())
          expect(Math.abs(rounded[index] - amount)).toBeLessThanOrEqual(amount * 0.16 + 1);
      }),
      { seed: 18, numRuns: 300 },
    );
  });

  test('decimals are dropped only where no amount has any', () => {
    const isWhole = (terms: object) =>
      quoteFor(runOf([{ hours: 90 }], { ...CARD, ...terms })).offer.price.whole;
    expect([isWhole({}), isWhole({ vatPercent: 8.875 }), isWhole({ roundTo: 0 })]).toEqual([
      true,
      undefined,
      undefined,
    ]);
  });
});

describe('a small job', () => {
  const USUAL = [42, 20, 14].map((hours) => ({ module: 'Delivery', origin: 'inferred' as const, hours }));
  const priceOf = (...args: Parameters<typeof runOf>) => quoteFor(runOf(...args)).offer.price.net / 100;

  test.each([0.5, 2, 8, 20])(
    'of %d hours keeps overheads and a coarse rounding step in proportion',
    (hours) => {
      const terms = { ...CARD, roundTo: 500, overheads: [{ percent: 10 }, { name: 'Review', percent: 5 }] };
      expect(priceOf([{ hours, exact: true }], terms) / (hours * 80)).toBeLessThan(1.26);
    },
  );

  test.each([2, 8, 20])('of %d hours keeps inferred work in proportion', (hours) => {
    expect(priceOf([{ hours }, ...USUAL], CARD) / priceOf([{ hours }], CARD)).toBeLessThan(1.25);
  });

  test('a whole project, own hours and an estimate of format 1 keep their inferred hours', () => {
    const inferred = (run: ReturnType<typeof runOf>) =>
      linesIn(run)
        .slice(1)
        .map(({ quoted }) => quoted);
    expect(inferred(runOf([{ hours: 300 }, ...USUAL]))).toEqual([42, 20, 14]);
    expect(inferred(runOf([{ hours: 2 }, { ...USUAL[0], ownEstimate: 9 }]))).toEqual([9]);
    const rounding = { lines: [], overheads: [], contingencyOver: 'expected' as const };
    const calibration = { source: 'history' as const, tasks: 300, rounding };
    expect(inferred(runOf([{ hours: 2 }, ...USUAL], CARD, { calibration }))).toEqual([42, 20, 14]);
    expect(priceOf([{ hours: 2, exact: true }], { ...CARD, roundTo: 500 }, { calibration })).toBe(500);
  });
});

test.each([
  ['a fixed price', CARD, false],
  ['a fixed price, when asked for', { ...CARD, presentation: { showHours: true } }, true],
  ['time and materials', { ...CARD, model: 'time', presentation: { showHours: false } }, true],
  ['no price', {}, true],
  [
    'a fixed phase before one billed by time',
    { ...CARD, plan: { phases: { b: { model: 'time', milestones: null, acceptance: '' } } } },
    false,
  ],
])('whether hours show with %s', (_, terms, shown) => {
  const run = phased(runOf([{ hours: 8 }, { hours: 8, phaseId: 'b' }], terms));
  expect(revisionOf(run).proposal.showHours).toBe(shown);
});

test.each([
  ['', [], '2027-001'],
  ['', ['2026-090', '2027-013-KWRT', '2027-009', '2027-481907', '2027-99AB01', '2027-013-2'], '2027-014'],
  ['P{yy}{month}/{nn}', ['P2702/07', 'P2703/99'], 'P2703/100'],
  ['{nnnn}/{YEAR}', ['0041/2026', '0007/2027'], '0008/2027'],
  ['Offer', ['Offer-004'], 'Offer-005'],
])('in the pattern "%s", after %j comes %s', (pattern, given, next) => {
  const series = seriesOf(pattern, new Date(2027, 2, 4));
  expect(numberIn(series, lastCounter(series, given) + 1, '')).toBe(next);
});
