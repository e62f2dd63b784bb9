import { useMemo, type ReactNode } from 'react';
import { useLanguage, useSay } from '../i18n.ts';
import { Select } from './fields.tsx';

export function CurrencySelect(props: {
  value: string;
  onChange: (code: string) => void;
  className?: string;
}): ReactNode {
  const language = useLanguage();
  const currencies = useMemo(() => {
    const names = new Intl.DisplayNames(language, { type: 'currency' });
    return Intl.supportedValuesOf('currency').map((code) => [code, `${code} · ${names.of(code)}`] as const);
  }, [language]);
  return <Select label={useSay()('pricing.currency')} options={currencies} {...props} />;
}
