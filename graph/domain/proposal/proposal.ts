import { blockOn } from './placeholders.ts';
import { printedNeeds } from '../scope/client-needs.ts';
import { letterheadSchema, type Firm } from '../settings/firm.ts';
import type { Language } from '../text/language.ts';
import { addendumOf } from '../contracts/addendum.ts';
import type { Quote } from '../pricing/quote.ts';
import { sayIn } from '../text/say.ts';
import { addendumText, proposalText, STANDARD_TERMS } from './text.ts';
import { picturesIn } from '../text/pictures.ts';
import type { Proposal } from './revision.ts';
import type { Run } from '../estimate/run.ts';
import { standardProse } from './standard-prose.ts';

export function documentLanguage({ pricing, language }: Pick<Run, 'pricing' | 'language'>): Language {
  return pricing.language ?? language;
}

/** The person's text, or else the agent's, or else the standard one. */
function textOf(run: Run): string {
  const language = documentLanguage(run);
  if (run.changeOrder) return run.proposal.edited ?? addendumText(language);
  return (
    run.proposal.edited ?? run.proposal.drafted ?? proposalText(standardProse(run.scope, language), language)
  );
}

/** It needs no counter, so laptops that are apart do not give two estimates the same number. */
export function defaultReference({ id, createdAt }: Run): string {
  return `${createdAt.slice(0, 4)}-${id.slice(0, 6).toUpperCase()}`;
}

/** The only way from an estimate to a client's document: what is not copied here cannot reach the client. */
export function proposalOf(run: Run, quote: Quote, firm: Firm, sample: boolean): Proposal {
  const { offer } = quote;
  const { presentation } = run.pricing;
  const language = documentLanguage(run);
  const text = textOf(run);
  const needs = text.split('\n').map(blockOn).includes('needs') ? printedNeeds(run.needs) : [];
  const hasChoice = offer.packages || offer.phases || offer.items.some(({ optional }) => optional);
  const pictures = picturesIn(text, run.pictures);
  return {
    ...presentation,
    reference: presentation.reference.trim() || defaultReference(run),
    showHours: presentation.showHours || offer.model === 'time',
    language,
    title: run.name.trim(),
    client: run.client.trim(),
    firm: letterheadSchema.parse(firm),
    draft: run.status !== 'validated',
    sample,
    text,
    ...(Object.keys(pictures).length > 0 && { pictures }),
    terms: run.changeOrder
      ? sayIn(language)('addendum.terms')
      : firm.terms[language].trim() || STANDARD_TERMS[language],
    assumptions: run.scope.assumptions.filter((assumption) => assumption.trim()),
    exclusions: run.scope.excluded
      .filter(({ title }) => title.trim())
      .map(({ title, reason }) => ({ title, deferred: reason === 'deferred' })),
    deadline: run.scope.deadline?.trim() ?? '',
    offer,
    ...(needs.length > 0 && { needs }),
    ...(hasChoice && !run.changeOrder && { tickBoxes: true as const }),
    ...(run.changeOrder && { addendum: addendumOf(run.changeOrder, run.scope, quote, run.pricing) }),
  };
}
