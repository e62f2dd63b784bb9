import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byUncertainty, leadingLines, mostTelling } from '../../graph/domain/hours/attention.ts';
import { grainOf } from '../../graph/domain/hours/grain.ts';
import { linesOf, quotedSum } from '../../graph/domain/hours/lines.ts';
import { logNormal } from '../../graph/domain/hours/normal.ts';
import { topDown } from '../../graph/domain/hours/top-down.ts';
import { totalOf, unbiased } from '../../graph/domain/hours/total.ts';
import { pricingSchema } from '../../graph/domain/pricing/pricing.ts';
import { quoteOf } from '../../graph/domain/pricing/quote.ts';
import { newTask } from '../../graph/domain/scope/scope.ts';
import { fromFormat1 } from '../../graph/storage/migrations/002/hours.ts';

const calibration = { source: 'generic', tasks: 0 };
const pricing = pricingSchema.parse({ roundTo: 0, roles: [{ name: 'Developer', rate: 100, cost: 60 }] });
const evidence = (median, fields = {}) => ({
  ...{ basis: 'reference', precedents: [], consensus: null, doubts: ['no_match'], attempts: [] },
  hours: logNormal(median, 0.8),
  drift: unbiased(0.6),
  ...fields,
});

/** A line for each median. `fields` and `found` go to the first few tasks and their evidence. */
function linesFor(medians, fields = [], found = []) {
  const tasks = medians.map((_, i) => newTask({ id: `t${i}`, title: `Line ${i}`, ...fields[i] }));
  return linesOf(
    tasks,
    Object.fromEntries(medians.map((median, i) => [`t${i}`, evidence(median, found[i])])),
    calibration,
  );
}
const TWELVE = range(12).map(() => 20);
const own = (...hours) => hours.map((ownEstimate) => ({ ownEstimate }));
const width = (lines) => totalOf(lines, calibration).p90 / totalOf(lines, calibration).p10;

test('a line is quoted at its own hours and keeps its risk, unless it is fixed', () => {
  const outlookOf = (fixed) => {
    const lines = linesFor(
      [20, 20],
      [7.25, 40].map((ownEstimate) => ({ ownEstimate, fixed })),
    );
    const { offer, outlook } = quoteOf(lines, { calibration, pricing, phases: [] });
    expect(offer.items.map(({ hours }) => hours)).toEqual([7.25, 40]);
    return [offer.price.net / 100, totalOf(lines, calibration).p80 * 100, outlook.contingencyHours];
  };
  expect(outlookOf(true)).toEqual([4725, 4725, 0]);
  const [net, atP80, contingency] = outlookOf(false);
  expect(net).toBeCloseTo(atP80, 1);
  expect(contingency).toBeGreaterThan(15);
});

test('the quoted hours and the contingency add up to the P80', () => {
  const lines = linesFor([3.3, 21, 77, 140]);
  const { offer, outlook } = quoteOf(lines, { calibration, pricing, phases: [] });
  expect(offer.hours + outlook.contingencyHours).toBeCloseTo(totalOf(lines, calibration).p80, 3);
});

test("with nothing to say otherwise, the total's median is the sum of the person's numbers", () => {
  expect(totalOf(linesFor([5, 5, 5], own(10, 30, 60)), calibration).p50).toBeCloseTo(100, 6);
});

test('own hours on three lines move the others and narrow the total', () => {
  const before = linesFor(TWELVE);
  const [slow, quick] = [60, 8].map((hours) => linesFor(TWELVE, own(hours, hours, hours)));
  expect(slow[5].moved).toBeGreaterThan(2);
  expect(quick[5].moved).toBeLessThan(0.5);
  expect(width(slow)).toBeLessThan(width(before) * 0.6);
});

test('typing the quoted hours leaves the other lines where they were', () => {
  const [{ quoted }] = linesFor(TWELVE);
  expect(linesFor(TWELVE, own(quoted, quoted, quoted))[5].quoted).toBe(quoted);
});

test('a fixed line, a red one and no hours at all teach nothing', () => {
  const lines = linesFor(TWELVE, [{ ownEstimate: 90, fixed: true }, ...own(90, 0)], [{}, { basis: 'none' }]);
  expect(lines.map(({ quoted, moved }) => [quoted, moved]).slice(0, 4)).toEqual([
    [90, 1],
    [90, 1],
    [0, 1],
    [28, 1],
  ]);
  expect(lines[1].unsettled).toBe(false);
});

test('hours are quoted as a person would, and every figure adds up', () => {
  const quoted = (expected) => linesFor([expected / Math.exp(0.32)])[0].quoted;
  expect([0.05, 1.3, 7.4, 22.8, 78.8, 433].map(quoted)).toEqual([0.25, 1.25, 7, 22, 80, 430]);
  const line = fc.record({
    median: fc.double({ min: 0.01, max: 900, noNaN: true }),
    ownEstimate: fc.option(fc.nat(9999).map((n) => n / 100)),
    fixed: fc.boolean(),
  });
  const terms = { ...pricing, overheads: [{ name: '', percent: 13, role: null }] };
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 20 }), (some) => {
    const lines = linesFor(
      some.map(({ median }) => median),
      some,
    );
    const { offer } = quoteOf(lines, { calibration, pricing: terms, phases: [] });
    expect(offer.hours).toBeCloseTo(quotedSum(lines) + offer.overheads[0].hours, 9);
    for (const { hours } of lines) expect(hours.p10 <= hours.p50 && hours.p50 <= hours.p90).toBe(true);
    expect(Object.values(totalOf(lines, calibration)).every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test('meetings that the lines already hold are not charged again as an overhead', () => {
  const overheadWith = (loose) => {
    const lines = linesFor([1000 / Math.exp(0.32)], [], [{ loose }]);
    const { offer } = quoteOf(lines, {
      calibration,
      phases: [],
      pricing: {
        ...pricing,
        overheads: [{ name: '', percent: 20, role: null }],
      },
    });
    return offer.overheads.map(({ hours }) => hours);
  };
  expect([0, 0.1, 0.3].map(overheadWith)).toEqual([[200], [80], []]);
});

test('a few lines lead: those that hold most of the uncertainty', () => {
  const medians = [4, 150, 90, ...range(35).map(() => 6)];
  const ids = (lines) => lines.map(({ id }) => id);
  const lines = linesFor(medians, [], [{ basis: 'none' }]);
  expect(sum(byUncertainty(lines), ({ share }) => share)).toBeCloseTo(1, 9);
  expect(leadingLines(lines).map(({ line }) => line.id)).toEqual(['t1', 't2']);
  expect(ids(mostTelling(linesFor(medians, own(5))))).toEqual(['t1', 't2']);
  expect(mostTelling(linesFor(medians, own(5, 150, 90)))).toEqual([]);
});

test('the top-down check says when the total lies outside what similar projects took', () => {
  const projects = [400, 650].map((hours) => ({
    name: 'Past',
    completed: null,
    hours,
    features: 9,
    shared: 6,
  }));
  const verdict = (p10, p90, lines = 9) => topDown({ p10, p90 }, lines, projects).verdict;
  expect([verdict(100, 390), verdict(300, 450), verdict(700, 900)]).toEqual(['below', 'within', 'above']);
  expect([verdict(700, 900, 18), verdict(300, 450, 18)]).toEqual(['within', 'below']);
  expect(topDown({ p10: 1, p90: 2 }, 9, [])).toBeNull();
});

test('a list is features or tickets by its wording, and a meeting is always features', () => {
  const listed = (...titles) => titles.map((title) => newTask({ title }));
  const tickets = listed(
    'Fix rounding on the invoice',
    'Rename OrderService',
    'Add online booking',
    'Corregir el error del menú',
  );
  expect(grainOf(tickets)).toBe('tickets');
  expect(grainOf([...tickets, newTask({ title: 'Fix the map', origin: 'stated' })])).toBe('features');
  expect(grainOf(listed('Add online booking', 'Improve the reports', 'Pagos en línea', 'Kiln log'))).toBe(
    'features',
  );
  expect(grainOf(listed('Cake orders', 'Production list'))).toBe('features');
});

test('a line of format 1 keeps the hours that its own estimate was bent to, until it is typed again', () => {
  const tasks = [newTask({ id: 'a', title: 'A', ownEstimate: 10 }), newTask({ id: 'b', title: 'B' })];
  const stored = {
    a: evidence(12.34 / Math.exp(0.32), { drift: undefined }),
    b: evidence(78.76 / Math.exp(0.32), { drift: undefined }),
  };
  const upgraded = fromFormat1(tasks, stored, calibration);
  const lines = (some) => linesOf(some, upgraded.estimates, upgraded.calibration);
  expect(lines(tasks).map(({ quoted, hours }) => [quoted, hours])).toEqual([
    [12.3, stored.a.hours],
    [78.8, stored.b.hours],
  ]);
  const before = tasks.map(({ id, ownEstimate }) => ({ ownEstimate, hours: stored[id].hours }));
  expect(totalOf(lines(tasks), calibration)).toEqual(totalOf(before, calibration));
  expect(lines(tasks.with(0, { ...tasks[0], ownEstimate: 11 }))[0].quoted).toBe(11);
});

test('of the lines on one feature, the largest that is no option carries it, and the others are a third', () => {
  const on = (subject, basis = 'reference') => ({ basis, reference: { subject, drivers: [] } });
  const found = [on('Booking'), on('Booking'), on('Booking'), on('Booking', 'history'), on('Blog'), on()];
  const medians = (fields) =>
    linesFor([30, 60, 90, 30, 30, 30], fields, found).map(({ hours }) => Math.round(hours.p50));
  expect(medians([])).toEqual([10, 20, 90, 30, 30, 30]);
  expect(medians([{}, {}, { optional: true }])).toEqual([10, 60, 30, 30, 30, 30]);
});
