import { rollup } from 'd3-array';

/** In a second. Nobody says so many, even allowing for times that are a little out. */
const FASTEST_WORDS = 10;
const SHORTEST_SENTENCE = 4;

/** Whether the model has lost its place: its times fall behind the words, and it fills the rest by repeating itself. */
export function isAstray(segments: { start: number; end: number | null; text: string }[]): boolean {
  const wordsIn = (text: string): number => text.split(' ').length;
  const sentences = segments.filter(({ text }) => wordsIn(text) >= SHORTEST_SENTENCE);
  const isRushed = sentences.some(
    ({ start, end, text }) => end !== null && wordsIn(text) > FASTEST_WORDS * Math.max(1, end - start),
  );
  const counts = rollup(
    sentences,
    ({ length }) => length,
    ({ text }) => text,
  );
  return isRushed || [...counts.values()].some((count) => count > 2);
}
