import { greatest } from 'd3-array';
import type { Feature } from '../../../../domain/catalogue.ts';
import type { Language, Localised } from '../../../../domain/language.ts';
import { contentStems, isContent, type Word } from '../../../../domain/words.ts';
import { findCue } from './cues.ts';
import { clauseOf } from './phrases.ts';
import type { Statement } from './statements.ts';

// With no parser at hand, a noun is what follows "the" or "cada". That misses many, but is seldom wrong.

const DETERMINER: Localised<RegExp> = {
  en: /^(?:an?|the|their|our|its|each|every|own|of|my|his|her|those|these|some|any|per)$/,
  es: /^(?:una?|un[oa]s|el|la|l[oa]s|sus?|cada|nuestr[oa]s?|propi[oa]s?|mis?|del?|al|es[ea]|otr[oa]s?)$/,
};
const LINK: Localised<RegExp> = { en: /^of$/, es: /^(?:de|con|por)$/ };
/** Whether a word may go on a noun phrase that has begun: in English another noun, in Spanish an adjective. */
const CONTINUES: Localised<RegExp> = {
  en: /^(?!.*(?:ly|[^e]ed|ten)$|(?:come|take|make|live|sit|pay|send|show|tell|know|keep|see|say|put|give|speak|pick|ask|ring|use|look|work|run|turn|find|think|fill|add|ready|down|back|away|onto|max)s?$)/,
  es: /(?:al|ales|ic[oa]s?|iv[oa]s?|bles?|ari[oa]s?|entes?|[ai]d[oa]s?|anual)$/,
};
/** "Los" is also a pronoun, and "al" may open a clause: "los pagan", "al comprar". */
const SPANISH_VERB = /^(?:l[oa]s? \w+[ae]n|l[oa]s \w+[^s]|la \w+[eo]|(?:al|de) \w+[aei]r)$/;
const OBJECT = /^(?:an?|the|some|about|me|us|them|it|him|her|you|\d.*)$/;
const MIN_SIGNS = 2;
const MAX_WORDS = 5;

interface Term {
  text: string;
  stems: Set<string>;
  statement: Statement;
}

/** The nouns that a stretch of talk keeps coming back to: the client's trade, in their own words. */
export type Glossary = Set<string>;

export function glossaryOf(statements: Statement[]): Glossary {
  const nouns = new Set(
    statements
      .flatMap((statement) => termsOf(statement, new Set()))
      .flatMap(({ stems }) => (stems.size === 1 ? [...stems] : [])),
  );
  const uses = statements.flatMap(({ words }) =>
    [...new Set(words.map(({ stem }) => stem))].filter((stem) => nouns.has(stem)),
  );
  return new Set(
    [...Map.groupBy(uses, (stem) => stem)].flatMap(([stem, { length }]) => (length > 1 ? stem : [])),
  );
}

/** What one statement is about, for want of a better name. */
export function topicOf(statement: Statement): string | null {
  return greatest(termsOf(statement, new Set()), weightOf)?.text ?? null;
}

/**
 * The client's own terms for what the `main` statements are about, beyond what the feature's name says, the best
 * first. A wrong term would be printed on a quote, so each needs two signs in its favour.
 */
export function topicsOf(
  main: Statement[],
  around: Statement[],
  glossary: Glossary,
  feature?: Feature,
): string[] {
  const language = main[0]?.language ?? 'en';
  const named = contentStems(feature?.name[language] ?? '', language);
  const hints = contentStems(feature?.hints?.[language] ?? '', language).union(named);
  const ranked = [...new Set([...main, ...around])]
    .flatMap((statement) => termsOf(statement, glossary.union(hints)))
    .filter(({ stems }) => !stems.isSubsetOf(named))
    .map((term) => {
      const { statement, stems } = term;
      const isHinted = !stems.isDisjointFrom(hints);
      const signs = [main.includes(statement), !stems.isDisjointFrom(glossary), isHinted, stems.size > 1];
      // Beside a feature's name, a term that is no hint of that feature needs every other sign.
      const count = signs.filter(Boolean).length;
      const isApt = isHinted || (main.includes(statement) && (!feature || count === signs.length - 1));
      return { ...term, signs: isApt ? count : 0 };
    })
    .filter(({ signs }) => signs >= MIN_SIGNS)
    .sort((a, b) => b.signs - a.signs || weightOf(b) - weightOf(a));
  return ranked
    .filter(({ stems }, rank) => ranked.slice(0, rank).every((better) => better.stems.isDisjointFrom(stems)))
    .map(({ text }) => text);
}

/** Longer terms are rarer, and so more particular. */
function weightOf({ text, stems }: Term): number {
  return Number(stems.size > 1) + Math.min(text.length, 10) / 20;
}

function termsOf(statement: Statement, glossary: Glossary): Term[] {
  const { words, language, text } = statement;
  let taken = 0;
  return words.flatMap((word, at) => {
    if (word.start < taken) return [];
    const isIntroduced = DETERMINER[language].test(words[at - 1]?.plain ?? '');
    // English has plurals with no article, and verbs that look just like them except for what follows.
    const isKnown =
      language === 'en' &&
      glossary.has(word.stem) &&
      /[^s]s$/.test(word.plain) &&
      !OBJECT.test(words[at + 1]?.plain ?? '');
    if (
      !(isIntroduced || isKnown) ||
      !isNoun(word, language) ||
      SPANISH_VERB.test(`${words[at - 1]?.plain} ${word.plain}`)
    )
      return [];
    const phrase = isIntroduced
      ? nounPhrase(clauseOf(statement, words.slice(at, at + MAX_WORDS)), language)
      : [word];
    const written = text.slice(word.start, phrase.at(-1)?.end);
    const term = at === 0 ? written.toLowerCase() : written;
    taken = phrase.at(-1)?.end ?? taken;
    const isPlain = phrase.every((part) => !isContent(part, language) || isEveryday(part.plain, language));
    const isName = /(?:^| )\p{Lu}\p{Ll}/u.test(term);
    return isPlain || isName ? [] : { text: term, stems: contentStems(term, language), statement };
  });
}

function nounPhrase(clause: Word[], language: Language): Word[] {
  const end = clause.findIndex((word, at) => {
    const before = clause[at - 1];
    if (!before) return false;
    if (LINK[language].test(word.plain)) return !isNoun(clause[at + 1], language);
    const isPluralBefore = language === 'en' && /[^s']s$/.test(before.plain);
    // In "the clerk answers some", the word before a determiner or a pronoun is the verb.
    const isVerb = language === 'en' && /s$/.test(word.plain) && OBJECT.test(clause[at + 1]?.plain ?? '');
    return (
      !isNoun(word, language) ||
      isVerb ||
      (!LINK[language].test(before.plain) && (isPluralBefore || !CONTINUES[language].test(word.plain)))
    );
  });
  return end < 0 ? clause : clause.slice(0, end);
}

function isNoun(word: Word | undefined, language: Language): boolean {
  return (
    !!word &&
    isContent(word, language) &&
    !/^\d|'/.test(word.plain) &&
    !findCue('quantity', word.plain, language)
  );
}

/** "Phone", "morning", "notebook": words that come up in any meeting, and so tell none apart. */
export function isEveryday(plain: string, language: Language): boolean {
  return !!findCue('everyday', plain, language) || !!findCue('quantity', plain, language);
}
