import { useState, type ReactNode } from 'react';
import {
  amountsIn,
  exchanged,
  unconvertedCurrency,
  withAmounts,
  type Priced,
} from '../../../graph/domain/pricing/currency.ts';
import { decimalsOf } from '../../../graph/domain/pricing/money.ts';
import { MAX_AMOUNT, MAX_ROUNDING } from '../../../graph/domain/pricing/pricing.ts';
import { useSay } from '../../i18n.ts';
import { Button } from '../../ui/button.tsx';
import { CurrencySelect } from '../../ui/currency-select.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Callout } from '../../ui/status.tsx';

interface Props {
  terms: Priced;
  onChange: (terms: Priced) => void;
}

/** A currency changes only together with its amounts. */
export function Currency({ terms, onChange }: Props): ReactNode {
  const say = useSay();

  const [change, setChange] = useState<{ from: string; to: string } | null>(null);
  const { currency } = terms;
  const unconverted = unconvertedCurrency(terms);
  const choose = (to: string): void =>
    amountsIn(terms, currency).length > 0
      ? setChange({ from: currency, to })
      : onChange(withAmounts(terms, currency, to, []));
  return (
    <>
      <CurrencySelect
        className="w-64"
        value={currency}

        onChange={choose}
      />
      {unconverted && (
        <Callout
          tone="amber"
          actions={
            <Button onClick={() => setChange({ from: unconverted, to: currency })}>
              {say('currency.convertCosts')}
            </Button>
          }
        >
          {say('currency.unconverted', { from: unconverted, to: currency })}
        </Callout>
      )}
      {change && <Conversion terms={terms} onChange={onChange} {...change} onClose={() => setChange(null)} />}
    </>
  );
}

function Conversion({
  terms,
  onChange,
  from,
  to,
  onClose,
}: Props & { from: string; to: string; onClose: () => void }): ReactNode {
  const say = useSay();
  const amounts = amountsIn(terms, from);
  const [rate, setRate] = useState<number | null>(null);
  const [values, setValues] = useState<(number | null)[]>(amounts.map(() => null));
  const maxOf = (index: number): number => (amounts[index]?.field === 'roundTo' ? MAX_ROUNDING : MAX_AMOUNT);
  const given = values.filter((value, index): value is number => value !== null && value <= maxOf(index));
  const convert = (): void => {
    onChange(withAmounts(terms, from, to, given));
    onClose();
  };
  return (
    <Dialog
      title={say('currency.title', { from, to })}
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={given.length < amounts.length} onClick={convert}>
          {say('currency.confirm', { to })}
        </Button>
      }
    >
      <p className="text-muted">{say('currency.hint')}</p>
      <NumberField
        label={say('currency.rate', { from, to })}
        hint={say('currency.rateHint')}
        value={rate}
        min={1e-8}
        decimals={8}
        onChange={(rate) => {
          setRate(rate);
          if (rate) setValues(amounts.map((amount) => exchanged(amount, rate, to)));
        }}
      />
      <div className="grid grid-cols-[1fr_auto_8rem] items-center gap-x-3 gap-y-1.5">
        {amounts.map(({ field, name, value }, index) => {
          const label = say(`currency.amounts.${field}`, { name });
          return (
            <div key={index} className="contents">
              <span className="truncate">{label}</span>
              <span className="text-right text-muted tabular-nums">
                {say('currency.was', { value, from })}
              </span>
              <NumberField
                label={label}
                hideLabel
                placeholder={to}
                value={values[index] ?? null}
                max={maxOf(index)}
                decimals={field === 'roundTo' ? 0 : Math.max(2, decimalsOf(to))}
                onChange={(value) => setValues(values.with(index, value))}
              />
            </div>
          );
        })}
      </div>
    </Dialog>
  );
}
