import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markQuotes, taskFromWords, wordsBetween } from '../../graph/domain/scope/passages.ts';

test('overlapping quotes share a passage, and a quote that was never said marks nothing', () => {
  const quotes = [
    { id: 'a', quote: 'book and pay' },
    { id: 'b', quote: 'pay online' },
    { id: 'c', quote: 'a chat' },
  ];
  expect(markQuotes('Ana Ruiz: They book and pay online.', quotes)).toEqual([
    {
      start: 0,
      heading: '',
      speaker: 'Ana Ruiz: ',
      passages: [
        { text: 'They ', taskIds: [] },
        { text: 'book and ', taskIds: ['a'] },
        { text: 'pay', taskIds: ['a', 'b'] },
        { text: ' online', taskIds: ['b'] },
        { text: '.', taskIds: [] },
      ],
    },
  ]);
});

test('a heading’s marks stand apart from its words', () => {
  expect(markQuotes('## Goals: a map', [])).toMatchObject([
    { heading: '## ', speaker: '', passages: [{ text: 'Goals: a map' }] },
  ]);
});

test('every line reads as it did, and every quote is marked whole', () => {
  const text = fc.stringMatching(/^[a-c .\n]{1,60}$/, { size: 'max' });
  fc.assert(
    fc.property(text, fc.array(fc.tuple(fc.nat(60), fc.nat(20))), (transcript, spans) => {
      const tasks = spans.map(([from, length], id) => ({
        id: `${id}`,
        quote: transcript.slice(from, from + length),
      }));
      const lines = markQuotes(transcript, tasks);
      const read = (passages: { text: string }[]) => passages.map(({ text }) => text).join('');
      expect(lines.map((line) => read(line.passages))).toEqual(transcript.split('\n').filter(Boolean));
      for (const { id, quote } of tasks) {
        const marked = lines.flatMap((line) => line.passages).filter(({ taskIds }) => taskIds.includes(id));
        expect(read(marked)).toBe(quote.replaceAll('\n', ''));
      }
    }),
    { seed: 6 },
  );
});

test('a selection is widened to whole words, and a bare caret selects none', () => {
  expect(wordsBetween('El envío de facturas, hoy', 5, 14)).toBe('envío de facturas');
  expect(wordsBetween('El envío de facturas, hoy', 2, 9)).toBe('envío');
  expect(wordsBetween('El envío', 5, 5)).toBe('');
});

test('selected words become a task that quotes them unchanged', () => {
  expect(taskFromWords(' Ana: envío de facturas. ')).toMatchObject({
    title: 'Envío de facturas',
    quote: 'Ana: envío de facturas.',
    origin: 'stated',
  });
  expect(taskFromWords('seventeen '.repeat(30)).title).toBe(`S${'seventeen '.repeat(8).trim().slice(1)}`);
});
