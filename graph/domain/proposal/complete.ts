import type { Estimate } from '../estimate/estimate.ts';
import { sayIn } from '../text/say.ts';
import { describeChanges } from './changes/describe.ts';
import { translated, type Translating } from './language/translate.ts';
import { localeOf, type Proposal, type Revision } from './revision.ts';

export type Completing = Translating & Pick<Estimate, 'changesSince'>;

/** The proposal as it is exported: in one language and, if the person asks, with what changed since a revision. */
export function completed(drafted: Proposal, estimate: Completing, revisions: readonly Revision[]): Proposal {
  const { language } = drafted;
  const proposal = translated(drafted, language, estimate);
  const since = revisions.find(({ id }) => id === estimate.changesSince);
  if (!since) return proposal;
  const earlier =
    since.proposal.language === language ? since.proposal : translated(since.proposal, language, estimate);
  const locale = localeOf(proposal);
  const reader = { say: sayIn(language, locale), locale, showHours: proposal.showHours && earlier.showHours };
  const { rows, reworded } = describeChanges(earlier, proposal, reader);
  if (rows.length + reworded.length === 0) return proposal;
  return { ...proposal, changes: { version: since.version, date: since.date, rows, reworded } };
}
