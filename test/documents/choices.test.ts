import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compose } from '../../graph/documents/compose.ts';
import { toMarkdown } from '../../graph/documents/markdown.ts';
import { sign } from '../../graph/domain/contracts/sign.ts';
import { isFirm } from '../../graph/domain/pricing/offer.ts';
import { emptyOutline } from '../../graph/domain/scope/outline.ts';
import { anyRun, phased } from '../support/offers.ts';
import { RATES, revisionOf, runOf } from '../support/proposal.ts';

const TASKS = [
  {
    title: 'Calendar',
    description: 'By berth.',
    acceptance: '- A berth is sold once\n\nIt loads',
    hours: 40,
  },
  { title: 'Cards', acceptance: 'A test card pays', hours: 20, phaseId: 'b', priority: 'should' },
  { title: 'Gift cards', hours: 10, optional: true },
].map((task) => ({ ...task, exact: true }));
const packages = ['must', 'should'].map((downTo) => ({ id: downTo, name: downTo, downTo, exceptions: {} }));
const printed = (revision) => toMarkdown(compose(revision));

test('a line is printed with its acceptance criteria', () => {
  const text = printed(revisionOf(runOf(TASKS)));
  expect(text).toContain('Calendar: By berth. Accepted when: • A berth is sold once • It loads');
  expect(text).toContain('Cards: Accepted when: A test card pays');
});

test('each option, phase and package has its box', () => {
  const inPhases = printed(revisionOf(phased(runOf(TASKS))));
  expect(inPhases).toMatch(/\| Gift cards .*€800\S* \| ☐ \|/);
  expect(inPhases).toMatch(
    /Phase 1: 1 deliverable.*€3,200\S* \| ☐ \|\n.*Phase 2.*€1,600\S* \| €4,800\S* \| ☐ \|/,
  );
  expect(printed(revisionOf(runOf(TASKS, { ...RATES, plan: { packages } })))).toContain(
    '| Your choice (tick one) | ☐ | ☐ |',
  );
});

test('a revision that was frozen without boxes has none', () => {
  const revision = revisionOf(phased(runOf(TASKS, { ...RATES, plan: { packages } })));
  const text = printed({ ...revision, proposal: { ...revision.proposal, tickBoxes: undefined } });
  expect(text).not.toMatch(/☐|tick/i);
  expect(text).toContain('Package chosen');
});

test('a client who ticks a phase signs for the phases up to it, at their printed prices', () => {
  fc.assert(
    fc.property(anyRun, fc.nat(2), (whole, pick) => {
      const run = { ...whole, pricing: { ...whole.pricing, plan: { ...whole.pricing.plan, packages: [] } } };
      const revision = revisionOf(run);
      const taken = revision.proposal.offer.phases?.filter(isFirm).slice(0, pick + 1);
      fc.pre(!!taken);
      const choice = {
        packageId: null,
        lastPhaseId: taken.at(-1).id,
        optionIds: [],
        acceptedOn: '2027-03-05',
      };
      const { net, weeks, lines, leftOut } = sign(revision, choice, run.pricing, emptyOutline);
      expect(net).toBe(taken.reduce((sum, { price }) => sum + price.net, 0));
      expect(weeks).toBe(taken.reduce((sum, { timeline }) => sum + timeline.weeks, 0));
      expect(lines.map(({ id }) => id)).toEqual(taken.flatMap(({ itemIds }) => itemIds));
      expect(lines.length + leftOut.length).toBe(run.scope.tasks.length);
    }),
    { seed: 18, numRuns: 30 },
  );
});
