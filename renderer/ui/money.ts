import { useMemo } from 'react';
import { decimalsOf, moneyFormat } from '../../graph/domain/pricing/money.ts';
import type { Milestone } from '../../graph/domain/pricing/pricing.ts';
import type { TextKey } from '../../graph/domain/text/say.ts';
import { localeOf, useLanguage } from '../i18n.ts';

/** Formats amounts of that price, which are in its currency's smallest unit. A whole one has no decimals. */
export function useMoney(price: { currency: string } | null): (money: number) => string {
  const locale = localeOf(useLanguage());
  const currency = price?.currency;
  return useMemo(
    () =>
      currency ? moneyFormat(locale, { currency, decimals: decimalsOf(currency), whole: true }) : String,
    [locale, currency],
  );
}

/** When a payment is due. A `later` phase is not paid for as the contract is signed. */
export function dueKey(due: Milestone['due'], later: boolean): TextKey {
  if (!later || due === 'delivery') return `pricing.dueWhen.${due}`;
  return due === 'signing' ? 'document.phaseStart' : 'document.phaseMidpoint';
}
