import { zip } from 'd3-array';
import { FEATURES, OTHER_MODULE } from '../../text/catalogue.ts';
import type { Language, Localised } from '../../text/language.ts';
import { localised } from '../../text/say.ts';
import { SENTENCES } from '../standard-prose.ts';
import { SHIPPED } from '../templates/shipped.ts';
import { addendumText } from '../text.ts';
import { mapMarkdown, otherThan } from './wordings.ts';

const SLOT = '\ue000';
const INTEGRATION = localised('draft.integration', { product: SLOT });

/** Texts whose two languages have the same paragraphs, in the same order. */
function paragraphsOf({ en, es }: Localised): Localised[] {
  const [english = [], spanish = []] = [en, es].map((markdown) => {
    const wordings: string[] = [];
    mapMarkdown(markdown, (wording) => (wordings.push(wording), wording));
    return wordings;
  });
  return zip(english, spanish).map(([en = '', es = '']) => ({ en, es }));
}

function allPairs(): Localised[] {
  const prose = [
    { en: addendumText('en'), es: addendumText('es') },
    localised('addendum.terms'),
    ...SHIPPED.map(({ text }) => text),
    ...zip(Object.values(SENTENCES.en), Object.values(SENTENCES.es)).map(([en = '', es = '']) => ({
      en,
      es,
    })),
  ];
  return [
    ...FEATURES.flatMap(({ name, module, description, assumption }) =>
      [name, module, description ?? [], assumption ?? []].flat(),
    ),
    OTHER_MODULE,
    localised('pricing.projectManagement'),
    ...prose.flatMap(paragraphsOf),
  ];
}

const known: Partial<Localised<Map<string, string>>> = {};

/** From the other language into this one. */
function into(language: Language): Map<string, string> {
  return (known[language] ??= new Map(allPairs().map((pair) => [pair[otherThan(language)], pair[language]])));
}

/** Of words that the product wrote in the other language, its own in this one. */
export function productWording(wording: string, language: Language): string | undefined {
  const pairs = into(language);
  const sentences = wording.split(/(?<=\.) /).map((sentence) => pairs.get(sentence));
  const opening = INTEGRATION[otherThan(language)].replace(SLOT, '');
  const product = wording.startsWith(opening) && wording.slice(opening.length);
  if (product && /^(?:\p{Lu}\S* ?)+$/u.test(product))
    return INTEGRATION[language].replace(SLOT, () => product);
  return pairs.get(wording) ?? (sentences.every(Boolean) ? sentences.join(' ') : undefined);
}
