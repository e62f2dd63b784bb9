import fc from 'fast-check';
import type { Run } from '../../graph/domain/estimate/run.ts';
import { runOf } from './proposal.ts';

/** Gives the estimate the phases that its tasks name. */
export function phased(run: Run): Run {
  const ids = new Set(run.scope.tasks.map(({ phaseId }) => phaseId ?? 'a').sort());
  return { ...run, scope: { ...run.scope, phases: Array.from(ids, (id) => ({ id, name: '' })) } };
}

const hundredths = (max: number) => fc.integer({ min: 0, max: max * 100 }).map((value) => value / 100);
const priority = fc.constantFrom('must', 'should', 'could');
const lineId = fc.nat(11).map((index) => `t${index}`);

const task = fc.record({
  module: fc.constantFrom('', 'A', 'B'),
  role: fc.constantFrom(null, 'Two'),
  phaseId: fc.constantFrom(null, 'a', 'b', 'c'),
  priority,
  hours: hundredths(900),
  exact: fc.boolean(),
  optional: fc.constantFrom(false, false, false, true),
});

const milestones = fc.array(fc.integer({ min: 0, max: 10_000 }), { maxLength: 4 }).map((cuts) =>
  [...cuts.sort((a, b) => a - b), 10_000].map((cut, index, all) => ({
    due: 'delivery',
    percent: (cut - (all[index - 1] ?? 0)) / 100,
  })),
);

const phaseTerms = fc.record({
  model: fc.constantFrom(null, 'fixed', 'time', 'indicative'),
  milestones: fc.option(milestones),
  acceptance: fc.constant(''),
});

const pricing = fc.record({
  currency: fc.constantFrom('EUR', 'JPY', 'KWD'),
  model: fc.constantFrom('fixed', 'time'),
  roundTo: fc.constantFrom(null, 0, 50),
  roles: fc.tuple(hundredths(90_000), hundredths(200)).map(([one, two]) => [
    { name: 'One', rate: one, cost: 40 },
    { name: 'Two', rate: two, cost: 30 },
  ]),
  peopleByRole: fc.constantFrom(null, { One: 2.5 }),
  overheads: fc.array(fc.record({ percent: hundredths(40) }), { maxLength: 2 }),
  expenses: fc.array(fc.record({ name: fc.constant('E'), price: hundredths(5000) }), { maxLength: 2 }),
  discountPercent: hundredths(100),
  vatPercent: hundredths(30),
  withholdingPercent: hundredths(100),
  milestones,
  plan: fc.record({
    phases: fc.record({ a: phaseTerms, b: phaseTerms, c: phaseTerms }),
    neededIds: fc.dictionary(lineId, fc.array(lineId, { maxLength: 2 }), { maxKeys: 3 }),
    packages: fc.array(
      fc.record({
        id: fc.uuid(),
        name: fc.constant(''),
        downTo: priority,
        exceptions: fc.dictionary(lineId, fc.boolean(), { maxKeys: 3 }),
      }),
      { maxLength: 3 },
    ),
  }),
});

/** A priced estimate with any mix of phases, packages, options and terms. Its first line is never an option. */
export const anyRun = fc
  .tuple(fc.array(task, { minLength: 1, maxLength: 12 }), pricing)
  .map(([[first, ...rest], terms]) => phased(runOf([{ ...first, optional: false }, ...rest], terms)));
