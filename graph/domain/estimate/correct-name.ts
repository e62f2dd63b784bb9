import type { Segment } from '../recording/recording.ts';
import { patternOf } from '../recording/transcript.ts';
import { mapStrings, type Path } from '../text/strings.ts';
import type { Estimate } from './estimate.ts';

/** The fields that hold the client's words, or words drafted from them. */
const WORDED = new Set([
  'text',
  'title',
  'description',
  'quote',
  'draftedAs',
  'assumptions',
  'questions',
  'brief',
]);

/** Corrects a misheard name everywhere, in what undo can bring back too, so that every quote is still found. */
export function correctName(estimate: Estimate, heard: string, said: string): Estimate {
  const [pattern, name] = [patternOf(heard), said.replace(/\s+/g, ' ')];
  const corrected = (text: string, path: Path): string =>
    WORDED.has(path.at(-1) ?? '') ? text.replace(pattern, () => name) : text;
  const sources = estimate.sources.map((source) => {
    if (source.kind !== 'transcript' || !source.recordings) return source;
    const recordings = source.recordings.map((recording) => ({
      ...recording,
      segments: joinedOver(pattern, recording.segments),
      names: [...recording.names, name],
    }));
    return { ...source, recordings };
  });
  const { outline, undo, brief, needs } = estimate;
  return { ...estimate, ...mapStrings({ sources, outline, undo, brief, needs }, corrected) };
}

/** Two segments become one where the name runs from the first into the second. */
function joinedOver(pattern: RegExp, segments: Segment[]): Segment[] {
  const count = (text: string): number => text.match(pattern)?.length ?? 0;
  const joined: Segment[] = [];
  for (const segment of segments) {
    const last = joined.at(-1);
    const text = `${last?.text} ${segment.text}`;
    if (last && count(text) > count(last.text) + count(segment.text))
      joined.splice(-1, 1, { ...last, end: segment.end, text });
    else joined.push(segment);
  }
  return joined;
}
