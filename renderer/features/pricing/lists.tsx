import type { ReactNode } from 'react';
import { milestonePercent } from '../../../graph/domain/price.ts';
import { MAX_AMOUNT, type Pricing } from '../../../graph/domain/pricing.ts';
import { describeGap } from '../../../graph/domain/proposal-warnings.ts';
import { useLanguage } from '../../i18n.ts';
import { NumberField, Select, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { ListEditor } from './list-editor.tsx';
import { useMessages } from './messages.ts';

export interface TermsProps {
  pricing: Pricing;
  onChange: (change: Partial<Pricing>) => void;
}

export function optionsOf<Key extends string>(labels: Record<Key, string>): [Key, string][] {
  return Object.entries(labels) as [Key, string][];
}

export function Overheads({ pricing, onChange }: TermsProps): ReactNode {
  const say = useMessages();
  const names = new Set([
    ...pricing.roles.map(({ name }) => name),
    ...pricing.overheads.map(({ role }) => role ?? ''),
  ]);
  const roles = [
    ['', say.firstRole] as const,
    ...[...names].filter(Boolean).map((name) => [name, name] as const),
  ];
  return (
    <Section title={say.overheads} hint={say.overheadsHint}>
      <ListEditor
        items={pricing.overheads}
        onChange={(overheads) => onChange({ overheads })}
        add={[say.addOverhead, { name: '', percent: 10, role: null }]}
        columns={[
          {
            title: say.overhead,
            field: ({ name }, edit, labelled) => (
              <TextField
                {...labelled}
                value={name}
                placeholder={say.projectManagement}
                onChange={(name) => edit({ name })}
              />
            ),
          },
          {
            title: say.role,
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
          {
            title: say.percentOfHours,
            width: '6.5rem',
            field: ({ percent }, edit, labelled) => (
              <NumberField
                {...labelled}
                value={percent}
                max={100}
                onChange={(percent) => edit({ percent: percent ?? 0 })}
              />
            ),
          },
        ]}
      />
    </Section>
  );
}

export function Expenses({ pricing, onChange }: TermsProps): ReactNode {
  const say = useMessages();
  return (
    <Section title={say.expenses} hint={say.expensesHint}>
      <ListEditor
        items={pricing.expenses}
        onChange={(expenses) => onChange({ expenses })}
        add={[say.addExpense, { name: '', price: 0, cost: 0, every: 'once' }]}
        columns={[
          {
            title: say.expense,
            field: ({ name }, edit, labelled) => (
              <TextField {...labelled} value={name} onChange={(name) => edit({ name })} />
            ),
          },
          {
            title: say.billed,
            width: '6.5rem',
            field: ({ every }, edit, labelled) => (
              <Select
                {...labelled}
                value={every}
                options={optionsOf(say.every)}
                onChange={(every) => edit({ every })}
              />
            ),
          },
          {
            title: say.price,
            width: '6.5rem',
            field: ({ price }, edit, labelled) => (
              <NumberField
                {...labelled}
                value={price}
                max={MAX_AMOUNT}
                onChange={(price) => edit({ price: price ?? 0 })}
              />
            ),
          },
          {
            title: say.yourCost,
            width: '6.5rem',
            field: ({ cost }, edit, labelled) => (
              <NumberField
                {...labelled}
                value={cost}
                max={MAX_AMOUNT}
                onChange={(cost) => edit({ cost: cost ?? 0 })}
              />
            ),
          },
        ]}
      />
    </Section>
  );
}

export function Payments({ pricing, onChange }: TermsProps): ReactNode {
  const say = useMessages();
  const language = useLanguage();
  const percent = milestonePercent(pricing);
  return (
    <Section title={say.payments}>
      <ListEditor
        items={pricing.milestones}
        onChange={(milestones) => onChange({ milestones })}
        add={[
          say.addPayment,
          { name: '', due: 'delivery', percent: Math.max(0, Number((100 - percent).toFixed(2))) },
        ]}
        columns={[
          {
            title: say.payment,
            field: ({ name, due }, edit, labelled) => (
              <TextField
                {...labelled}
                value={name}
                placeholder={say.dueWhen[due]}
                onChange={(name) => edit({ name })}
              />
            ),
          },
          {
            title: say.due,
            width: '10.5rem',
            field: ({ due }, edit, labelled) => (
              <Select
                {...labelled}
                value={due}
                options={optionsOf(say.dueWhen)}
                onChange={(due) => edit({ due })}
              />
            ),
          },
          {
            title: say.percentOfPrice,
            width: '6.5rem',
            field: ({ percent }, edit, labelled) => (
              <NumberField
                {...labelled}
                value={percent}
                max={100}
                onChange={(percent) => edit({ percent: percent ?? 0 })}
              />
            ),
          },
        ]}
      >
        {pricing.milestones.length > 0 && percent !== 100 && (
          <span className="text-red">{describeGap({ kind: 'milestones', percent }, language)}</span>
        )}
      </ListEditor>
    </Section>
  );
}
