import { capitalise } from '../text/words.ts';
import { newTask, type Task } from './scope.ts';
import { speakerOf } from '../text/speakers.ts';

/** A stretch of a transcript's line, and the tasks that quote all of it. */
interface Passage {
  text: string;
  taskIds: string[];
  /** The suggestion that quotes it, where no task does. */
  suggestionId?: string;
}

export interface TranscriptLine {
  /** Its offset in the transcript. */
  start: number;
  /** The marks of a heading, which are not shown. */
  heading: string;
  speaker: string;
  passages: Passage[];
}

const MAX_TITLE_LENGTH = 80;

/** Cuts each line wherever a quote starts or ends. Quotes may overlap, and may run over several lines. */
export function markQuotes(
  transcript: string,
  tasks: readonly Pick<Task, 'id' | 'quote'>[],
  suggestions: readonly Pick<Task, 'id' | 'quote'>[] = [],
): TranscriptLine[] {
  const suggested = new Set(suggestions.map(({ id }) => id));
  const quotes = [...tasks, ...suggestions].flatMap(({ id, quote }) => {
    const from = quote ? transcript.indexOf(quote) : -1;
    return quote && from >= 0 ? [{ id, from, to: from + quote.length }] : [];
  });
  return [...transcript.matchAll(/[^\n]+/g)].map(({ 0: line, index: start }) => {
    const heading = /^#+ /.exec(line)?.[0] ?? '';
    const speaker = heading ? '' : line.slice(0, speakerOf(line)?.speechStart ?? 0);
    const [speech, end] = [start + heading.length + speaker.length, start + line.length];
    const here = quotes.filter(({ from, to }) => from < end && to > speech);
    const cuts = here.flatMap(({ from, to }) => [from, to]).filter((cut) => cut > speech && cut < end);
    const starts = [...new Set([speech, ...cuts])].sort((a, b) => a - b);
    const passages = starts.map((at, index) => {
      const ids = here.filter(({ from, to }) => from <= at && at < to).map(({ id }) => id);
      const taskIds = ids.filter((id) => !suggested.has(id));
      return {
        text: transcript.slice(at, starts[index + 1] ?? end),
        taskIds,
        suggestionId: taskIds.length > 0 ? undefined : ids[0],
      };
    });
    return { start, heading, speaker, passages };
  });
}

/** The text between two offsets, widened to whole words: a drag of the mouse often starts inside one. */
export function wordsBetween(transcript: string, from: number, to: number): string {
  const inWord = (at: number): boolean =>
    at > 0 && /^[\p{L}\p{N}]{2}/u.test(transcript.slice(at - 1, at + 1));
  if (from >= to) return '';
  while (inWord(from)) from--;
  while (inWord(to)) to++;
  return transcript.slice(from, to).trim();
}

/** A task that quotes these words, with their beginning as a title to be improved. */
export function taskFromWords(words: string): Task {
  const quote = words.trim();
  const speech = quote.slice(speakerOf(quote)?.speechStart).replace(/\s+/g, ' ');
  const opening =
    speech.length > MAX_TITLE_LENGTH ? speech.slice(0, MAX_TITLE_LENGTH).replace(/ \S*$/, '') : speech;
  return newTask({ title: capitalise(opening.replace(/[\s.,;:]+$/, '')), quote, origin: 'stated' });
}
