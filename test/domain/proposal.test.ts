import { describe, expect, test } from 'vitest';
import { flagsOf } from '../../graph/domain/proposal/flags.ts';
import { revisionFor, revisionSchema } from '../../graph/domain/proposal/revision.ts';
import { RATES, revisionOf, runOf } from '../support/proposal.ts';

const TASKS = [
  { module: 'Web', title: 'Open 24 hours banner', hours: 100, exact: true },
  { module: 'API', title: 'Oracle link', hours: 50.5, exact: true },
];
const TAXED = { ...RATES, vatPercent: 21 };

describe('flags', () => {
  const flagged = (text: string, more = {}, tasks = TASKS) => {
    const run = runOf(tasks, TAXED, {
      proposal: { drafted: null, edited: `${text}\n{{scope}}\n{{price}}` },
      ...more,
    });
    return flagsOf(revisionOf(run).proposal, {
      projects: ['Zephyrine', 'Booking'],
      clients: ['Harbourlight'],
    }).map(({ kind, text }) => [kind, text]);
  };

  test.each(['en', 'es'])('the standard text in %s has none', (language) => {
    expect(
      flagsOf(revisionOf(runOf(TASKS, TAXED, { language })).proposal, { projects: [], clients: [] }),
    ).toEqual([]);
  });

  test("the estimate's own figures pass, as they are written in either language", () => {
    expect(
      flagged('150.5 hours, €12,040 or 14,568.40 EUR with 21% VAT, in 5 weeks. Open 24 hours banner.'),
    ).toEqual([]);
    expect(flagged('Son 150,5 horas y 12.040,00 € en 5 semanas.', { language: 'es' })).toEqual([]);
  });

  test('other figures do not, nor does the cost', () => {
    expect(flagged('About 140 hours for €7,120.16 in 4 weeks.')).toEqual([
      ['figure', '140 hours'],
      ['figure', '€7,120.16'],
      ['figure', '4 weeks'],
    ]);
  });

  test("past projects and inside words are flagged, unless they are the client's own", () => {
    expect(
      flagged('As at Zephyrine, our margin is thin at P80. Booking for Harbourlight, on Oracle.'),
    ).toEqual([
      ['private', 'Zephyrine'],
      ['private', 'margin'],
      ['private', 'P80'],
    ]);
    expect(flagged('Fine.', {}, [{ hours: 3, description: 'Copy it from Zephyrine' }])).toEqual([
      ['private', 'Zephyrine'],
    ]);
  });

  test('a placeholder that would print as typed, and an option that would not print at all', () => {
    expect(flagged('{{totl}} and {{timeline}}', {}, [...TASKS, { hours: 3, optional: true }])).toEqual([
      ['placeholder', '{{totl}}'],
      ['placeholder', '{{timeline}}'],
      ['missing', '{{options}}'],
    ]);
  });
});

describe('revisions', () => {
  const first = revisionSchema.parse(revisionOf(runOf(TASKS)));

  test('one stands until the proposal differs or its validity has run out', () => {
    const { proposal } = revisionOf(runOf(TASKS));
    expect(revisionFor('a', proposal, first, new Date(2027, 3, 3, 23))).toBe(first);
    expect(revisionFor('a', proposal, first, new Date(2027, 3, 4))).toMatchObject({
      version: 2,
      date: '2027-04-04',
    });
    expect(revisionFor('a', { ...proposal, client: 'Other' }, first, new Date(2027, 2, 4)).version).toBe(2);
  });
});

test.each([
  { presentation: { clientDetails: 'Northwind Ltd' } },
  { expenses: [{ name: 'Northwind licence', price: 5 }] },
  { expenses: [{ name: 'Northwind hosting', price: 5, every: 'month' }] },
  { overheads: [{ name: 'Northwind steering', percent: 5 }] },
  { milestones: [{ name: 'Northwind go-live', due: 'delivery', percent: 100 }] },
])('another client’s name is flagged in %j', (terms) => {
  const { proposal } = revisionOf(runOf(TASKS, { ...RATES, ...terms }));
  expect(flagsOf(proposal, { projects: [], clients: ['Northwind'] })).toEqual([
    { kind: 'private', text: 'Northwind', index: null },
  ]);
});

test("a duplicate's title does not excuse the original's client", () => {
  const proposal = { ...revisionOf(runOf(TASKS, TAXED)).proposal, title: 'Northwind portal (copy)' };
  expect(flagsOf(proposal, { projects: ['Portal'], clients: ['Northwind'] })).toEqual([
    { kind: 'private', text: 'Northwind', index: null },
  ]);
});
