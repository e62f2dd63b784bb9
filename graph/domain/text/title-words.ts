import QuickLRU from 'quick-lru';
import { featuresAmong, mentionsInEither, type Feature } from './catalogue.ts';
import { fold } from './words.ts';

const MAX_TITLE_LENGTH = 300;
const MAX_KEY_WORDS = 24;
const MAX_FEATURES = 3;
const FILLERS = new Set(
  'a an and as at by for from in into is of on or the to with al con de del e el en la las los o para por un una y'.split(
    ' ',
  ),
);

/** Letters and digits only, so none can be read as a query's syntax. */
export function keyWords(title: string): string[] {
  const words = new Set(fold(title.slice(0, MAX_TITLE_LENGTH)).match(/[\p{L}\p{N}]+/gu));
  return [...words].filter((word) => !FILLERS.has(word)).slice(0, MAX_KEY_WORDS);
}

export interface NamedFeatures {
  features: Feature[];
  /** The share of the key words that name them. A "genome alignment pipeline" is hardly a build pipeline. */
  coverage: number;
}

/** A replay asks about each of its titles several times. */
const remembered = new QuickLRU<string, NamedFeatures>({ maxSize: 12_000 });

/** The catalogue's features that a title names, in either language. */
export function namedFeatures(title: string): NamedFeatures {
  const named = remembered.get(title) ?? findFeatures(title);
  remembered.set(title, named);
  return named;
}

function findFeatures(title: string): NamedFeatures {
  const mentions = mentionsInEither(title.slice(0, MAX_TITLE_LENGTH));
  if (mentions.length === 0) return { features: [], coverage: 0 };
  const named = new Set(mentions.flatMap(({ words }) => words.map(({ plain }) => plain)));
  const words = keyWords(title);
  return {
    features: featuresAmong(mentions).slice(0, MAX_FEATURES),
    coverage: words.filter((word) => named.has(word)).length / (words.length || 1),
  };
}
