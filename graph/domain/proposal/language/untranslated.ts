import spokenEn from '@zxcvbn-ts/language-en/src/commonWords.json' with { type: 'json' };
import spokenEs from '@zxcvbn-ts/language-es-es/src/commonWords.json' with { type: 'json' };
import { sum } from 'd3-array';
import type { Language, Localised } from '../../text/language.ts';
import { fold, tokensOf } from '../../text/words.ts';
import { completed, type Completing } from '../complete.ts';
import type { Proposal, Revision } from '../revision.ts';
import { productWording } from './product-wordings.ts';
import { mapWordings, otherThan, wordsOnly } from './wordings.ts';

/** Words of the proposal that are in the other language, and what the person has put for them so far. */
export interface Wording {
  source: string;
  typed: string;
}

/** The most that one word can count for. */
const SURE_WORD = 3;
/** In the client's own language a few borrowed words, such as "Landing page", are no fault. */
const FOREIGN = -3 * SURE_WORD;
const NATIVE = 1;

/** In the order of the fields. `drafted` is the proposal before it is completed. */
export function wordingsToTranslate(
  drafted: Proposal,
  estimate: Completing,
  revisions: readonly Revision[],
): Wording[] {
  const { language } = drafted;
  const typed = new Map(estimate.translations.map((pair) => [pair[otherThan(language)], pair[language]]));
  const translations = new Set([...typed.values()].map((text) => text.trim()));
  const sources = new Set<string>();
  mapWordings(completed(drafted, { ...estimate, translations: [] }, revisions), (wording) => {
    const isSettled = translations.has(wording) || !!productWording(wording, otherThan(language));
    const least = language === estimate.language ? FOREIGN : NATIVE;
    if (typed.has(wording) || (!isSettled && leaning(wording, language) <= least)) sources.add(wording);
    return wording;
  });
  return Array.from(sources, (source) => ({ source, typed: typed.get(source) ?? '' }));
}

export const isOpen = ({ typed }: Wording): boolean => !typed.trim();

let ranks: Localised<Map<string, number>> | undefined;

/** Above 0 where the words are more usual in this language than in the other. The lists start with the most used. */
function leaning(wording: string, language: Language): number {
  const ranked = (words: string[]): Map<string, number> =>
    new Map(words.map((word, at) => [fold(word), at + 1] as const).reverse());
  ranks ??= { en: ranked(spokenEn), es: ranked(spokenEs) };
  const [own, other] = [ranks[language], ranks[otherThan(language)]];
  const unlisted = 2 * Math.max(own.size, other.size);
  return sum(tokensOf(wordsOnly(wording)), ({ plain }) => {
    const ratio = Math.log((other.get(plain) ?? unlisted) / (own.get(plain) ?? unlisted));
    return Math.max(-SURE_WORD, Math.min(SURE_WORD, ratio));
  });
}
