import type { ReactNode } from 'react';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import type { Offer } from '../../../graph/domain/pricing/offer.ts';
import { usualPhaseTerms } from '../../../graph/domain/pricing/phases.ts';
import { billingSchema, type PhaseTerms } from '../../../graph/domain/pricing/pricing.ts';
import { useSay } from '../../i18n.ts';
import { editRun } from '../../stores/run.ts';
import { Select, TextArea, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { editPlan } from './edit.ts';
import { Milestones } from './lists.tsx';

/** Each phase's own terms. Nothing shows while there is only one. */
export function Phases({ run, offer }: { run: Run; offer: Offer }): ReactNode {
  const say = useSay();
  const { pricing, scope } = run;
  if (!offer.phases) return null;

  function rename(id: string, name: string): void {
    const phases = scope.phases.map((phase) => (phase.id === id ? { id, name } : phase));
    editRun({ edits: [{ kind: 'set', fields: { phases }, step: `phase/${id}` }] });
  }

  return (
    <Section title={say('pricing.phases')} hint={say('pricing.phasesHint')}>
      {offer.phases.map(({ id }, index) => {
        const terms = pricing.plan.phases[id] ?? usualPhaseTerms;
        const edit = (change: Partial<PhaseTerms>): void =>
          editPlan(run, { phases: { ...pricing.plan.phases, [id]: { ...terms, ...change } } });
        const model = (index > 0 && terms.model) || pricing.model;
        const numbered = say('phases.numbered', { number: index + 1 });
        return (
          <div key={id} role="group" aria-label={numbered} className="card flex flex-col gap-3 p-3">
            <div className="grid grid-cols-2 gap-2">
              <TextField
                label={say('pricing.phaseName')}
                placeholder={numbered}
                value={scope.phases.find((phase) => phase.id === id)?.name ?? ''}
                onChange={(name) => rename(id, name)}
              />
              <Select
                label={say('pricing.model')}
                value={model}
                disabled={index === 0}
                options={billingSchema.options.map((model) => [model, say(`pricing.models.${model}`)])}
                onChange={(model) => edit({ model })}
              />
            </div>
            {model !== 'indicative' && (
              <TextArea
                label={say('pricing.acceptance')}
                rows={2}
                placeholder={say('document.usualAcceptance')}
                value={terms.acceptance}
                onChange={(acceptance) => edit({ acceptance })}
              />
            )}
            {index > 0 && model === 'fixed' && (
              <Milestones
                later
                pricing={{ milestones: terms.milestones ?? pricing.milestones }}
                onChange={edit}
              />
            )}
          </div>
        );
      })}
    </Section>
  );
}
