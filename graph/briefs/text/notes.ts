import type { TextKey, Values } from '../../domain/text/say.ts';

/** Tells the user of something in the file at hand that was not read, or was left out. */
export type Note = (key: Extract<TextKey, `briefs.note.${string}`>, values?: Values) => void;

const EXCERPT_CHARACTERS = 60;
const MAX_EXCERPTS = 6;

/** The first words of some passages, by which a person can find them. */
export function excerpts(passages: string[]): string {
  const distinct = [...new Set(passages)];
  const shown = distinct
    .slice(0, MAX_EXCERPTS)
    .map(
      (text) =>
        `“${text.length > EXCERPT_CHARACTERS ? `${text.slice(0, EXCERPT_CHARACTERS).trim()}…` : text}”`,
    );
  return [...shown, ...(distinct.length > MAX_EXCERPTS ? ['…'] : [])].join(', ');
}
