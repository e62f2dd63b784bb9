import type { ReactNode } from 'react';
import type { Presentation } from '../../graph/domain/pricing/pricing.ts';
import { useSay } from '../i18n.ts';
import { Checkbox, NumberField, Select } from './fields.tsx';

/** The part of a proposal's presentation that has a default in the settings. */
export function PageFields({
  value,
  onChange,
}: {
  value: Presentation;
  onChange: (change: Partial<Presentation>) => void;
}): ReactNode {
  const say = useSay();
  const papers = [
    ['A4', 'A4'],
    ['Letter', say('pageFields.letter')],
  ] as const;
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <Select
          label={say('pageFields.paper')}
          value={value.paper}
          options={papers}
          onChange={(paper) => onChange({ paper })}
        />
        <NumberField
          label={say('pageFields.validDays')}
          value={value.validDays}
          min={1}
          max={365}
          decimals={0}
          onChange={(validDays) => validDays && onChange({ validDays })}
        />
      </div>
      <Checkbox
        label={say('pageFields.showHours')}
        hint={say('pageFields.always')}
        checked={value.showHours ?? false}
        onChange={(showHours) => onChange({ showHours })}
      />
    </>
  );
}
