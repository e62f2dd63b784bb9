import type { ReactNode } from 'react';
import { LANGUAGES } from '../../i18n.ts';
import { DateField, NumberField, optionsOf, Select } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { Expenses, Overheads, Payments, type TermsProps } from './lists.tsx';
import { useMessages } from './messages.ts';

/** All but the rates. An estimate gives `deadline`, and so also gets a start date. */
export function Terms({
  confidence,
  deadline,
  ...props
}: TermsProps & { confidence: ReactNode; deadline?: string | null }): ReactNode {
  const say = useMessages();
  const { pricing, onChange } = props;
  const fixed = pricing.model === 'fixed';
  return (
    <>
      <Section title={say.contract}>
        <div className="grid grid-cols-3 items-end gap-2">
          <Select
            label={say.model}
            value={pricing.model}
            options={optionsOf(say.models)}
            onChange={(model) => onChange({ model })}
          />
          <Select
            label={say.language}
            value={pricing.language ?? ''}
            options={[['', say.clientsLanguage], ...optionsOf(LANGUAGES)]}
            onChange={(language) => onChange({ language: language || null })}
          />
          {fixed && (
            <NumberField
              label={say.roundTo}
              value={pricing.roundTo || null}
              placeholder={say.exact}
              decimals={0}
              max={1_000_000}
              onChange={(step) => onChange({ roundTo: step ?? 0 })}
            />
          )}
        </div>
        {confidence}
      </Section>
      <Section title={say.taxes}>
        <div className="grid grid-cols-3 items-end gap-2">
          {(['discountPercent', 'vatPercent', 'withholdingPercent'] as const).map((key) => (
            <NumberField
              key={key}
              label={say[key]}
              value={pricing[key] || null}
              placeholder="0"
              decimals={3}
              max={100}
              onChange={(percent) => onChange({ [key]: percent ?? 0 })}
            />
          ))}
        </div>
      </Section>
      <Section title={say.timeline} hint={deadline && say.deadline(deadline)}>
        <div className="grid grid-cols-3 items-end gap-2">
          <NumberField
            label={say.people}
            value={pricing.people}
            min={0.1}
            max={500}
            onChange={(people) => people && onChange({ people })}
          />
          <NumberField
            label={say.hoursPerWeek}
            value={pricing.hoursPerWeek}
            min={1}
            max={80}
            onChange={(hoursPerWeek) => hoursPerWeek && onChange({ hoursPerWeek })}
          />
          {deadline !== undefined && (
            <DateField label={say.start} value={pricing.start} onChange={(start) => onChange({ start })} />
          )}
        </div>
      </Section>
      <Overheads {...props} />
      <Expenses {...props} />
      {fixed && <Payments {...props} />}
    </>
  );
}
