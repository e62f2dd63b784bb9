import type { Run } from '../estimate/run.ts';
import { descriptionOf } from '../scope/description.ts';
import { sayIn } from '../text/say.ts';
import { describeChanges } from './changes/describe.ts';
import { translated, type Translating } from './language/translate.ts';
import { localeOf, type Proposal, type Revision } from './revision.ts';

export type Completing = Translating & Pick<Run, 'changesSince' | 'scope' | 'outcome'>;

/** The proposal as it is exported: each line described, in one language, and with any changes that the person asks for. */
export function completed(drafted: Proposal, estimate: Completing, revisions: readonly Revision[]): Proposal {
  const { language } = drafted;
  // What was won without an export takes no words that the client never read.
  const proposal = translated(
    estimate.outcome === 'won' ? drafted : described(drafted, estimate),
    language,
    estimate,
  );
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

function described({ offer, ...proposal }: Proposal, { scope }: Completing): Proposal {
  const descriptions = new Map(scope.tasks.map((task) => [task.id, descriptionOf(task)]));
  const items = offer.items.map((item) => ({
    ...item,
    description: descriptions.get(item.id) ?? item.description,
  }));
  return { ...proposal, offer: { ...offer, items } };
}
