import { sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { split, toMoney } from '../../graph/domain/pricing/money.ts';
import { offerSchema } from '../../graph/domain/pricing/offer.ts';
import { totalOf } from '../../graph/domain/hours/total.ts';
import { linesIn, manyTasks, quoteFor, RATES, runOf } from '../support/proposal.ts';

const quote = (...args: Parameters<typeof runOf>) => quoteFor(runOf(...args));

test('an invoice worked by hand', () => {
  const { price, hours } = quote(
    [
      { module: 'Web', hours: 10.25, exact: true },
      { module: 'Web', hours: 3, role: ' designer', exact: true },
      { module: 'API', hours: 20, exact: true },
      { title: 'Later', hours: 5, exact: true, optional: true },
    ],
    {
      roles: [
        { name: 'Developer', rate: 65.55 },
        { name: 'Designer', rate: 70 },
      ],
      overheads: [{ percent: 10, role: 'Designer' }],
      expenses: [
        { name: 'Licence', price: 99.99 },
        { name: 'Hosting', price: 30, every: 'month' },
      ],
      roundTo: 0,
      discountPercent: 5,
      vatPercent: 21,
      withholdingPercent: 15,
    },
  ).offer;
  expect(hours).toBe(36.25);
  expect(price.lines.map(({ amount }) => amount)).toEqual([88189, 131100, 21000, 9999]);
  expect(price).toMatchObject({
    subtotal: 250288,
    discount: { amount: 12514 },
    net: 237774,
    vat: { amount: 49933 },
    withholding: { amount: 35666 },
    total: 252041,
    options: { t3: 36275 },
    recurring: [{ name: 'Hosting', amount: 3000 }],
  });
  expect(price.payments.map(({ net }) => net)).toEqual([71332, 95110, 71332]);
});

test('a half cent goes up, where floating point would take it down', () => {
  expect(toMoney(1.005, 2)).toBe(101);
  expect(split(100, [33.33, 33.33, 33.34])).toEqual([33, 33, 34]);
});

test('lines, taxes and payments add up exactly, in currencies with 0, 2 and 3 decimals', () => {
  const hundredths = (max: number) => fc.integer({ min: 0, max: max * 100 }).map((value) => value / 100);
  const task = fc.record({
    module: fc.constantFrom('', 'A', 'B'),
    role: fc.constantFrom(null, 'Two'),
    hours: hundredths(900),
    exact: fc.boolean(),
    optional: fc.boolean(),
  });
  const milestones = fc.array(fc.integer({ min: 0, max: 10_000 }), { maxLength: 6 }).map((cuts) =>
    [...cuts.sort((a, b) => a - b), 10_000].map((cut, index, all) => ({
      due: 'delivery',
      percent: (cut - (all[index - 1] ?? 0)) / 100,
    })),
  );
  const pricing = fc.record({
    currency: fc.constantFrom('EUR', 'JPY', 'CLP', 'KWD'),
    model: fc.constantFrom('fixed', 'time'),
    confidence: fc.constantFrom('p50', 'p80', 'p90'),
    roundTo: fc.constantFrom(null, 0, 50),
    roles: fc.tuple(hundredths(90_000), hundredths(200)).map(([one, two]) => [
      { name: 'One', rate: one },
      { name: 'Two', rate: two },
    ]),
    overheads: fc.array(fc.record({ percent: hundredths(40) }), { maxLength: 2 }),
    expenses: fc.array(fc.record({ name: fc.constant('E'), price: hundredths(5000) }), { maxLength: 2 }),
    discountPercent: hundredths(100),
    vatPercent: hundredths(30),
    withholdingPercent: hundredths(100),
    milestones,
  });
  fc.assert(
    fc.property(fc.array(task, { minLength: 1, maxLength: 12 }), pricing, (tasks, pricing) => {
      // The schema holds every amount to a whole number.
      const { price, hours } = offerSchema.parse(quote(tasks, pricing).offer);
      expect(sum(price.lines, ({ amount }) => amount)).toBe(price.subtotal);
      expect(sum(price.lines, ({ hours }) => hours)).toBeCloseTo(hours, 6);
      expect(price.subtotal - price.discount.amount + price.vat.amount - price.withholding.amount).toBe(
        price.total,
      );
      expect(Math.abs(price.vat.amount - (price.net * pricing.vatPercent) / 100)).toBeLessThan(0.5001);
      if (pricing.model === 'time') return;
      const columns = ['net', 'vat', 'withholding', 'total'].map((key) =>
        sum(price.payments, (payment) => payment[key]),
      );
      expect(columns).toEqual([price.net, price.vat.amount, price.withholding.amount, price.total]);
      for (const { net, percent } of price.payments)
        expect(Math.abs(net - (price.net * percent) / 100)).toBeLessThan(1);
    }),
    { seed: 6, numRuns: 400 },
  );
});

describe('no price is invented', () => {
  test.each([
    ['with no rates', [{ hours: 8 }], {}, { kind: 'rate', role: 'Consultant' }],
    [
      'for a role that is not on the card',
      [{ hours: 8 }, { hours: 8, role: 'Tester' }],
      RATES,
      { kind: 'rate', role: 'Tester' },
    ],
    [
      'for an overhead with no rate',
      [{ hours: 8 }],
      { ...RATES, overheads: [{ percent: 5, role: 'PM' }] },
      { kind: 'rate', role: 'PM' },
    ],
    ['while a task has no hours', [{ hours: 8 }, { hours: null }], RATES, { kind: 'hours', count: 1 }],
    [
      'beyond what can be exact',
      [{ hours: 100_000 }],
      { roles: [{ name: 'A', rate: 1e11 }] },
      { kind: 'too_large' },
    ],
  ])('%s', (_, tasks, pricing, gap) => {
    expect(quote(tasks, pricing)).toMatchObject({ offer: { price: null }, gaps: [gap], outlook: null });
  });

  test('an option that cannot be priced leaves the total alone', () => {
    const { offer } = quote([
      { hours: 10, exact: true },
      { hours: null, optional: true },
      { hours: 4, role: 'Tester', optional: true },
    ]);
    expect([offer.price.total, offer.price.options]).toEqual([80_000, {}]);
  });

  test('payments that do not make 100% are left out', () => {
    const { offer, gaps } = quote([{ hours: 8 }], {
      ...RATES,
      milestones: [{ due: 'signing', percent: 60 }],
    });
    expect([offer.price.payments, gaps]).toEqual([[], [{ kind: 'milestones', percent: 60 }]]);
  });
});

describe('contingency', () => {
  const tasks = manyTasks(20);
  const run = runOf(tasks);
  const total = totalOf(linesIn(run), run.calibration);

  test.each([
    ['p80', 0.2],
    ['p90', 0.1],
  ])('a %s price pays for that total', (confidence, chance) => {
    const { offer, outlook } = quote(tasks, { ...RATES, confidence });
    expect(offer.price.net / 100 / 80).toBeCloseTo(total[confidence], 1);
    expect(outlook.chanceOfOverrun).toBeCloseTo(chance, 3);
  });

  test('never takes the price below the expected hours', () => {
    expect(total.p50).toBeLessThan(total.expected);
    expect(quote(tasks, { ...RATES, confidence: 'p50' }).offer.price.net / 100 / 80).toBeCloseTo(
      total.expected,
      6,
    );
  });

  test('sold at cost, a P80 price loses money one time in five, and more often with a discount', () => {
    const atCost = {
      roles: [{ name: 'A', rate: 50, cost: 50 }],
      expenses: [{ name: 'Licence', price: 900, cost: 900 }],
    };
    expect(quote(tasks, atCost).outlook.margin.chanceOfLoss).toBeCloseTo(0.2, 3);
    expect(quote(tasks, { ...atCost, discountPercent: 10 }).outlook.margin.chanceOfLoss).toBeGreaterThan(
      0.25,
    );
  });

  test('time and materials is hours times rate, with no contingency', () => {
    const { offer, outlook } = quote([{ hours: 10 }, { hours: 30 }], {
      ...RATES,
      model: 'time',
      roundTo: 1000,
    });
    expect(offer.price.lines).toEqual([
      { kind: 'role', name: 'Developer', hours: 40, rate: 80, amount: 320_000 },
    ]);
    expect(outlook.margin).toMatchObject({ cost: 189_240, amount: 130_760, chanceOfLoss: null });
  });

  test('a missing cost gives no margin, and overrides alone give no chance', () => {
    expect(quote(tasks, { roles: [{ name: 'A', rate: 50 }] }).outlook).toMatchObject({
      margin: null,
      rolesWithoutCost: ['A'],
    });
    expect(quote([{ hours: 8, exact: true }]).outlook).toMatchObject({
      chanceOfOverrun: null,
      margin: { chanceOfLoss: null },
    });
  });
});

test('the timeline fits the hours to the team, in whole weeks', () => {
  const tasks = [
    { module: 'A', hours: 60, exact: true },
    { module: 'B', hours: 180, exact: true },
    { hours: 500, optional: true },
  ];
  expect(quote(tasks, { people: 2, hoursPerWeek: 30 }).offer.timeline).toMatchObject({
    weeks: 4,
    phases: [
      { module: 'A', from: 0, to: 1 },
      { module: 'B', from: 1, to: 4 },
    ],
  });
  expect(
    quote(tasks, { people: 2, hoursPerWeek: 30, overheads: [{ percent: 1 }] }).offer.timeline.weeks,
  ).toBe(5);
});

test('an option has contingency if it is estimated and none if it is overridden, whatever the other tasks are', () => {
  const option = (base, exact = false) =>
    quote([{ hours: 10, optional: true, exact }, ...base]).offer.price.options.t0;
  const [estimated, overridden] = [{ hours: 40 }, { hours: 400, exact: true }];
  expect(option([estimated], true)).toBe(80_000);
  expect(option([estimated, overridden])).toBe(option([estimated]));
  for (const base of [[], [overridden], [estimated]]) expect(option(base)).toBeGreaterThan(100_000);
});

test('an offer whose every task is optional says that its price covers no work', () => {
  expect(quote([{ hours: 10, optional: true }]).gaps).toEqual([{ kind: 'all_optional' }]);
});
