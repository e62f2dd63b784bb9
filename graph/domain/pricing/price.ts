import Big from 'big.js';
import { range, sum } from 'd3-array';
import type { Line } from '../hours/lines.ts';
import { allocate, decimalsOf, exactSum, percentOf, split, toMoney } from './money.ts';
import type { Price } from './offer.ts';
import type { PlannedPhase } from './outlook.ts';
import type { Pricing } from './pricing.ts';
import { addsLittle, allocateRound, roundAsQuoted } from './round-amounts.ts';
import { hoursOf, rolesWithout, valueAt, workOf, type Work } from './work.ts';

/**
 * Every role of `work` must have a rate. A fixed price holds each `uplift` inside its lines, and shows it nowhere.
 * Percentages are rounded on the running sum with the `earlier` phases, so the total's are as exact as each phase's.
 */
export function priceOf(
  { lines: tasks, work, uplift, terms: pricing }: PlannedPhase,
  options: readonly { line: Line; uplift: number }[],
  earlier: readonly Price[],
): Price {
  const { currency, expenses, discountPercent, vatPercent, withholdingPercent } = pricing;
  const decimals = decimalsOf(currency);
  const inProportion = tasks[0]?.rounding.inProportion ?? false;
  const charge = (parts: readonly Work[][], factor: number): number[] =>
    chargesFor(parts, factor, pricing, inProportion);
  const groups = groupsOf(work, pricing);
  const charges = charge(
    groups.map((group) => group.work),
    uplift,
  );
  const lines = [
    ...groups.map(({ work, ...line }, index) => ({
      ...line,
      hours: hoursOf(work),
      amount: charges[index] ?? 0,
    })),
    ...expenses
      .filter(({ every, price }) => every === 'once' && price > 0)
      .map(({ name, price }) => ({
        kind: 'expense' as const,
        name,
        hours: null,
        rate: null,
        amount: toMoney(price, decimals),
      })),
  ];
  const subtotal = sum(lines, ({ amount }) => amount);
  const share = (of: 'subtotal' | 'net', amount: number, percent: number): number => {
    const before = sum(earlier, (price) => price[of]);
    return percentOf(before + amount, percent) - percentOf(before, percent);
  };
  const discount = share('subtotal', subtotal, discountPercent);
  const net = subtotal - discount;
  const [vat, withholding] = [share('net', net, vatPercent), share('net', net, withholdingPercent)];
  const price: Price = {
    currency,
    decimals,
    lines,
    subtotal,
    discount: { percent: discountPercent, amount: discount },
    net,
    vat: { percent: vatPercent, amount: vat },
    withholding: { percent: withholdingPercent, amount: withholding },
    total: net + vat - withholding,
    payments:
      pricing.model === 'fixed' && milestonePercent(pricing) === 100
        ? paymentsOf(net, vat, withholding, pricing)
        : [],
    options: Object.fromEntries(
      options.flatMap(({ line, uplift }) => {
        const own = workOf([line], pricing);
        return line.hours && rolesWithout('rate', own).length === 0
          ? [[line.id, sum(charge([own], uplift))]]
          : [];
      }),
    ),
    recurring: expenses.flatMap(({ name, every, price }) =>
      every !== 'once' && price > 0 ? [{ name, every, amount: toMoney(price, decimals) }] : [],
    ),
  };
  return pricing.roundTo === null && isWhole(price) ? { ...price, whole: true } : price;
}

export function isWhole({
  net,
  lines,
  discount,
  vat,
  withholding,
  payments,
  options,
  recurring,
  decimals,
}: Price): boolean {
  return [
    net,
    ...[...lines, ...recurring, discount, vat, withholding].map(({ amount }) => amount),
    ...payments.flatMap(({ net, vat, withholding }) => [net, vat, withholding]),
    ...Object.values(options),
  ].every((amount) => amount % 10 ** decimals === 0);
}

/** The price of several phases. The first holds the options and the costs. */
export function sumOfPrices([first, ...later]: readonly Price[]): Price | null {
  if (!first) return null;
  const plus = (one: Price['vat'], other: Price['vat']): Price['vat'] => ({
    percent: one.percent,
    amount: one.amount + other.amount,
  });
  return later.reduce(
    ({ whole, ...all }, price) => ({
      ...all,
      ...(whole && price.whole && { whole }),
      lines: [...all.lines, ...price.lines],
      subtotal: all.subtotal + price.subtotal,
      discount: plus(all.discount, price.discount),
      net: all.net + price.net,
      vat: plus(all.vat, price.vat),
      withholding: plus(all.withholding, price.withholding),
      total: all.total + price.total,
      payments: [...all.payments, ...price.payments],
    }),
    first,
  );
}

/** The shortest percentage that takes the price before taxes to `net` exactly; 0 if it is there or below already. */
export function discountFor({ subtotal }: Price, net: number): number {
  if (net >= subtotal) return 0;
  const exact = Big(subtotal - net)
    .times(100)
    .div(subtotal);
  const rounded = range(16).map((decimals) => exact.round(decimals).toNumber());
  return rounded.find((percent) => subtotal - percentOf(subtotal, percent) === net) ?? exact.toNumber();
}

/** What each piece of `work` comes to, in its order: its part of its module's, overhead's or role's amount. */
export function workAmounts(work: readonly Work[], price: Price, pricing: Pricing): number[] {
  const amounts = new Map(
    groupsOf(work, pricing).flatMap((group, index) => {
      const values = group.work.map(({ hours, role }) => hours * (role.rate ?? 0));
      return shareOut(price.lines[index]?.amount ?? 0, values, pricing).map(
        (amount, at) => [group.work[at], amount] as const,
      );
    }),
  );
  return work.map((piece) => amounts.get(piece) ?? 0);
}

/** The parts of a rounded amount are round too. */
export function shareOut(money: number, weights: readonly number[], { roundTo }: Pricing): number[] {
  return (roundTo === 0 ? allocate : allocateRound)(money, weights);
}

export function milestonePercent({ milestones }: Pick<Pricing, 'milestones'>): number {
  return exactSum(milestones.map(({ percent }) => percent)).toNumber();
}

/** A person's own step gives way where it is too coarse for the job. */
function chargesFor(
  parts: readonly Work[][],
  uplift: number,
  { model, roundTo, currency }: Pricing,
  inProportion: boolean,
): number[] {
  const decimals = decimalsOf(currency);
  const values = parts.map((work) => valueAt('rate', work).times(model === 'time' ? 1 : uplift));
  const exact = values.map((value) => toMoney(value, decimals));
  if (model === 'time' || roundTo === 0) return exact;
  if (roundTo === null) return roundAsQuoted(exact, decimals);
  const raised = values.map((value) =>
    toMoney(value.div(roundTo).round(0, Big.roundUp).times(roundTo), decimals),
  );
  return !inProportion || addsLittle(exact, raised) ? raised : roundAsQuoted(exact, decimals);
}

type Group = Pick<Price['lines'][number], 'kind' | 'name' | 'rate'> & { work: Work[] };

/** A fixed price has a line for each module and overhead; time and materials has one for each role. */
function groupsOf(work: readonly Work[], { model }: Pricing): Group[] {
  if (model === 'time') {
    return [...Map.groupBy(work, ({ role }) => role)].map(([{ name, rate }, work]) => ({
      kind: 'role',
      name,
      rate,
      work,
    }));
  }
  return (['module', 'overhead'] as const).flatMap((kind) =>
    [
      ...Map.groupBy(
        work.filter((some) => some.kind === kind),
        ({ name }) => name,
      ),
    ].map(([name, work]) => ({ kind, name, rate: null, work })),
  );
}

/** Each column is split on its own, so both the columns and the rows add up. */
export function paymentsOf(
  net: number,
  vat: number,
  withholding: number,
  { milestones }: Pick<Pricing, 'milestones'>,
): Price['payments'] {
  const due = milestones.filter(({ percent }) => percent > 0);
  const percents = due.map(({ percent }) => percent);
  const [nets, vats, withheld] = [split(net, percents), split(vat, percents), split(withholding, percents)];
  return due.map((milestone, index) => {
    const row = { net: nets[index] ?? 0, vat: vats[index] ?? 0, withholding: withheld[index] ?? 0 };
    return { ...milestone, ...row, total: row.net + row.vat - row.withholding };
  });
}
