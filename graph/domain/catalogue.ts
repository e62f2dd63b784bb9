import modules from '../../resources/catalogue/features.json' with { type: 'json' };
import { languageSchema, type Language, type Localised } from './language.ts';
import { wordsOf, type Word } from './words.ts';

/** Something that software projects of any trade are often asked for. */
export interface Feature {
  /** A title that could go on a quote. */
  name: Localised;
  module: Localised;
  /** Other ways to say it, as key words. The most usual come first. */
  aliases: Localised<string[]>;
  /** For a way of sending messages, its name in another feature's title: "Automatic reminders (SMS)". */
  channel?: Localised;
  /** A project may hold several of these, and the name alone does not say which: "Reports". */
  isBroad?: boolean;
  /** The English name of a feature that this one cannot work without. */
  needs?: string;
  /** What to settle with the client before a price is fixed. */
  question?: Localised;
  assumption?: Localised;
}

export interface Mention {
  feature: Feature;
  /** The words of the text that name the feature, in their order. */
  words: Word[];
}

export const FEATURES: readonly Feature[] = modules.flatMap(({ name: module, features }) =>
  features.map(({ aliases, ...feature }) => ({
    ...feature,
    module,
    aliases: { en: aliases.en.split(', '), es: aliases.es.split(', ') },
  })),
);

export function featureNamed(englishName: string): Feature {
  const feature = FEATURES.find(({ name }) => name.en === englishName);
  if (!feature) throw new Error(`The catalogue has no feature named "${englishName}".`);
  return feature;
}

/** How many other words may stand among an alias's own: "reset their own password" has two. */
const MAX_GAP = 3;
/** These mean something only right beside their neighbour: "log in" is not "log hours in the van". */
const PARTICLES = new Set('in on up off out by per at to into with over back e por con'.split(' '));

type Index = Map<string, { feature: Feature; stems: string[] }[]>;
const indexes: Partial<Localised<Index>> = {};

/** The features that a text in either language names, the most exact match first. */
export function featuresIn(text: string): Feature[] {
  const mentions = languageSchema.options.flatMap((language) =>
    mentionsIn(wordsOf(text, language), language),
  );
  return [...new Set(mostExact(mentions).map(({ feature }) => feature))];
}

/** The most exact first. A word names one feature: "gift voucher code" is not also a bare "voucher". */
export function mentionsIn(words: readonly Word[], language: Language): Mention[] {
  const index = (indexes[language] ??= indexOf(language));
  const mentions = words.flatMap((word, position) =>
    (index.get(word.stem) ?? []).flatMap(({ feature, stems }) => {
      const found = locate(stems, words, position);
      return found ? [{ feature, words: found }] : [];
    }),
  );
  return mostExact(mentions);
}

function indexOf(language: Language): Index {
  const entries = FEATURES.flatMap((feature) =>
    [...feature.aliases[language], feature.name[language]].map((alias) => ({
      feature,
      stems: wordsOf(alias, language).map(({ stem }) => stem),
    })),
  );
  return Map.groupBy(entries, ({ stems }) => stems[0] ?? '');
}

/** The alias's words, in any order, around its first word at `position`. */
function locate(stems: string[], words: readonly Word[], position: number): Word[] | null {
  const reach = stems.length - 1 + MAX_GAP;
  const found = [position];
  for (const [order, stem] of stems.entries()) {
    if (order === 0) continue;
    const last = found[order - 1] ?? position;
    const adjacent = PARTICLES.has(stem) || (order === 1 && PARTICLES.has(stems[0] ?? ''));
    const steps = adjacent ? [1] : Array.from({ length: reach }, (_, step) => [step + 1, -step - 1]).flat();
    const step = steps.find((by) => words[last + by]?.stem === stem && !found.includes(last + by));
    if (step === undefined) return null;
    found.push(last + step);
  }
  if (Math.max(...found) - Math.min(...found) > reach) return null;
  return found.sort((a, b) => a - b).flatMap((at) => words[at] ?? []);
}

function mostExact(mentions: Mention[]): Mention[] {
  const spread = ({ words }: Mention): number => (words.at(-1)?.start ?? 0) - (words[0]?.start ?? 0);
  const claimed = new Set<number>();
  return mentions
    .toSorted((a, b) => b.words.length - a.words.length || spread(a) - spread(b))
    .filter(({ words }) => {
      const isNew = words.some(({ start }) => !claimed.has(start));
      for (const { start } of words) claimed.add(start);
      return isNew;
    });
}
