import { sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { priceJson, priceText } from '../../electron/cli/output/price.ts';
import { basisOf } from '../../graph/domain/estimate/quote.ts';
import { lastDayOf, workingDaysBetween } from '../../graph/domain/pricing/calendar.ts';
import { budgetOf, deadlineOf } from '../../graph/domain/pricing/constraints.ts';
import { fitToBudget } from '../../graph/domain/pricing/fit.ts';
import { needsAmong } from '../../graph/domain/pricing/needs.ts';
import { isFirm, offerSchema, phasesIn } from '../../graph/domain/pricing/offer.ts';
import { chanceOfMeeting } from '../../graph/domain/pricing/outlook.ts';
import { discountFor } from '../../graph/domain/pricing/price.ts';
import { pricingSchema } from '../../graph/domain/pricing/pricing.ts';
import { amountsOf } from '../../graph/domain/pricing/quote.ts';
import { aimedAt } from '../../graph/domain/pricing/target.ts';
import { endOf } from '../../graph/domain/pricing/timeline.ts';
import { anyRun, phased } from '../support/offers.ts';
import { linesIn, manyTasks, quoteFor, RATES, runOf } from '../support/proposal.ts';

const SEEDED = { seed: 16, numRuns: 150 };

test('lines, phases, packages, taxes and payments add up in every combination', () => {
  fc.assert(
    fc.property(anyRun, (run) => {
      const whole = quoteFor(run);
      offerSchema.parse(whole.offer);
      for (const quote of [whole, ...whole.packages]) {
        const { price, hours, timeline, items } = quote.offer;
        const [phases, amounts] = [phasesIn(quote.offer), amountsOf(quote)];
        const firm = phases.filter(isFirm);
        expect(phases.flatMap(({ itemIds }) => itemIds).sort()).toEqual(
          items.flatMap(({ id, optional }) => (optional ? [] : id)).sort(),
        );
        for (const key of ['subtotal', 'net', 'total'])
          expect(sum(firm, (phase) => phase.price[key])).toBe(price[key]);
        expect(sum(firm, (phase) => phase.hours)).toBeCloseTo(hours, 6);
        expect(sum(firm, (phase) => phase.timeline.weeks)).toBe(timeline.weeks);
        expect(Math.abs(price.vat.amount - (price.net * run.pricing.vatPercent) / 100)).toBeLessThan(0.5001);
        for (const { price, model, itemIds, overheads } of phases) {
          const others = price.lines.filter(({ kind }) => kind === 'overhead' || kind === 'expense');
          const shown = sum(itemIds, (id) => amounts.get(id)) + sum(others, ({ amount }) => amount);
          // Billed by time, an overhead is inside its role's amount.
          if (model === 'time' && sum(overheads, ({ hours }) => hours) > 0)
            expect(shown).toBeLessThanOrEqual(price.subtotal);
          else expect(shown).toBe(price.subtotal);
          expect(price.subtotal - price.discount.amount + price.vat.amount - price.withholding.amount).toBe(
            price.total,
          );
          expect(sum(price.payments, ({ total }) => total)).toBe(model === 'fixed' ? price.total : 0);
        }
      }
    }),
    SEEDED,
  );
});

test('a target price is met to the cent', () => {
  fc.assert(
    fc.property(anyRun, fc.integer({ min: 0, max: 1000 }), (run, permille) => {
      const { price } = quoteFor(run).offer;
      const target = Math.floor((price.subtotal * permille) / 1000);
      const pricing = pricingSchema.parse({ ...run.pricing, discountPercent: discountFor(price, target) });
      expect(quoteFor({ ...run, pricing }).offer.price.net).toBe(target);
    }),
    SEEDED,
  );
});

test('a price that moves off its target says so, until the target or the discount is set again', () => {
  const [run] = fc.sample(
    anyRun.filter((run) => quoteFor(run).offer.price.subtotal > 200_000),
    { ...SEEDED, numRuns: 1 },
  );
  const withTerms = (run, terms) => ({ ...run, pricing: pricingSchema.parse({ ...run.pricing, ...terms }) });
  const aim = (run, net) => withTerms(run, aimedAt(run.pricing, quoteFor(run).offer.price, net));
  const missed = (run) => quoteFor(run).gaps.filter(({ kind }) => kind === 'target');
  const aimed = aim(run, 100_000);
  const moved = withTerms(aimed, { expenses: [...run.pricing.expenses, { name: 'Licence', price: 90_000 }] });
  expect(missed(moved)).toMatchObject([{ currency: run.pricing.currency }]);
  expect(priceText(priceJson(moved)).join()).toMatch(/no longer your target of 1(00)?,000/);
  for (const settled of [
    aimed,
    aim(moved, 100_000),
    aim(moved, null),
    withTerms(moved, { discountPercent: 5 }),
  ])
    expect(missed(settled)).toEqual([]);
});

describe('fitting a budget', () => {
  const fit = (run, budget) => fitToBudget(linesIn(run), basisOf(run), budget);

  test('meets it, and moves no must, nothing needed, and no should while a could stays for nothing', () => {
    fc.assert(
      fc.property(anyRun, fc.integer({ min: 0, max: 110 }), (run, percent) => {
        const [first] = phasesIn(quoteFor(run).offer);
        const budget = Math.floor((first.price.net * percent) / 100);
        const result = fit(run, budget);
        if (result.kind === 'over') return void expect(result.net).toBeGreaterThan(budget);
        const moved = new Set(result.moved.map(({ id }) => id));
        const tasks = run.scope.tasks.map((task) =>
          moved.has(task.id) ? { ...task, phaseId: 'later' } : task,
        );
        const phases = [...run.scope.phases, { id: 'later', name: '' }];
        const [after] = phasesIn(quoteFor({ ...run, scope: { ...run.scope, tasks, phases } }).offer);
        expect(after.price.net).toBe(result.net);
        expect(result.net).toBeLessThanOrEqual(budget);

        const kept = tasks.filter(({ id }) => after.itemIds.includes(id));
        const needed = kept.flatMap(({ id }) => needsAmong(tasks, run.pricing.plan)(id));
        expect(result.moved.filter(({ id, priority }) => priority === 'must' || needed.includes(id))).toEqual(
          [],
        );
        if (
          result.moved.some(({ priority }) => priority === 'should') &&
          kept.some(({ priority }) => priority === 'must')
        )
          expect(kept.filter(({ id, priority }) => priority === 'could' && !needed.includes(id))).toEqual([]);
      }),
      SEEDED,
    );
  });

  const run = runOf(
    [
      { title: 'Customer portal', hours: 50, priority: 'must' },
      { title: 'Login', hours: 10, priority: 'could' },
      { title: 'Large', hours: 40, priority: 'could' },
      { title: 'Small', hours: 5, priority: 'could' },
      { title: 'Wanted', hours: 20, priority: 'should' },
    ].map((task) => ({ ...task, exact: true })),
  );

  test('keeps the login that a portal needs, and a small line behind a large one', () => {
    expect(fit(run, 700_000)).toMatchObject({ moved: [{ title: 'Large' }], net: 680_000 });
  });

  test('says what the musts cost when they do not fit', () => {
    expect(fit(run, 400_000)).toEqual({ kind: 'over', net: 480_000 });
  });
});

test('a phase is billed in its own way, and an indicative one is not in the total', () => {
  const tasks = ['a', 'b', 'c'].map((phaseId) => ({ phaseId, hours: 32, exact: true }));
  const terms = (model) => ({ model, milestones: null, acceptance: '' });
  const plan = { phases: { b: terms('time'), c: terms('indicative') } };
  const { offer } = quoteFor(phased(runOf(tasks, { ...RATES, plan, start: '2027-03-01' })));
  expect(offer).toMatchObject({ model: 'time', hours: 64, price: { net: 512_000 }, timeline: { weeks: 2 } });
  expect(
    offer.phases.map(({ model, price, timeline }) => [
      model,
      price.payments.length,
      timeline.start,
      endOf(timeline),
    ]),
  ).toEqual([
    ['fixed', 3, '2027-03-01', '2027-03-05'],
    ['time', 0, '2027-03-08', '2027-03-12'],
    ['indicative', 0, null, null],
  ]);
});

describe('the timeline', () => {
  const roles = [
    { name: 'Developer', rate: 1 },
    { name: 'Designer', rate: 1 },
  ];
  const tasks = [
    { module: 'Web', hours: 64 },
    { module: 'API', hours: 64 },
    { module: 'Brand', hours: 32, role: 'Designer' },
    { module: 'Launch', title: 'Deployment and hosting', hours: 64 },
  ].map((task) => ({ ...task, exact: true }));
  const bars = (neededIds) =>
    quoteFor(
      runOf(tasks, { roles, peopleByRole: { Developer: 2 }, plan: { neededIds } }),
    ).offer.timeline.phases.map(({ from, to }) => [from, to]);

  test('runs independent modules side by side, and delivery last', () => {
    expect(bars({})).toEqual([
      [0, 2],
      [0, 2],
      [0, 1],
      [2, 3],
    ]);
  });

  test('lets a module wait for what it needs, and ends although two need each other', () => {
    expect(bars({ t0: ['t2'], t1: ['t2'] })).toEqual([
      [1, 3],
      [1, 3],
      [0, 1],
      [3, 4],
    ]);
    expect(bars({ t0: ['t1'], t1: ['t0'] })).toHaveLength(4);
  });

  test('counts working days and holidays', () => {
    const calendar = { workingDays: [1, 2, 3, 4], daysOff: ['2027-03-02', '2027-03-05'] };
    expect(lastDayOf('2027-02-27', 8, calendar)).toBe('2027-03-15');
    expect(workingDaysBetween('2027-02-27', '2027-03-15', calendar)).toBe(8);
    const { timeline } = quoteFor(
      runOf([{ hours: 64, exact: true }], { ...calendar, start: '2027-03-01' }),
    ).offer;
    expect(endOf(timeline)).toBe('2027-03-15');
  });

  test('is met at least four times in five at P80, and seldom in half the time', () => {
    const run = runOf(manyTasks(30), { ...RATES, start: '2027-03-01' });
    const { offer, planned } = quoteFor(run);
    const chance = (deadline) =>
      chanceOfMeeting({ start: '2027-03-01', deadline }, planned, run.calibration, run.pricing);
    expect(chance(endOf(offer.timeline))).toBeGreaterThanOrEqual(0.8);
    expect(chance(endOf(offer.timeline))).toBeLessThan(0.85);
    expect(chance(lastDayOf('2027-03-01', offer.timeline.weeks * 2, run.pricing))).toBeLessThan(0.15);
    expect(chance('2027-01-01')).toBe(0);
  });
});

test.each([
  ['around 40,000 euros', 40_000],
  ['unos 25.000 €, para 2027', 25_000],
  ['between 30 and 40k', 40_000],
  ['entre 15 y 18 mil', 18_000],
  ['1,5 millones', 1_500_000],
  ['12 000', 12_000],
  ['Seventy thousand', 70_000],
  ['entre treinta y cuarenta mil euros', 40_000],
  ['a hundred and twenty-five grand', 125_000],
  ['twelve thousand five hundred', null],
  ['£40,000', null],
  ['900 a month', null],
  ['not much', null],
])('the budget “%s” is %s in euros', (words, amount) => {
  expect(budgetOf(pricingSchema.parse({}), words)).toBe(amount);
});

test.each([
  ['50,000 pesos', 'MXN', 'GBP'],
  ['50,000 MXN', 'MXN', 'USD'],
  ['USD 50,000', 'USD', 'CAD'],
  ['50,000 usd', 'USD', 'AUD'],
  ['50,000 dollars', 'CAD', 'AED'],
  ['$50,000', 'COP', 'MAD'],
  ['CHF 50,000 plus VAT', 'CHF', 'EUR'],
  ['50.000 soles', 'PEN', 'EUR'],
])('the budget “%s” is one in %s, and none in %s', (words, own, other) => {
  const budgets = [own, other].map((currency) => budgetOf(pricingSchema.parse({ currency }), words));
  expect(budgets).toEqual([50_000, null]);
});

test.each([
  ['live by 15 April', '2027-04-15'],
  ['before February', '2028-02-01'],
  ['para finales de junio', '2027-06-30'],
  ['el 3 de mayo de 2028', '2028-05-03'],
  ['September 1st, 2027', '2027-09-01'],
  ['Quince de octubre', '2027-10-15'],
  ['the twenty-second of June', '2027-06-22'],
  ['we may need it soon', null],
  ['a pilot in May and the rest in June', null],
])('the deadline “%s” is %s', (words, date) => {
  expect(deadlineOf(pricingSchema.parse({}), words, '2027-03-01T09:00:00Z')).toBe(date);
});
