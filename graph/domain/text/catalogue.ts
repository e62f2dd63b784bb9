import modules from '../../../resources/catalogue/features.json' with { type: 'json' };
import { languageSchema, type Language, type Localised } from './language.ts';
import { isContent, wordsOf, type Word } from './words.ts';

/** Something that software projects of any trade are often asked for. */
export interface Feature {
  /** A title that could go on a quote. */
  name: Localised;
  module: Localised;
  /** Other ways to say it, as key words. The most usual come first. */
  aliases: Localised<string[]>;
  /** A project may hold several of these, and the name alone does not say which: "Reports". */
  isBroad?: boolean;
  /** The English name of a feature that this one cannot work without. */
  needs?: string;
  /** Of work that is inferred, for which the client gave no words. */
  description?: Localised;
  /** What to settle with the client before a price is fixed. */
  question?: Localised;
  assumption?: Localised;
}

export interface Mention {
  feature: Feature;
  /** The words of the text that name the feature, in their order. */
  words: Word[];
  /** False where the words may mean something else: an everyday word, or several that stand far apart. */
  isSure: boolean;
}

/** In the data, this ends an alias that is also an everyday word. */
const DOUBTFUL = '?';

/** Each feature, with its aliases as the data writes them. */
const ENTRIES = modules.flatMap(({ name: module, features }) =>
  features.map(({ aliases, ...rest }): { feature: Feature; aliases: Localised } => {
    const listed = (language: Language): string[] => aliases[language].replaceAll(DOUBTFUL, '').split(', ');
    return { feature: { ...rest, module, aliases: { en: listed('en'), es: listed('es') } }, aliases };
  }),
);

export const FEATURES: readonly Feature[] = ENTRIES.map(({ feature }) => feature);

/** For work that belongs to none of the catalogue's modules. */
export const OTHER_MODULE: Localised = { en: 'Other features', es: 'Otras funciones' };

export function featureNamed(englishName: string): Feature {
  const feature = FEATURES.find(({ name }) => name.en === englishName);
  if (!feature) throw new Error(`The catalogue has no feature named "${englishName}".`);
  return feature;
}

/** How far an alias's next word may stand from its last: "reset their own password" is a step of three. */
const FREE_STEPS = [1, -1, 2, -2, 3, -3, 4, -4];
const FIXED_STEPS = [1, 2];
const MAX_SURE_GAP = 2;
const PARTICLES = new Set('in on up off out by per at to por'.split(' '));

interface Alias {
  feature: Feature;
  stems: string[];
  /** With a small word in it, an alias holds only as written: "log in" is not "log hours in the van". */
  isFixed: boolean;
  isSure: boolean;
}

type Index = Map<string, Alias[]>;

const indexes: Partial<Localised<Index>> = {};

/** The most exact first. A word names one feature: "gift voucher code" is not also a bare "voucher". */
export function mentionsIn(words: readonly Word[], language: Language): Mention[] {
  const index = (indexes[language] ??= indexOf(language));
  const mentions = words.flatMap((word, position) =>
    (index.get(word.stem) ?? []).flatMap((alias) => {
      const found = locate(alias, words, position);
      if (!found) return [];
      const named = found.flatMap((at) => words[at] ?? []);
      return {
        feature: alias.feature,
        words: named,
        isSure: alias.isSure && isUnbroken(words.slice(found[0], (found.at(-1) ?? 0) + 1), found.length),
      };
    }),
  );
  return mostExact(mentions);
}

/** The features that a text in either language names, the most exact match first. */
export function featuresIn(text: string): Feature[] {
  return featuresAmong(mentionsInEither(text));
}

export function mentionsInEither(text: string): Mention[] {
  // As Spanish, the English "for" has the stem of "foro".
  const saysSomething = (word: Word): boolean => languageSchema.options.every((one) => isContent(word, one));
  return languageSchema.options
    .flatMap((language) => mentionsIn(wordsOf(text, language), language))
    .filter(({ words }) => words.some(saysSomething));
}

export function featuresAmong(mentions: Mention[]): Feature[] {
  return [...new Set(mostExact(mentions).map(({ feature }) => feature))];
}

function indexOf(language: Language): Index {
  const all = ENTRIES.flatMap(({ feature, aliases }) => {
    const name = feature.name[language];
    return [...aliases[language].split(', '), name.includes(' ') ? name : name + DOUBTFUL].map((alias) => {
      const words = wordsOf(alias, language);
      const isFixed = words.some((word) => !isContent(word, language));
      return { feature, stems: words.map(({ stem }) => stem), isFixed, isSure: !alias.endsWith(DOUBTFUL) };
    });
  });
  return Map.groupBy(all, ({ stems }) => stems[0] ?? '');
}

/** Where the alias's words stand, around its first word at `position`. */
function locate({ stems, isFixed }: Alias, words: readonly Word[], position: number): number[] | null {
  const found = [position];
  for (const stem of stems.slice(1)) {
    const last = found.at(-1) ?? position;
    const step = (isFixed ? FIXED_STEPS : FREE_STEPS).find(
      (by) => words[last + by]?.stem === stem && !found.includes(last + by),
    );
    if (step === undefined || (step > 1 && PARTICLES.has(stem))) return null;
    found.push(last + step);
  }
  return found.sort((a, b) => a - b);
}

/** Whether the stretch has few words beside the alias's own, and no comma. */
function isUnbroken(stretch: Word[], ownWords: number): boolean {
  return (
    stretch.length - ownWords <= MAX_SURE_GAP &&
    stretch.every(({ start }, at) => start - (stretch[at - 1]?.end ?? start) <= 1)
  );
}

function mostExact(mentions: Mention[]): Mention[] {
  const spread = ({ words }: Mention): number => (words.at(-1)?.start ?? 0) - (words[0]?.start ?? 0);
  const claimed = new Set<number>();
  return mentions
    .toSorted(
      (a, b) =>
        b.words.length - a.words.length || Number(b.isSure) - Number(a.isSure) || spread(a) - spread(b),
    )
    .filter(({ words, isSure }) => {
      const isNew = words.some(({ start }) => !claimed.has(start));
      if (isSure) for (const { start } of words) claimed.add(start);
      return isNew;
    });
}
