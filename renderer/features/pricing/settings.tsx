import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Firm } from '../../../graph/domain/settings/firm.ts';
import type { Pricing } from '../../../graph/domain/pricing/pricing.ts';
import { useSay } from '../../i18n.ts';
import { editSettings, useSettings } from '../../stores/settings.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { PageFields } from '../../ui/page-fields.tsx';
import { Callout } from '../../ui/status.tsx';
import { Confidence } from './confidence.tsx';
import { Numbering } from './numbering.tsx';
import { RateCardFields } from './rates.tsx';
import { Terms } from './terms.tsx';

export function PricingSettings(): ReactNode {
  const say = useSay();
  const pricing = useSettings(({ settings }) => settings.pricing);
  const onChange = (change: Partial<Pricing>): void => editSettings('pricing', change);
  return (
    <>
      <Callout>{say('pricing.defaultsNote')}</Callout>
      <Section title={say('pricing.rates')} hint={say('pricing.ratesHint')}>
        <RateCardFields card={pricing} onChange={onChange} />
      </Section>
      <Terms
        pricing={pricing}
        onChange={onChange}
        confidence={<Confidence pricing={pricing} onChange={onChange} />}
      />
      <Section title={say('pricing.document')}>
        <Numbering />
        <PageFields
          value={pricing.presentation}
          onChange={(change) => onChange({ presentation: { ...pricing.presentation, ...change } })}
        />
      </Section>
      <OtherCards />
    </>
  );
}

function OtherCards(): ReactNode {
  const say = useSay();
  const {
    firm: { rateCards },
    pricing: { currency, roles },
  } = useSettings(({ settings }) => settings);
  const save = (rateCards: Firm['rateCards']): void => editSettings('firm', { rateCards });
  const add = (
    <Button icon={Plus} onClick={() => save([...rateCards, { name: '', currency, roles }])}>
      {say('pricing.addCard')}
    </Button>
  );
  return (
    <Section title={say('pricing.otherCards')} hint={say('pricing.otherCardsHint')} actions={add}>
      {rateCards.map((card, index) => {
        const edit = (change: Partial<typeof card>): void =>
          save(rateCards.with(index, { ...card, ...change }));
        const name = card.name || say('pricing.card', { number: index + 1 });
        return (
          <div key={index} role="group" aria-label={name} className="card flex flex-col gap-3 p-3">
            <div className="flex items-end gap-2">
              <TextField
                label={say('pricing.cardName')}
                className="grow"
                value={card.name}
                placeholder={name}
                onChange={(name) => edit({ name })}
              />
              <Button
                variant="quiet"
                icon={Trash2}
                label={say('pricing.remove', { what: name.toLowerCase() })}
                onClick={() => save(rateCards.toSpliced(index, 1))}
              />
            </div>
            <RateCardFields card={card} onChange={edit} />
          </div>
        );
      })}
    </Section>
  );
}
