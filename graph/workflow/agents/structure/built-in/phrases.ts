import type { Language, Localised } from '../../../../domain/language.ts';
import { isContent, type Word } from '../../../../domain/words.ts';
import { capitalised } from '../titles.ts';
import type { Statement } from './statements.ts';

// Titles in the client's own words, for what the catalogue does not name, or names too loosely.

const MAX_WORDS = 9;
const PUNCTUATION = /[,;:!?()"“”—–|]|\.\s| - /;
const NEW_CLAUSE: Localised<RegExp> = {
  en: /^(?:that|which|who|where|when|whenever|because|so|but|if|unless|instead|rather|without|while|like|as|is|are|was|were|would|will|should|shall|must|can|could|has|have|i|we|they|you|he|she|it|please|too|though|thing|idea|anymore|\w+'(?:s|d|ll|re|ve|t|m))$/,
  es: /^(?:que|donde|cuando|porque|pero|si|aunque|sin|como|es|son|era|seria|esta|estan|no|ya|yo|me|nos|se|le|les|tambien|mejor|queda|quedan|puede|pueden|va|tiene|debe)$/,
};
const LEADING: Localised<RegExp> = {
  en: /^(?:have|is|that|can|could|it)$/,
  es: /^(?:que|es|poder|pueda|puedan|tener|haber|hacer|se|no|me|nos|le|les|lo)$/,
};

/** What follows a cue, up to the end of its clause: "we need [a seating chart for the hall], because…". */
export function phraseAfter(statement: Statement, from: number): string | null {
  const { words, language, text } = statement;
  const rest = words.filter(({ start }) => start >= from);
  const first = rest.findIndex((word) => isContent(word, language) || text[word.end] === '-');
  const lead = rest.slice(0, first);
  const isClause = lead.some(
    ({ plain }) => NEW_CLAUSE[language].test(plain) && !LEADING[language].test(plain),
  );
  if (first < 0 || isClause || /[,;.]/.test(text.slice(from, rest[first]?.start))) return null;
  return written(statement, clauseOf(statement, rest.slice(first)));
}

/** What a statement opens with, before its cue: "[Business licensing] is not part of this". */
export function phraseBefore(statement: Statement, to: number): string | null {
  const { words, language } = statement;
  const before = words.filter(({ end }) => end <= to);
  const first = before.findIndex((word) => isContent(word, language));
  const isClause = before
    .slice(0, first)
    .some(({ plain }) => NEW_CLAUSE[language].test(plain) && !/^(?:but|so|pero)$/.test(plain));
  return first < 0 || isClause ? null : written(statement, clauseOf(statement, before.slice(first)));
}

export function clauseOf({ text, language }: Statement, words: Word[]): Word[] {
  const end = words.findIndex((word, at) => {
    const gap = text.slice(words[at - 1]?.end, word.start);
    const startsAnother = /^(?:and|y)$/.test(word.plain) && !endsPair(words.slice(at + 1, at + 3), language);
    return (
      at > 0 &&
      (PUNCTUATION.test(gap) || startsAnother || (gap !== '-' && NEW_CLAUSE[language].test(word.plain)))
    );
  });
  return end < 0 ? words : words.slice(0, end);
}

/** "Roles and [permissions]" is one phrase, where "pay and [get a receipt]" is two. */
function endsPair([second, next]: Word[], language: Language): boolean {
  const isLast = !next || next.start - (second?.end ?? 0) > 1 || /^(?:for|para|por)$/.test(next.plain);
  return !!second && isContent(second, language) && isLast;
}

function written({ text, language }: Statement, clause: Word[]): string | null {
  // A long phrase is cut before a small word, so that it does not end in the middle of a name.
  const cut =
    clause.length <= MAX_WORDS
      ? clause.length
      : clause.slice(0, MAX_WORDS + 1).findLastIndex((word) => !isContent(word, language));
  const last = clause.slice(0, cut > 0 ? cut : MAX_WORDS).findLast((word) => isContent(word, language));
  return last ? capitalised(text.slice(clause[0]?.start, last.end)) : null;
}
