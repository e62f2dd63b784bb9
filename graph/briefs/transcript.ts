import { captionTurns } from './captions.ts';
import { meetingTurns } from './meetings.ts';
import { paragraphs } from './prose.ts';
import { writeTurns } from './turns.ts';

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** Any text as one paragraph or speaker's turn on each line. Its content decides the format, since it may be pasted. */
export function toTranscript(text: string): string {
  const lines = text
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .trim()
    .split(/\r\n|[\n\r\f\v\u2028\u2029]/)
    .map((line) =>
      line
        .replaceAll('**', '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    );
  const turns = captionTurns(lines) ?? meetingTurns(lines);
  return (turns ? writeTurns(turns) : paragraphs(lines)).join('\n');
}
