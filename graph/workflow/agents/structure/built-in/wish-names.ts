import { featuresIn, type Feature, type Mention } from '../../../../domain/catalogue.ts';
import type { Localised } from '../../../../domain/language.ts';
import { contentStems, fold, isContent } from '../../../../domain/words.ts';
import { uncapitalised } from '../titles.ts';
import { beliefsIn, type Belief } from './beliefs.ts';
import { isIntegration, nameFeature, nameIntegration, namePhrase, type Name } from './naming.ts';
import { intentOf, isEarnest, isListed, statementsIn, type Passage } from './passages.ts';
import type { Product } from './products.ts';
import { namedThing, requestPhrase } from './requests.ts';
import type { Statement } from './statements.ts';
import { topicsOf, type Glossary } from './topics.ts';

export type Wish = Name & Pick<Belief, 'statement' | 'evidence'>;

/** Below this, the client's own words are a safer title than a feature that they did not name. */
const SURE = 0.3;
/** Below this, so is a mere noun from what they said. */
const PLAUSIBLE = 0.22;
/** A shorter word, by itself, says too little to be a title. */
const MIN_LONE_WORD = 9;
const MAX_DETAIL_WORDS = 6;
const ROOT_LENGTH = 4;
const CONJUGATED: Localised<RegExp> = { en: /^\w+(?:ing|ed)\b/, es: /^\p{L}+(?:[aeá]n|mos)(?!\p{L})/u };

/** A title for each thing that the passage asks for. */
export function nameWishes(passage: Passage, glossary: Glossary, product: Product | undefined): Wish[] {
  const beliefs = beliefsIn(passage);
  const own = product ? null : inOwnWords(passage, glossary, beliefs[0]);
  if (own) return [own];

  // "A reminder by text" is one task, not two.
  const carrier = beliefs.find(
    ({ feature }) =>
      !feature.channel &&
      beliefs.some((other) => other.feature.channel && other.feature.module === feature.module),
  );
  const channels = beliefs.filter(
    ({ feature, statement }) =>
      feature.channel && carrier && (statement === carrier.statement || !carrier.mention?.isSure),
  );
  const takers = beliefs.filter(({ feature }) => isIntegration(feature) || feature.isOutsourced);
  const linked = product && (takers.find(({ mention }) => mention?.isSure) ?? takers[0]);

  function nameOf(belief: Belief): Name {
    const [{ feature }, { language }] = [belief, belief.statement];
    const ways = channels.flatMap((other) => other.feature.channel?.[language] ?? []);
    if (belief === carrier && ways.length > 0) return nameFeature(feature, language, ways);
    if (!product || belief !== linked) return particular(belief, passage, glossary);
    const isGeneral = isIntegration(feature) && feature.isBroad;
    return isGeneral
      ? nameIntegration(product.name, language)
      : nameFeature(feature, language, [product.name]);
  }

  const wishes = beliefs
    .filter((belief) => !channels.includes(belief))
    .map((belief) => ({ ...nameOf(belief), statement: belief.statement, evidence: belief.evidence }));
  if (!product || linked || intentOf(passage) === 'told') return wishes;
  const { name, statement } = product;
  return [...wishes, { ...nameIntegration(name, statement.language), statement, evidence: 0 }];
}

/** For a wish that the catalogue does not know, or only guesses at. */
function inOwnWords(passage: Passage, glossary: Glossary, guess: Belief | undefined): Wish | null {
  if (!passage.wish || guess?.mention?.isSure) return null;
  const { statement } = passage.wish;
  const thing = namedThing(statement);
  if (!thing && guess && guess.evidence >= SURE) return null;
  const earnest = passage.readings.filter(isEarnest).map((reading) => reading.statement);
  const [topic = ''] = topicsOf(earnest, [], glossary);
  const isTelling =
    (topic.includes(' ') && (guess?.evidence ?? 0) < PLAUSIBLE) || (!guess && topic.length >= MIN_LONE_WORD);
  const words = thing ?? requestedIn(passage) ?? (isTelling ? topic : null);
  if (!words) return null;
  const near = featuresIn(words)[0] ?? guess?.feature;
  return { ...namePhrase(words, statement.language, near), statement, evidence: 0 };
}

/** "Reports" does not say which. The client's term takes its place, or else follows it. */
function particular({ feature, statement, mention }: Belief, passage: Passage, glossary: Glossary): Name {
  const { language } = statement;
  const name = feature.name[language];
  const synonyms = mention && (mention.isSure || feature.isBroad) ? synonymIn(statement, mention) : [];
  const thing = statement === passage.wish?.statement ? namedThing(statement) : null;
  if (thing && isAllAbout(thing, feature))
    return { ...namePhrase(thing, language, feature), ...(!feature.isBroad && { key: feature.name.en }) };
  if (!feature.isBroad) return nameFeature(feature, language, name.includes('(') ? [] : synonyms);

  const wish = passage.wish?.statement ?? statement;
  const phrase = statement === wish ? requestedIn(passage) : null;
  const topics = topicsOf([statement, wish], statementsIn(passage), glossary, feature);
  const named = contentStems(name, language);
  const full = [...topics, phrase].find((words) => {
    const stems = contentStems(words ?? '', language);
    return stems.size > named.size && named.isSubsetOf(stems);
  });
  if (full) return namePhrase(full, language, feature);
  const isCrisp = phrase && isListed(statement) && phrase.split(' ').length <= MAX_DETAIL_WORDS;
  return nameFeature(feature, language, isCrisp ? [uncapitalised(phrase)] : [...synonyms, ...topics]);
}

function isAllAbout(phrase: string, feature: Feature): boolean {
  const named = featuresIn(phrase);
  return named.length === 1 && named[0] === feature;
}

/** The client's word for the feature, where it is not the catalogue's. */
function synonymIn({ text, language }: Statement, { feature, words }: Mention): string[] {
  const said = text.slice(words[0]?.start, words.at(-1)?.end).replace(/['’]s$/, '');
  const isTerm = said.split(' ').length === words.length && words.every((word) => isContent(word, language));
  const isNew = words.some(
    ({ plain }) => !fold(feature.name[language]).includes(plain.slice(0, ROOT_LENGTH)),
  );
  if (!isTerm || !isNew || CONJUGATED[language].test(said)) return [];
  return [words[0]?.start === 0 ? uncapitalised(said) : said];
}

function requestedIn({ wish }: Passage): string | null {
  const isItem = !!wish && isListed(wish.statement);
  return wish && (isItem || isEarnest(wish)) ? requestPhrase(wish.statement, isItem) : null;
}
