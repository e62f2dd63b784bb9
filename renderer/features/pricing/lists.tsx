import type { ReactNode } from 'react';
import { milestonePercent } from '../../../graph/domain/pricing/price.ts';
import { MAX_AMOUNT, type Milestone, type Pricing } from '../../../graph/domain/pricing/pricing.ts';
import { describeGap } from '../../../graph/domain/proposal/warnings.ts';
import { useLanguage, useSay } from '../../i18n.ts';
import { Select } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { choiceColumn, nameColumn, numberColumn } from './columns.tsx';
import { dueKey } from '../../ui/money.ts';
import { ListEditor } from './list-editor.tsx';

export interface TermsProps {
  pricing: Pricing;
  onChange: (change: Partial<Pricing>) => void;
}

export function Overheads({ pricing, onChange, loose = 0 }: TermsProps & { loose?: number }): ReactNode {
  const say = useSay();
  const names = new Set([
    ...pricing.roles.map(({ name }) => name),
    ...pricing.overheads.map(({ role }) => role ?? ''),
  ]);
  const roles = [
    ['', say('pricing.firstRole')] as const,
    ...[...names].filter(Boolean).map((name) => [name, name] as const),
  ];
  return (
    <Section
      title={say('pricing.overheads')}
      hint={
        loose >= 1
          ? say('pricing.overheadsLoose', { hours: Math.round(loose) })
          : say('pricing.overheadsHint')
      }
    >
      <ListEditor
        items={pricing.overheads}
        onChange={(overheads) => onChange({ overheads })}
        add={[say('pricing.addOverhead'), { name: '', percent: 10, role: null }]}
        columns={[
          nameColumn(say('pricing.overhead'), () => say('pricing.projectManagement')),
          {
            title: say('pricing.role'),
            width: '10.5rem',
            field: ({ role }, edit, labelled) => (
              <Select
                {...labelled}
                value={role ?? ''}
                options={roles}
                onChange={(role) => edit({ role: role || null })}
              />
            ),
          },
          numberColumn(say('pricing.percentOfHours'), 'percent', 100, 0),
        ]}
      />
    </Section>
  );
}

export function Expenses({ pricing, onChange }: TermsProps): ReactNode {
  const say = useSay();
  return (
    <Section title={say('pricing.expenses')} hint={say('pricing.expensesHint')}>
      <ListEditor
        items={pricing.expenses}
        onChange={(expenses) => onChange({ expenses })}
        add={[say('pricing.addExpense'), { name: '', price: 0, cost: 0, every: 'once' }]}
        columns={[
          nameColumn(say('pricing.expense')),
          choiceColumn(
            say('pricing.billed'),
            'every',
            (['once', 'month', 'year'] as const).map((every) => [every, say(`pricing.every.${every}`)]),
          ),
          numberColumn(say('pricing.price'), 'price', MAX_AMOUNT, 0),
          numberColumn(say('pricing.yourCost'), 'cost', MAX_AMOUNT, 0),
        ]}
      />
    </Section>
  );
}

export function Payments(props: TermsProps): ReactNode {
  return (
    <Section title={useSay()('pricing.payments')}>
      <Milestones {...props} />
    </Section>
  );
}

type Schedule = Pick<Pricing, 'milestones'>;

export function Milestones({
  pricing,
  onChange,
  later = false,
}: {
  pricing: Schedule;
  onChange: (change: Schedule) => void;
  /** Of a phase after the first. */
  later?: boolean;
}): ReactNode {
  const say = useSay();
  const language = useLanguage();
  const percent = milestonePercent(pricing);
  return (
    <ListEditor
      items={pricing.milestones}
      onChange={(milestones) => onChange({ milestones })}
      add={[
        say('pricing.addPayment'),
        { name: '', due: 'delivery', percent: Math.max(0, Number((100 - percent).toFixed(2))) },
      ]}
      columns={[
        nameColumn(say('pricing.payment'), ({ due }: Milestone) => say(dueKey(due, later))),
        choiceColumn(
          say('pricing.due'),
          'due',
          (['signing', 'midpoint', 'delivery'] as const).map((due) => [due, say(dueKey(due, later))]),
          later ? '13rem' : '10.5rem',
        ),
        numberColumn(say('pricing.percentOfPrice'), 'percent', 100, 0),
      ]}
    >
      {pricing.milestones.length > 0 && percent !== 100 && (
        <span className="text-red">{describeGap({ kind: 'milestones', percent }, language)}</span>
      )}
    </ListEditor>
  );
}
