import type { Estimate } from '../../estimate/estimate.ts';
import type { Language, Localised } from '../../text/language.ts';
import type { Proposal } from '../revision.ts';
import { productWording } from './product-wordings.ts';
import { mapWordings, otherThan } from './wordings.ts';

export type Translating = Pick<Estimate, 'language' | 'translations'>;

/** The proposal in `language`, as far as the person and the product have the words. The estimate keeps its own. */
export function translated(proposal: Proposal, language: Language, estimate: Translating): Proposal {
  const own = new Map(
    estimate.translations.map((pair) => [pair[otherThan(language)], pair[language].trim()]),
  );
  const isSwitched = language !== estimate.language || language !== proposal.language;
  return mapWordings(
    proposal,
    // A Spanish line that a person called "Dashboard" keeps its name in a Spanish proposal.
    (wording, isProse) =>
      own.get(wording) || ((isProse || isSwitched) && productWording(wording, language)) || wording,
  );
}

/** The translations with this one in place of any earlier one of the same words. A blank one is dropped. */
export function withTranslation(
  translations: Localised[],
  source: string,
  typed: string,
  language: Language,
): Localised[] {
  const others = translations.filter((pair) => pair[otherThan(language)] !== source);
  return typed ? [...others, { en: source, es: source, [language]: typed }] : others;
}
