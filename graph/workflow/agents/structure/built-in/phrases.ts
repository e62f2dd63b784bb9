import type { Mention } from '../../../../domain/catalogue.ts';
import type { Localised } from '../../../../domain/language.ts';
import { isContent, type Word } from '../../../../domain/words.ts';
import type { Statement } from './statements.ts';

// Titles in the client's own words, for what the catalogue does not name, or names too loosely.

const MAX_WORDS = 9;
const PUNCTUATION = /[,;:.!?()"“”—–|]| - /;
const NEW_CLAUSE: Localised<RegExp> = {
  en: /^(?:that|which|who|where|when|whenever|because|so|but|if|unless|instead|rather|without|while|like|as|is|are|was|were|would|will|should|shall|must|can|could|has|have|i|we|they|you|he|she|it|please|too|though|thing|idea|anymore|\w+'(?:s|d|ll|re|ve|t|m))$/,
  es: /^(?:que|donde|cuando|porque|pero|si|aunque|sin|como|es|son|era|seria|esta|estan|no|ya|yo|me|nos|se|le|les|tambien|mejor|queda|quedan|puede|pueden|va|tiene|debe)$/,
};
const LINKS: Localised<RegExp> = { en: /^(?:of|by|per|on|for)$/, es: /^(?:de|del|por)$/ };
const LEADING: Localised<RegExp> = {
  en: /^(?:be|able|have|get|is|that|it|there|them|they|we|you|can|could)$/,
  es: /^(?:que|es|poder|pueda|puedan|tener|haber|hacer|se|no|me|nos|le|les|lo)$/,
};

/** What follows a cue, up to the end of its clause: "we need [a seating chart for the hall], because…". */
export function phraseAfter(statement: Statement, from: number): string | null {
  const { words, language, text } = statement;
  const rest = words.filter(({ start }) => start >= from);
  const first = rest.findIndex((word) => isContent(word, language));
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
  const isClause = before.slice(0, first).some(({ plain }) => NEW_CLAUSE[language].test(plain));
  return first < 0 || isClause ? null : written(statement, clauseOf(statement, before.slice(first)));
}

/** The mention with what qualifies it: "a [weekly report of returns by shop]". Null if nothing does. */
export function phraseAround(statement: Statement, mention: Mention): string | null {
  const { words, language } = statement;
  const [first, last] = [mention.words[0], mention.words.at(-1)].map((word) =>
    words.findIndex(({ start }) => start === word?.start),
  );
  if (first === undefined || last === undefined) return null;
  const clause = clauseOf(statement, words.slice(first));
  const end = clause.findIndex(
    (word, at) =>
      at > last - first &&
      !isContent(word, language) &&
      !LINKS[language].test(word.plain) &&
      !/^(?:the|el|la|los|las)$/.test(word.plain),
  );
  const own = end < 0 ? clause : clause.slice(0, end);
  const isQualified = own.slice(last - first + 1).some((word) => isContent(word, language));
  const isNoun = language === 'es' || LINKS.en.test(own[last - first + 1]?.plain ?? '');
  const adjective =
    language === 'en' && /^(?:an?|the)$/.test(words[first - 2]?.plain ?? '')
      ? words.slice(first - 1, first)
      : [];
  return isQualified && isNoun ? written(statement, [...adjective, ...own]) : null;
}

/** Capitalised words inside a sentence, which may name a product: "we keep the books in [Ledgerly]". */
export function namesIn({ words, text }: Statement): string[] {
  return words
    .filter(({ start }, at) => at > 0 && !/[.:"“¿¡(] ?$/.test(text.slice(0, start)))
    .map(({ start, end }) => text.slice(start, end))
    .filter((word) => /^\p{Lu}\p{L}*\p{Ll}[\p{L}\d]+$/u.test(word));
}

function clauseOf({ text, language }: Statement, words: Word[]): Word[] {
  const end = words.findIndex((word, at) => {
    const gap = text.slice(words[at - 1]?.end, word.start);
    return at > 0 && (PUNCTUATION.test(gap) || (gap !== '-' && NEW_CLAUSE[language].test(word.plain)));
  });
  return end < 0 ? words : words.slice(0, end);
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

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
