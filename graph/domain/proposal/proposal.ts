import { printedNeeds } from '../scope/client-needs.ts';
import { letterheadSchema, type Firm } from '../settings/firm.ts';
import type { LibraryBlock } from '../settings/library.ts';
import { addendumOf } from '../contracts/addendum.ts';
import type { Quote } from '../pricing/quote.ts';
import type { Proposal } from './revision.ts';
import type { Run } from '../estimate/run.ts';
import { documentLanguage } from './templates/draft.ts';
import { placeholdersIn } from './templates/sections.ts';
import { materialOf } from './templates/material.ts';

/** It needs no counter, so laptops that are apart do not give two estimates the same number. */
export function defaultReference({ id, createdAt }: Run): string {
  return `${createdAt.slice(0, 4)}-${id.slice(0, 6).toUpperCase()}`;
}

/** The only way from an estimate to a client's document: what is not copied here cannot reach the client. */
export function proposalOf(
  run: Run,
  quote: Quote,
  firm: Firm,
  sample: boolean,
  library: readonly LibraryBlock[],
): Proposal {
  const { offer } = quote;
  const { presentation } = run.pricing;
  const language = documentLanguage(run);
  const material = materialOf(run, library);
  const needs = placeholdersIn(material.text).includes('needs') ? printedNeeds(run.needs) : [];
  const hasChoice = offer.packages || offer.phases || offer.items.some(({ optional }) => optional);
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
    ...material,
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
