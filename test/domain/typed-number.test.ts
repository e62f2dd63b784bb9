import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTypedNumber, parseUpTo } from '../../graph/domain/text/typed-number.ts';

test.each([
  ['1,5', 1.5],
  ['1.5', 1.5],
  [' 1200 ', 1200],
  [',5', 0.5],
  ['0.125', 0.125],
  ['1 200', 1200],
  ['1,200.50', 1200.5],
  ['1.200,50', 1200.5],
  ['1.200.000', 1_200_000],
])('reads "%s" as %d', (typed, value) => expect(parseTypedNumber(typed)).toBe(value));

test('three decimals are taken where thousands would be out of range', () => {
  expect(['8.875', '8,875', ' 14.975 ', '21'].map((typed) => parseUpTo(typed, 100))).toEqual([
    8.875, 8.875, 14.975, 21,
  ]);
  expect(parseUpTo('8.875', 10_000)).toBeUndefined();
});

test.each(['1,200', '1.200', '', 'ten', '1,2,3', '1.200.5', '1e3', '-4', '1 5'])('refuses "%s"', (typed) =>
  expect(parseTypedNumber(typed)).toBeUndefined(),
);

test('reads back any amount as English and Spanish write it', () => {
  fc.assert(
    fc.property(fc.nat(1e11), fc.constantFrom('en', 'es', 'de', 'fr'), (cents, locale) => {
      const typed = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
      expect(parseTypedNumber(typed)).toBe(cents / 100);
    }),
    { seed: 1 },
  );
});

test('the usual mark settles only a number that reads two ways', () => {
  expect(['1,200', '1.200', '1.5'].map((typed) => parseTypedNumber(typed, 'comma'))).toEqual([
    1.2, 1200, 1.5,
  ]);
});
