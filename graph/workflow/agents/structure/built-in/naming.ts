import { featureNamed, type Feature } from '../../../../domain/catalogue.ts';
import type { Localised } from '../../../../domain/language.ts';
import { fold } from '../../../../domain/words.ts';
import type { Finding } from '../findings.ts';
import { findCue } from './cues.ts';
import { namesIn, phraseAround } from './phrases.ts';
import type { Candidate } from './readings.ts';
import type { Statement } from './statements.ts';

export type Name = Pick<Finding, 'title' | 'module' | 'key'>;

export const OTHER_MODULE: Localised = { en: 'Other features', es: 'Otras funciones' };
const INTEGRATION_WITH: Localised = { en: 'Integration with', es: 'Integración con' };
const INTEGRATION = featureNamed('Integration with existing software');
/** How near a word such as "system" must stand to a name, in characters, for the name to be a product's. */
const PRODUCT_REACH = 32;
const CALENDAR =
  /^(?:mon|tues|wednes|thurs|fri|satur|sun)days?$|^(?:january|february|march|april|may|june|july|august|september|october|november|december|christmas|excel|word|whatsapp)$/;

export function nameFeature({ feature, mention }: Candidate, statement: Statement, details: string[]): Name {
  const { language } = statement;
  const own = feature.isBroad && mention ? phraseAround(statement, mention) : null;
  const name = own ?? feature.name[language];
  const news = details.filter((detail) => !name.includes(detail));
  return {
    title: news.length > 0 ? `${name.replace(/ \(.*\)$/, '')} (${news.join(', ')})` : name,
    module: feature.module[language],
    key: own ?? feature.name.en,
  };
}

export function namePhrase(phrase: string, { language }: Statement, near: Feature | undefined): Name {
  return { title: phrase, module: (near?.module ?? OTHER_MODULE)[language], key: phrase };
}

export function nameIntegration(product: string, { language }: Statement): Name {
  return {
    title: `${INTEGRATION_WITH[language]} ${product}`,
    module: INTEGRATION.module[language],
    key: product,
  };
}

export function isIntegration(feature: Feature): boolean {
  return feature.module === INTEGRATION.module;
}

/** The piece of software that a statement names: "it all goes into [Ledgerly]. That's our accounts package". */
export function productIn(
  statement: Statement,
  next: Statement | undefined,
  people: Set<string>,
): string | null {
  const { text, language, line } = statement;
  const passage = fold(next?.line === line ? `${text} ${next.text}` : text);
  const isProduct = (name: string): boolean => {
    const at = text.indexOf(name);
    const around = passage.slice(Math.max(0, at - PRODUCT_REACH), at + name.length + PRODUCT_REACH);
    return !people.has(name) && !CALENDAR.test(fold(name)) && !!findCue('system', around, language);
  };
  const isOwner = (name: string): boolean => /^['’]s/.test(text.slice(text.indexOf(name) + name.length));
  return namesIn(statement).find((name) => !isOwner(name) && isProduct(name)) ?? null;
}
