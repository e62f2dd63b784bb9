import type { Language, Localised } from '../../domain/text/language.ts';
import { capitalise } from '../../domain/text/words.ts';

const pairs = (list: string): Map<string, string> =>
  new Map(list.split(',').map((pair) => pair.trim().split(':') as [string, string]));

/** From "we" to "you". A Spanish verb is listed, as many change their stem. */
const TO_YOU: Localised<Map<string, string>> = {
  en: pairs(`i:you, we:you, us:you, my:your, our:your, mine:yours, ours:yours, myself:yourself,
    ourselves:yourselves, i'm:you are, we're:you are, i've:you have, we've:you have, i'll:you will, we'll:you will,
    i'd like:you would like, we'd like:you would like, i am:you are, i was:you were, i've got:you have, we've got:you have`),
  es: pairs(`somos:son, tenemos:tienen, llevamos:llevan, servimos:sirven, atendemos:atienden, administramos:administran,
    gestionamos:gestionan, manejamos:manejan, mantenemos:mantienen, hacemos:hacen, vendemos:venden, recibimos:reciben,
    trabajamos:trabajan, contamos:cuentan, usamos:usan, estamos:están, podemos:pueden, podamos:puedan, queremos:quieren,
    quiero:quieren, necesitamos:necesitan, necesito:necesitan, buscamos:buscan, nosotros:ustedes, nosotras:ustedes,
    nuestro:su, nuestra:su, nuestros:sus, nuestras:sus, yo quiero:quieren, yo necesito:necesitan, nos gustaría:les gustaría, me gustaría:les gustaría`),
};

const patternOf = (language: Language): RegExp => {
  const longestFirst = [...TO_YOU[language].keys()].sort((a, b) => b.length - a.length);
  return new RegExp(`(?<![\\p{L}'])(?:${longestFirst.join('|')})(?![\\p{L}'])`, 'giu');
};

/** What is left of the speaker once the known words are turned. */
const FIRST_PERSON: Localised<RegExp> = {
  en: /\bme\b/i,
  es: /(?<!\p{L})(?:yo|me|m[ií]s?|nos|\p{L}+(?:mos|[aeií]r(?:me|nos)(?:l[oa]s?)?|é))(?!\p{L})|(?:los?|las?|el) sus?\b/iu,
};

const IMPERSONAL = /^(?!.*(?:[,;]| y | que ))(?:hace falta|(?:el|la|los|las|cada) \p{L}+ deb\p{L}+) /iu;

/** The client's sentence as the firm would say it back to them. Null where that could go wrong. */
export function retold(words: string, language: Language, isSpoken: boolean): string | null {
  const said = words.replaceAll('’', "'");
  const turned = said.replace(patternOf(language), (word) =>
    word === 'US' ? word : (TO_YOU[language].get(word.toLowerCase()) ?? word),
  );
  // Spanish drops "I", and "apunto" looks like any noun. One clause that says what is needed has no room for it.
  const mayHideSpeaker = language === 'es' && isSpoken && turned === said && !IMPERSONAL.test(said);
  if (mayHideSpeaker || FIRST_PERSON[language].test(turned)) return null;
  return `${capitalise(turned.replaceAll("'", '’')).replace(/[\s.!]+$/, '')}.`;
}
