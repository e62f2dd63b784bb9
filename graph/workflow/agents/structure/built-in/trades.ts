import { sum } from 'd3-array';
import trades from '../../../../../resources/catalogue/trades.json' with { type: 'json' };
import { Catalogue, COMMON_ENTRIES, entriesOf, type Feature } from '../../../../domain/catalogue.ts';
import type { Language } from '../../../../domain/language.ts';
import { contentStems, isContent, wordsOf } from '../../../../domain/words.ts';

// "Claims" and "cover" mean one thing to a broker and another to a school, so a trade's features count only in a
// meeting about that trade.

/** In characters. A client's trade shows early, and a long text would have some words of every trade. */
const OPENING = 16_000;
const MAX_TRADES = 3;
const MIN_SCORE = 2;
/** A second trade needs this share of the first one's score. */
const RIVAL = 0.5;

/** A word of a trade's features, beside one of its signs. It is shared among the trades that use it. */
const JARGON_WEIGHT = 0.25;

const ENTRIES = entriesOf(trades);

/** In the order of the classifier's weights. */
export const ALL_FEATURES = [...COMMON_ENTRIES, ...ENTRIES].map(({ feature }) => feature);

export function isOfTrade(feature: Feature): boolean {
  return ALL_FEATURES.indexOf(feature) >= COMMON_ENTRIES.length;
}

/** The English names of the trades whose words the client uses. Several words count for more than one repeated. */
export function tradesIn(transcript: string, language: Language): string[] {
  const said = wordsOf(transcript.slice(0, OPENING), language).filter((word) => isContent(word, language));
  const uses = Map.groupBy(said, ({ stem }) => stem);
  const clues = trades.flatMap(({ name, signs, features }) => {
    const sure = contentStems(signs[language], language);
    const jargon = features.flatMap(({ aliases, hints }) => [aliases[language], hints[language]]).join(' ');
    return Array.from(sure.union(contentStems(jargon, language)), (stem) => ({
      name: name.en,
      stem,
      isSign: sure.has(stem),
    }));
  });
  const users = Map.groupBy(clues, ({ stem }) => stem);
  const weightOf = ({ stem, isSign }: (typeof clues)[number]): number =>
    Math.log1p(uses.get(stem)?.length ?? 0) * (isSign ? 1 : JARGON_WEIGHT / (users.get(stem)?.length ?? 1));
  const scored = Array.from(
    Map.groupBy(clues, ({ name }) => name),
    ([name, own]) => ({ name, score: sum(own, weightOf) }),
  ).sort((a, b) => b.score - a.score);
  const needed = Math.max(MIN_SCORE, RIVAL * (scored[0]?.score ?? 0));
  return scored.slice(0, MAX_TRADES).flatMap(({ name, score }) => (score >= needed ? name : []));
}

/** The trades come first, so that they take a word that a common feature has too. */
export function catalogueFor(names: string[]): Catalogue {
  const own = ENTRIES.filter(({ feature }) => names.includes(feature.module.en));
  return new Catalogue([...own, ...COMMON_ENTRIES]);
}
