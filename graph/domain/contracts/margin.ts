import { sum } from 'd3-array';
import { decimalsOf, toMoney } from '../pricing/money.ts';
import { oneOffCost } from '../pricing/outlook.ts';
import { findRole, type Pricing } from '../pricing/pricing.ts';
import { standingOf, type Contract } from './contract.ts';

/** What an hour of overheads costs, over the roles that do them. Null while one of them has no cost. */
export function overheadCost(terms: Pricing): number | null {
  const overheads = terms.overheads.filter(({ percent }) => percent > 0);
  if (overheads.length === 0) return findRole(terms, null)?.cost ?? null;
  const costs = overheads.map(({ role }) => findRole(terms, role)?.cost ?? null);
  if (costs.includes(null)) return null;
  return (
    sum(overheads, ({ percent }, index) => percent * (costs[index] ?? 0)) /
    sum(overheads, ({ percent }) => percent)
  );
}

/** Of the contract and of its accepted changes. */
export function oneOffCosts({ terms, changes }: Contract): number {
  return oneOffCost(terms) + sum(changes, (change) => change.oneOffCost);
}

/** The cost of the contract as it stands, if it takes the quoted hours. Null while a role has no cost. */
export function quotedCost(contract: Contract): number | null {
  const { terms } = contract;
  const [decimals, overhead] = [decimalsOf(terms.currency), overheadCost(terms)];
  const costs = standingOf(contract).lines.map(({ role, hours, overheadHours }) => {
    const cost = findRole(terms, role)?.cost ?? null;
    return cost === null || overhead === null
      ? null
      : toMoney(hours * cost + overheadHours * overhead, decimals);
  });
  return costs.includes(null) ? null : sum(costs) + oneOffCosts(contract);
}

/** As a share of what the work earns. */
export function marginOf(value: number | null, cost: number | null): number | null {
  return value && cost !== null ? (value - cost) / value : null;
}
