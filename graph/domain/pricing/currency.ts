import Big from 'big.js';
import { decimalsOf } from './money.ts';
import type { Pricing, RateCard } from './pricing.ts';

/** A rate card, or whole terms. */
export type Priced = RateCard & Partial<Pick<Pricing, 'expenses' | 'roundTo' | 'costsCurrency'>>;

export interface Amount {
  field: 'rate' | 'cost' | 'price' | 'expenseCost' | 'roundTo';
  /** Of its role or its expense. */
  name: string;
  value: number;
}

/** The one list of the amounts that terms hold. Only those in the currency `from` are passed through `change`. */
function mapAmounts<T extends Priced>(terms: T, from: string, change: (amount: Amount) => number): T {
  const at = <Value extends number | null>(
    field: Amount['field'],
    name: string,
    value: Value,
  ): Value | number => (value ? change({ field, name, value }) : value);
  const { roles, expenses, roundTo, currency, costsCurrency } = terms;
  const rates = currency === from && {
    roles: roles.map(({ name, rate, cost }) => ({
      name,
      rate: at('rate', name, rate),
      cost: at('cost', name, cost),
    })),
  };
  const costs = expenses &&
    (costsCurrency ?? currency) === from && {
      expenses: expenses.map((expense) => ({
        ...expense,
        price: at('price', expense.name, expense.price),
        cost: at('expenseCost', expense.name, expense.cost),
      })),
      roundTo: at('roundTo', '', roundTo ?? null),
    };
  return { ...terms, ...rates, ...costs };
}

/** The amounts that are set, and that are in this currency. */
export function amountsIn(terms: Priced, currency: string): Amount[] {
  const amounts: Amount[] = [];
  mapAmounts(terms, currency, (amount) => amounts.push(amount));
  return amounts;
}

/** `values` are the new amounts, in the order of `amountsIn(terms, from)`. */
export function withAmounts<T extends Priced>(
  terms: T,
  from: string,
  to: string,
  values: readonly number[],
): T {
  const left = [...values];
  const changed = mapAmounts(terms, from, () => left.shift() ?? fail());
  const costsCurrency =
    terms.costsCurrency === from || terms.costsCurrency === to ? null : terms.costsCurrency;
  return { ...changed, currency: to, ...(terms.expenses && { costsCurrency }) };
}

function fail(): never {
  throw new Error('An amount has no new value.');
}

/** An amount at an exchange rate. A step for rounding stays whole. */
export function exchanged({ field, value }: Amount, rate: number, to: string): number {
  return Big(value)
    .times(rate)
    .round(field === 'roundTo' ? 0 : decimalsOf(to))
    .toNumber();
}

/** A card brings its own rates and currency. The other amounts keep theirs, until a person converts them. */
export function withCard(pricing: Pricing, { currency, roles }: RateCard): Pricing {
  const taken = { ...pricing, currency, roles, costsCurrency: pricing.costsCurrency ?? pricing.currency };
  return { ...taken, costsCurrency: unconvertedCurrency(taken) };
}

/** The currency of the costs, while it is not that of the rates. */
export function unconvertedCurrency(terms: Priced): string | null {
  const { currency, costsCurrency } = terms;
  return costsCurrency && costsCurrency !== currency && amountsIn(terms, costsCurrency).length > 0
    ? costsCurrency
    : null;
}
