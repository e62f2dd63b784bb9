import { fold } from '../../../../domain/words.ts';
import { findCue } from './cues.ts';
import { isIntegration } from './naming.ts';
import type { Statement } from './statements.ts';

export interface Product {
  name: string;
  statement: Statement;
}

/** How near a word such as "system" must stand to a name, in characters, for the name to be a product's. */
const REACH = { before: 24, after: 36 };
const NAME = /^\p{Lu}\p{L}*\p{Ll}[\p{L}\d]+$/u;
const NOT_PRODUCTS =
  /^(?:mon|tues|wednes|thurs|fri|satur|sun)days?$|^(?:january|february|march|april|may|june|july|august|september|october|november|december|christmas|excel|word|whatsapp)$/;

/** The piece of software that a passage names: "it all goes into [Ledgerly]. That's our accounts package". */
export function productIn(statements: Statement[], people: Set<string>): Product | undefined {
  return statements
    .flatMap((statement) =>
      statement.words
        .slice(1)
        .map(({ start, end }) => ({ name: statement.text.slice(start, end), start, statement })),
    )
    .find(
      ({ name, start, statement }) =>
        NAME.test(name) &&
        !people.has(name) &&
        !NOT_PRODUCTS.test(fold(name)) &&
        isProduct(name, start, statement),
    );
}

function isProduct(
  name: string,
  start: number,
  { text, line, position, language, mentions }: Statement,
): boolean {
  if (/[.:"“¿¡(] ?$/.test(text.slice(0, start))) return false;
  const mention = mentions.find(({ words }) => words.some((word) => word.start === start));
  if (mention) return isIntegration(mention.feature) || !!mention.feature.isOutsourced;
  const at = position - line.position + start;
  const around = line.text.slice(Math.max(0, at - REACH.before), at + name.length + REACH.after);
  return /\p{Ll}\p{Lu}/u.test(name) || !!findCue('system', fold(around), language);
}
