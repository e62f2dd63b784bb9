import type { Language } from '../../text/language.ts';
import { DEFAULT_ROLE } from '../../pricing/pricing.ts';
import { mapStrings } from '../../text/strings.ts';
import type { Proposal } from '../revision.ts';

/** The fields that are in a language. Names of firms and people, addresses and ids are in none. */
const WORDED = new Set([
  'title',
  'module',
  'description',
  'acceptance',
  'name',
  'assumptions',
  'deadline',
  'text',
  'terms',
  'quote',
  'pullQuote',
]);
const MARKDOWN = new Set(['text', 'terms', 'blocks']);
/** A line of Markdown's words, after its marks as a heading, a quote or a list's item. */
const MARKDOWN_LINE = /^((?:[ \t]*(?:#+|>|[-*+]|\d+[.)])[ \t]+)*[ \t]*)(.*\S)/gm;
const NOT_WORDS = /\{\{[^{}]*\}\}|!\[[^\]]*\]\([^)]*\)|https?:\S+|\S+@\S+/g;

export const otherThan = (language: Language): Language => (language === 'en' ? 'es' : 'en');

/** The words of a wording, without its placeholders, pictures and addresses. */
export const wordsOnly = (wording: string): string => wording.replace(NOT_WORDS, ' ');

export function mapMarkdown(markdown: string, change: (wording: string) => string): string {
  return markdown.replace(MARKDOWN_LINE, (line, marks: string, wording: string) =>
    /\p{L}/u.test(wordsOnly(wording)) ? marks + change(wording).replace(/\s*\n\s*/g, ' ') : line,
  );
}

/** A copy with each wording passed through `change`: each field whole, and the prose a paragraph at a time. */
export function mapWordings(
  proposal: Proposal,
  change: (wording: string, isProse: boolean) => string,
): Proposal {
  return mapStrings(proposal, (text, path) => {
    const [part = '', field = ''] = [path[0], path.at(-1)];
    // A document has its own word for the default role.
    if (part === 'firm' || !WORDED.has(field) || text === DEFAULT_ROLE || !/\p{L}/u.test(text)) return text;
    if (MARKDOWN.has(part)) return mapMarkdown(text, (wording) => change(wording, true));
    const changed = change(text.trim(), false);
    return changed === text.trim() ? text : changed;
  });
}
