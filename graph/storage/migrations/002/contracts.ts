import type { Offered } from '../../../domain/contracts/sign.ts';
import type { Estimate } from '../../../domain/estimate/estimate.ts';
import { quoteFor } from '../../../domain/estimate/quote.ts';
import { withSent, won } from '../../../domain/estimate/win.ts';
import { dayOf } from '../../../domain/pricing/calendar.ts';
import type { Revision } from '../../../domain/proposal/revision.ts';
import { scopeOf } from '../../../domain/scope/outline.ts';

/**
 * In format 1 a win was only a label. It becomes a contract on the last exported revision, dated as that is, or with
 * none on the estimate as it stands. `id` and `changedAt` are the estimate's.
 */
export function withContract(
  estimate: Estimate,
  revisions: readonly Revision[],
  id: string,
  changedAt = new Date(),
): Estimate {
  const last = revisions.at(-1);
  const owned = { ...estimate, owner: last?.proposal.firm.author ?? '' };
  const sent = revisions.reduce((all, revision) => withSent(all, revision), owned);
  const offered = estimate.outcome === 'won' && (last ?? asItStands(estimate, id, changedAt));
  if (!offered) return sent;
  const acceptedOn = last?.date ?? dayOf(changedAt);
  return won(sent, offered, { packageId: null, optionIds: [], acceptedOn });
}

/** Its revision is frozen when it is first looked at. One that has not passed its gates has no price to lock. */
function asItStands(estimate: Estimate, id: string, changedAt: Date): Offered | null {
  const scope = scopeOf(estimate.outline);
  const quote = estimate.position.verdict && quoteFor({ ...estimate, scope });
  if (!quote) return null;
  const reference =
    estimate.pricing.presentation.reference.trim() ||
    `${changedAt.getFullYear()}-${id.slice(0, 6).toUpperCase()}`;
  const exclusions = scope.excluded.map(({ title, reason }) => ({ title, deferred: reason === 'deferred' }));
  return { id: crypto.randomUUID(), version: 1, proposal: { reference, offer: quote.offer, exclusions } };
}
