import type { ReactNode } from 'react';
import { MAX_ROUNDING } from '../../../graph/domain/pricing/pricing.ts';
import { LANGUAGES, useSay } from '../../i18n.ts';
import { NumberField, optionsOf, Select } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { Expenses, Overheads, Payments, type TermsProps } from './lists.tsx';
import { TimelineTerms } from './timeline.tsx';

/** All but the rates. An estimate gives its `deadline` in words, and the fields for its `dates`. */
export function Terms({
  confidence,
  deadline,
  dates,
  loose,
  ...props
}: TermsProps & {
  confidence: ReactNode;
  deadline?: string | null;
  dates?: ReactNode;
  loose?: number;
}): ReactNode {
  const say = useSay();
  const { pricing, onChange } = props;
  const fixed = pricing.model === 'fixed';
  return (
    <>
      <Section title={say('pricing.contract')}>
        <div className="grid grid-cols-3 items-end gap-2">
          <Select
            label={say('pricing.model')}
            value={pricing.model}
            options={(['fixed', 'time'] as const).map((model) => [model, say(`pricing.models.${model}`)])}
            onChange={(model) => onChange({ model })}
          />
          <Select
            label={say('pricing.language')}
            value={pricing.language ?? ''}
            options={[['', say('pricing.clientsLanguage')], ...optionsOf(LANGUAGES)]}
            onChange={(language) => onChange({ language: language || null })}
          />
          {fixed && (
            <NumberField
              label={say('pricing.roundTo')}
              value={pricing.roundTo}
              placeholder={say('pricing.automatic')}
              decimals={0}
              max={MAX_ROUNDING}
              onChange={(roundTo) => onChange({ roundTo })}
            />
          )}
        </div>
        {confidence}
      </Section>
      <Section title={say('pricing.taxes')}>
        <div className="grid grid-cols-3 items-end gap-2">
          {(['discountPercent', 'vatPercent', 'withholdingPercent'] as const).map((key) => (
            <NumberField
              key={key}
              label={say(`pricing.${key}`)}
              value={pricing[key] || null}
              placeholder="0"
              decimals={3}
              max={100}
              onChange={(percent) => onChange({ [key]: percent ?? 0 })}
            />
          ))}
        </div>
      </Section>
      <TimelineTerms {...props} deadline={deadline}>
        {dates}
      </TimelineTerms>
      <Overheads {...props} loose={loose} />
      <Expenses {...props} />
      {fixed && <Payments {...props} />}
    </>
  );
}
