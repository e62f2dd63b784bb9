import { expect, test } from 'vitest';
import { FEATURES } from '../../../../graph/domain/catalogue.ts';
import { ALL_FEATURES, tradesIn } from '../../../../graph/workflow/agents/structure/built-in/trades.ts';
import { draft, statedIn } from '../../../support/scoping.ts';

test.each([
  ['We are a restaurant with one chef and six waiters.', 'en', ['Restaurant']],
  ['Somos una aseguradora con mil pólizas y pocos siniestros.', 'es', ['Policies and loans']],
  ['I stayed at a hotel last week.', 'en', []],
] as const)('"%s" shows its trade', (text, language, trades) => {
  expect(tradesIn(text, language)).toEqual(trades);
});

test('a trade’s feature counts only in that trade, where it takes the place of the common one', async () => {
  const wishes = 'They should be able to book a table. People must be able to book online.';
  expect(statedIn(await draft(wishes))).toEqual([expect.stringMatching(/^Online booking/)]);
  const restaurant = await draft(`We are a restaurant with one chef and six waiters.\n${wishes}`);
  expect(statedIn(restaurant)).toEqual(['Table booking']);
});

test.each(['en', 'es'] as const)('no two features share a name in %s', (language) => {
  expect(new Set(ALL_FEATURES.map(({ name }) => name[language])).size).toBe(ALL_FEATURES.length);
});

test('a trade’s feature is a kind of a common one that exists', () => {
  const kinds = new Set(ALL_FEATURES.flatMap(({ kindOf }) => kindOf ?? []));
  expect([...kinds.difference(new Set(FEATURES.map(({ name }) => name.en)))]).toEqual([]);
});
