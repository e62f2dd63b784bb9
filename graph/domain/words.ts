import type { Language, Localised } from './language.ts';

export interface Word {
  /** Lower case, without accents. */
  plain: string;
  /** Shared by the word's plural and by the usual forms of its verb. */
  stem: string;
  start: number;
  end: number;
}

/** Lower case without accents, and of the same length, so that an index into it holds for the text too. */
export function fold(text: string): string {
  return text.replace(/[A-ZÀ-ÿ’‘]/g, (letter) =>
    '’‘'.includes(letter) ? "'" : letter.normalize('NFD').charAt(0).toLowerCase(),
  );
}

export function wordsOf(text: string, language: Language): Word[] {
  return Array.from(fold(text).matchAll(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu), ({ 0: plain, index }) => ({
    plain,
    stem: STEMMERS[language](plain),
    start: index,
    end: index + plain.length,
  }));
}

// Inflections only. A full stemmer would take "customer" for "custom" and "accounting" for "account".
const ENGLISH_NOUNS =
  /^(account|market|train|list|rat|bill|ship|messag|match|test|host|report|stag|clock)ings?$|^news$/;
const SPANISH_PRONOUNS = /(?<=..(?:ar|er|ir|ndo))(?:se|me|te|nos)?(?:l[aeo]s?)?$/;
const SPANISH_ENDINGS =
  /(?<=...)(?:[aei]r(?:ia|a)?(?:n|mos)?|ando|iendo|[ai]d[ao]s?|[aei]mos|[ae]n|[aeo]s?)$/;

const STEMMERS: Localised<(word: string) => string> = {
  en: (word) =>
    ENGLISH_NOUNS.test(word)
      ? word.replace(/gs$/, 'g')
      : word
          .replace(/'s$/, '')
          .replace(/(?<=..)ie[sd]$/, 'y')
          .replace(/(?<=..[^su])s$/, '')
          .replace(/(?<=[aeiouy].*)(?<=...)(?:ing|(?<!e)ed)$/, '')
          .replace(/(?<=...)e$/, '')
          .replace(/(?<=..)([^aeiou])\1$/, '$1'),
  es: (word) =>
    word
      .replace(SPANISH_PRONOUNS, '')
      .replace(SPANISH_ENDINGS, '')
      .replace(/qu$|z$/, 'c')
      .replace(/gu$/, 'g'),
};
