import { expect, test } from 'vitest';
import { isLooping } from '../../graph/engines/laptop/looping.ts';

const list = (title: (index: number) => string) =>
  JSON.stringify(
    Array.from({ length: 40 }, (_, index) => ({ title: title(index), module: 'Booking', status: 'wanted' })),
  );
const everLoops = (text: string) => [...text].some((_, end) => isLooping(text.slice(0, end)));

test('a list that comes round again is a loop, and one of like items is not', () => {
  expect(everLoops(list((index) => `Feature ${index % 3}`))).toBe(true);
  expect(everLoops(list((index) => `Feature ${index}`))).toBe(false);
});
