import { isDeepStrictEqual } from 'node:util';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { formatISO } from 'date-fns/formatISO';
import { parseISO } from 'date-fns/parseISO';
import type { Proposal, Revision } from '../../domain/revision.ts';

/** The latest revision while it says the same and has not expired; otherwise the one after it. */
export function revisionFor(
  estimateId: string,
  proposal: Proposal,
  latest: Revision | undefined,
  now = new Date(),
): Revision {
  const stands =
    latest &&
    isDeepStrictEqual(latest.proposal, proposal) &&
    differenceInCalendarDays(now, parseISO(latest.date)) <= proposal.validDays;
  if (stands) return latest;
  return {
    id: crypto.randomUUID(),
    estimateId,
    version: (latest?.version ?? 0) + 1,
    issuedAt: now.toISOString(),
    date: formatISO(now, { representation: 'date' }),
    proposal,
  };
}
