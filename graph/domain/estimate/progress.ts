import { rollup, sum } from 'd3-array';
import { standingOf, type Contract } from '../contracts/contract.ts';
import { marginOf, oneOffCosts, overheadCost, quotedCost } from '../contracts/margin.ts';
import { decimalsOf, toMoney } from '../pricing/money.ts';
import { findRole } from '../pricing/pricing.ts';
import type { Actuals } from './actuals.ts';
import { OVERHEADS } from './quoted-lines.ts';

/** A line of the contract, its overheads, or a piece of work outside it. Money is before taxes. */
export interface Spending {
  id: string;
  quoted: number;
  /** On finished and on unfinished tickets. */
  spent: number;
  done: boolean;
  forecast: number;
  /** What the client pays for it. The overheads are paid for inside the lines. */
  price: number;
  /** Of the spent hours. Null where the contract has no cost, or no rate, for its role. */
  cost: number | null;
  atRate: number | null;
}

export interface Progress {
  lines: Spending[];
  outside: (Spending & { title: string })[];
  hours: Record<'quoted' | 'spent' | 'outside' | 'forecast', number>;
  /** What the finished lines make of the hours that are still to come. */
  pace: number;
  /** Null while a role has no cost, or the contract no price. */
  margin: Record<'quoted' | 'soFar' | 'forecast', { amount: number; ratio: number | null }> | null;
}

/** The pace starts at 1, with the weight of this share of the contract, so that one small line cannot set it. */
const PRIOR = 0.1;

/** Quoted against spent. Once the work is `delivered`, nothing is still to come. */
export function progressOf(
  contract: Contract,
  { entries, unfinished, files }: Actuals,
  delivered: boolean,
): Progress {
  const { terms } = contract;
  const { lines: agreed, value } = standingOf(contract);
  const decimals = decimalsOf(terms.currency);
  const tickets = Map.groupBy(Object.values(unfinished), ({ to }) => to);
  const spentOn = (id: string): number =>
    (entries[id]?.hours ?? 0) + sum(tickets.get(id) ?? [], ({ hours }) => hours);
  // A timesheet does not say that anything is finished.
  const stated = new Set(
    files.flatMap(({ statements }) => statements.flatMap(({ key, entries }) => (entries ? [] : key))),
  );
  function isDone(id: string): boolean {
    const { hours = null, sources = [] } = entries[id] ?? {};
    const finished = hours !== null && (sources.length === 0 || sources.some((key) => stated.has(key)));
    // A delivered line with no hours at all was not free, so it keeps its forecast.
    if (delivered) return hours !== null || spentOn(id) > 0;
    return finished && !tickets.get(id)?.some(({ open }) => open);
  }
  const valued = (hours: number, hourly: number | null | undefined): number | null =>
    typeof hourly === 'number' ? toMoney(hours * hourly, decimals) : null;

  const finished = agreed.filter(({ id }) => isDone(id));
  const prior = PRIOR * sum(agreed, ({ hours }) => hours) || 1;
  const pace =
    (sum(finished, ({ id }) => spentOn(id)) + prior) / (sum(finished, ({ hours }) => hours) + prior);

  const roles = new Map(agreed.map(({ id, role }) => [id, findRole(terms, role)]));
  const costOf = (id: string): number | null | undefined =>
    id === OVERHEADS ? overheadCost(terms) : (roles.has(id) ? roles.get(id) : terms.roles[0])?.cost;
  const rateOf = (id: string): number | null | undefined =>
    (roles.has(id) ? roles.get(id) : terms.roles[0])?.rate;
  function spending(id: string, quoted: number, price: number, done: boolean, expected: number): Spending {
    const spent = spentOn(id);
    const forecast = done ? spent : Math.max(spent, expected);
    return {
      id,
      quoted,
      spent,
      done,
      forecast,
      price,
      cost: valued(spent, costOf(id)),
      atRate: valued(spent, rateOf(id)),
    };
  }

  const work = agreed.map(({ id, hours, amount }) => spending(id, hours, amount, isDone(id), hours * pace));
  const overheadHours = sum(agreed, ({ overheadHours }) => overheadHours);
  // Many teams log no management, so until they do it is taken to have cost what was quoted.
  const overheads =
    overheadHours > 0
      ? [spending(OVERHEADS, overheadHours, 0, delivered && isDone(OVERHEADS), overheadHours)]
      : [];
  const lines = [...work, ...overheads];
  const titles = new Map([
    ...rollup(
      Object.values(unfinished),
      ([first]) => first?.title ?? '',
      ({ to }) => to,
    ),
    ...Object.entries(entries).map(([id, { title }]) => [id, title] as const),
  ]);
  for (const { id } of lines) titles.delete(id);
  const outside = Array.from(titles, ([id, title]) => ({ ...spending(id, 0, 0, isDone(id), 0), title }));
  const all = [...lines, ...outside];

  function margins(): Progress['margin'] {
    const quoted = quotedCost(contract);
    if (value === null || quoted === null || all.some(({ cost }) => cost === null)) return null;
    const margin = (earned: number, cost: number): { amount: number; ratio: number | null } => ({
      amount: Math.round(earned - cost),
      ratio: marginOf(earned, cost),
    });
    const shareOf = ({ done, spent, forecast }: Spending): number => (done ? 1 : spent / (forecast || 1));
    // Billed by time, a line earns with each hour.
    const earning = (line: Spending, at: number): number =>
      agreed[at]?.byTime && line.quoted > 0 ? (line.price * line.forecast) / line.quoted : line.price;
    const complete =
      sum(work, (line) => line.quoted * shareOf(line)) / (sum(work, (line) => line.quoted) || 1);
    const costAt = (hoursOf: (line: Spending) => number): number =>
      sum(all, (line) => valued(hoursOf(line), costOf(line.id)));
    const [rest, oneOff] = [value - sum(work, ({ price }) => price), oneOffCosts(contract)];
    return {
      quoted: margin(value, quoted),
      soFar: margin(
        sum(work, (line, at) => earning(line, at) * shareOf(line)) + rest * complete,
        costAt(({ id, spent, forecast }) =>
          id === OVERHEADS ? Math.max(spent, forecast * complete) : spent,
        ) +
          oneOff * complete,
      ),
      forecast: margin(sum(work, earning) + rest, costAt(({ forecast }) => forecast) + oneOff),
    };
  }

  return {
    lines,
    outside,
    hours: {
      quoted: sum(lines, ({ quoted }) => quoted),
      spent: sum(all, ({ spent }) => spent),
      outside: sum(outside, ({ spent }) => spent),
      forecast: sum(all, ({ forecast }) => forecast),
    },
    pace,
    margin: margins(),
  };
}
