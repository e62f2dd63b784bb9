import { expect, test } from 'vitest';
import { amount, count, day, percent } from '../../electron/cli/values.ts';

test.each([
  [amount, '82.50', 82.5],
  [amount, '82,5', 82.5],
  [amount, '21 000', 21_000],
  [amount, '21.000,50', 21_000.5],
  [amount, '12.3450', 12.345],
  [count, '8192', 8192],
  [percent, '8,875%', 8.875],
])('on the command line, %o reads “%s” as %d', (read, typed, value) => {
  expect(read(typed)).toBe(value);
});

test.each([
  [amount, '21.000', 'Write 21000 or 21.0000'],
  [amount, '21,000', 'Write 21000'],
  [count, '8.192', 'Write 8192'],
  [amount, '21k', 'in figures'],
  [count, '', 'in figures'],
  [day, '01/03/2027', 'such as 2027-03-01'],
  [day, '2027-02-30', 'such as 2027-03-01'],
])('on the command line, %o refuses “%s”', (read, typed, advice) => {
  expect(() => read(typed)).toThrow(advice);
});
