import type { Language, Localised } from '../../domain/text/language.ts';
import { VERDICTS } from '../cues.ts';
import type { Statement } from '../statements.ts';
import type { Clause } from './clauses.ts';
import type { TaggedWord } from './terms.ts';

// The grammar of a line of a quote, as regular expressions over one symbol for each word: its class, or a small letter.

/** A noun phrase, a verb with its object, or a passive that can be turned into one. */
export type Form = 'thing' | 'act' | 'passive';

/** A word, or several that are written as one: "check-up", "2.1". A pause has no words. */
export interface Unit {
  symbol: string;
  words: TaggedWord[];
}

const JOINS_WORDS = /^[-/'’&.]$/;

/**
 * Words that stand apart from their class: `o` binds two nouns, `n` completes a verb, `m` gives a means, `w` asks,
 * `r` says how it is done, and `s` and `v` make a Spanish passive.
 */
const SPECIAL: Localised<Record<string, RegExp>> = {
  en: {
    o: /^of$/,
    n: /^(?:into|onto|against)$/,
    m: /^(?:by|with|via|through|from|on|without)$/,
    w: /^(?:what|which|who|whether|where|how)$/,
    r: /^(?:online|offline|automatically)$/,
  },
  es: {
    o: /^del?$/,
    n: /^contra$/,
    m: /^(?:por|con|desde|mediante|sin)$/,
    w: /^(?:qué|quién(?:es)?|cuál(?:es)?|dónde|cuánt[oa]s?|cómo)$/,
    s: /^se$/,
    v: /^(?!quedarse).{2,}[aei]rse$/,
    r: /^(?:online|automáticamente)$/,
  },
};
/** These name no work, and count as auxiliaries. */
const LIGHT_VERB: Localised<RegExp> = {
  en: /^(?:be|have|do|get|go|come|want|need|like|love|think|say|mean|let|look|seem|happen|try|spend|lose|forget|sit|stand|live|thank|suppose|wish|hope|feel|hear|talk|include|provide|allow|require|recommend|suggest|propose)$/,
  es: /^(?:ser|estar|haber|tener|poder|deber|querer|necesitar|gustar|ir|venir|salir|llegar|quedar|aparecer|parecer|decir|creer|pensar|faltar|caer|vivir|perder|olvidar|andar|tocar|servir|valer|costar|hablar|soler|existir|incluir|permitir|acabar|empezar|volver|tardar|requerir|proponer|sugerir)(?:se)?$/,
};

const CORE: Localised<string> = {
  en: '(?:R?[AE]|[NMGKr])*[NM]K?',
  es: 'A?[NM]+K?(?:R?[AEr](?:C[AE])?)*',
};

/** "Shall be checked", "se guardan", "debe guardarse". */
export const PASSIVE = /Q?X+[rR]?E|s[FJT]|X+v/;

function grammarOf(language: Language): Record<Form, RegExp> {
  const core = CORE[language];
  const nouns = `${core}(?:(?:,${core})*C${core})?`;
  const object = `D*K?${nouns}`;
  const adjunct = `[PQomn]{1,2}${object}|R?[EG]U?(?:[PQmn]|(?=D))${object}|r`;
  const purpose = `[PQ]V${object}`;
  const [verb, adjuncts] = ['[VvFJ]', `(?:${adjunct}|${purpose})*`];
  return {
    // "Crew to scan tickets" is a sentence, where "botón para pedir ayuda" is a thing.
    thing: new RegExp(`^(?![KR])(?:${nouns}|G(?:CG)?)${language === 'en' ? `(?:${adjunct})*` : adjuncts}$`),
    act: new RegExp(
      `^(?:${verb}C)?${verb}U?r?(?:(?:${object}U?|O?(?:m(?!K)${object}|r))${adjuncts}|w[^,CSO]*[NMVFE])$`,
    ),
    passive: new RegExp(`^D*${nouns}(?:[oP]${object})?(?:${PASSIVE.source})${adjuncts}$`),
  };
}

const GRAMMAR = { en: grammarOf('en'), es: grammarOf('es') };

export function formOf(symbols: string, language: Language): Form | undefined {
  return (['thing', 'act', 'passive'] as const).find((form) => GRAMMAR[language][form].test(symbols));
}

export function unitsOf({ words, whole }: Clause): Unit[] {
  const verdicts = VERDICTS.flatMap((cue) => whole.find(cue) ?? []);
  const units: Unit[] = [];
  for (const [at, word] of words.entries()) {
    const last = units.at(-1);
    if (last && JOINS_WORDS.test(whole.text.slice(words[at - 1]?.end, word.start))) {
      last.words.push(word);
      if (!/[NMAEK]/.test(last.symbol)) last.symbol = 'N';
      continue;
    }
    if (word.gap) units.push({ symbol: word.gap === ',' ? ',' : 'I', words: [] });
    const isVerdict = verdicts.some(({ start, end }) => start <= word.start && word.start < end);
    units.push({ symbol: isVerdict ? 'I' : symbolOf(word, whole), words: [word] });
  }
  // What stands alone after an article is a noun, whatever it looks like: "el borrado".
  const symbols = symbolsOf(units).replace(/(?<=D)[AEG](?![NMAEGKC,O])/g, 'N');
  return units.map((unit, at) => ({ ...unit, symbol: symbols.charAt(at) }));
}

export function isLight({ infinitive }: TaggedWord, language: Language): boolean {
  return !!infinitive && LIGHT_VERB[language].test(infinitive);
}

function symbolOf(word: TaggedWord, { text, language }: Statement): string {
  const spelt = text.slice(word.start, word.end).toLowerCase();
  const special = Object.entries(SPECIAL[language]).find(([, pattern]) => pattern.test(spelt));
  if (special) return special[0];
  if (isLight(word, language)) return 'X';
  // "Thing" and "same" say nothing of the work.
  return (word.rarity === 0 && { N: 'O', M: 'O', A: 'D' }[word.class as string]) || word.class;
}

export function symbolsOf(units: Unit[]): string {
  return units.map(({ symbol }) => symbol).join('');
}

export function isName(word: TaggedWord, sentence: string): boolean {
  return word.class === 'M' && word.start > 0 && /^\p{Lu}\p{Ll}/u.test(sentence.slice(word.start, word.end));
}
