import type { ReactNode } from 'react';
import { MAX_AMOUNT } from '../../../graph/domain/pricing/pricing.ts';
import { useSay } from '../../i18n.ts';
import { editSettings, useSettings } from '../../stores/settings.ts';
import { CurrencySelect } from '../../ui/currency-select.tsx';
import { NumberField, TextField } from '../../ui/fields.tsx';

/** All that a first proposal needs to know of the firm. */
export function FirmBasics(): ReactNode {
  const say = useSay();
  const { firm, pricing } = useSettings(({ settings }) => settings);
  const setRate = (rate: number | null): void =>
    editSettings('pricing', {
      roles: pricing.roles.map((role, at) => (at === 0 ? { ...role, rate } : role)),
    });
  return (
    <div className="grid grid-cols-[3fr_8rem_2fr] gap-3">
      <TextField
        label={say('proposal.firmName')}
        autoFocus
        value={firm.name}
        onChange={(name) => editSettings('firm', { name })}
      />
      <NumberField
        label={say('guide.rate')}
        max={MAX_AMOUNT}
        value={pricing.roles[0]?.rate ?? null}
        onChange={setRate}
      />
      <CurrencySelect
        value={pricing.currency}
        onChange={(currency) => editSettings('pricing', { currency })}
      />
    </div>
  );
}
