import type { Handlers } from '../../contract/command.ts';
import type { pricingCommands } from '../../contract/pricing.ts';
import { UserError } from '../../domain/errors.ts';
import type { Change } from '../../domain/estimate/change.ts';
import { documentLanguage, estimatedLines } from '../../domain/estimate/estimate.ts';
import { alreadyWon } from '../../domain/estimate/late-edit.ts';
import { basisOf, quoteFor } from '../../domain/estimate/quote.ts';
import { isResting, type Run } from '../../domain/estimate/run.ts';
import { fitToBudget, postponing } from '../../domain/pricing/fit.ts';
import { moneyFormat, toMoney } from '../../domain/pricing/money.ts';
import type { Price } from '../../domain/pricing/offer.ts';
import { findRole, type Pricing } from '../../domain/pricing/pricing.ts';
import { aimedAt } from '../../domain/pricing/target.ts';
import { localised, sayIn } from '../../domain/text/say.ts';
import type { Runs } from '../runs/index.ts';

export function pricingHandlers(runs: Runs): Handlers<typeof pricingCommands> {
  const reprice = (id: string, changesTo: (run: Run) => Change[]): Promise<void> =>
    runs.change(id, (run) => {
      if (run.contract) throw alreadyWon();
      if (!isResting(run.status)) throw new UserError(localised('estimates.notResting'));
      const changes = changesTo(run);
      // An addendum has one price, with one table of payments.
      if (run.changeOrder && changes.some(divides)) throw new UserError(localised('errors.contract.whole'));
      return changes;
    });

  return {
    'pricing.setRate': ({ id, rate }) =>
      reprice(id, (run) => {
        const card = { ...run.pricing, roles: run.pricing.roles.map((role) => ({ ...role, rate })) };
        for (const { role } of [...run.scope.tasks, ...card.overheads])
          if (role && !findRole(card, role)) card.roles.push({ name: role.trim(), rate, cost: null });
        return [terms(run, card)];
      }),
    'pricing.setTarget': ({ id, target }) =>
      reprice(id, (run) => {
        const price = priceIn(run);
        const net = toMoney(target, price.decimals);
        if (net > price.subtotal)
          throw new UserError(
            localised('pricing.targetTooHigh', { most: moneyFormat('en', price)(price.subtotal) }),
          );
        return [terms(run, aimedAt(run.pricing, price, net))];
      }),
    'pricing.setTerms': ({ id, pricing, edits }) => {
      const step = crypto.randomUUID();
      return reprice(id, (run) => [terms(run, pricing), ...edits.map((edit) => ({ ...edit, step }))]);
    },
    'pricing.fit': async ({ id, budget }) => {
      let titles: string[] = [];
      await reprice(id, (run) => {
        const [price, basis] = [priceIn(run), basisOf(run)];
        const [limit, money] = [toMoney(budget, price.decimals), moneyFormat('en', price)];
        const fit = basis && fitToBudget(estimatedLines(run), basis, limit);
        if (!fit) throw noPrice();
        if (fit.kind === 'over') {
          const values = { net: money(fit.net), budget: money(limit), over: money(fit.net - limit) };
          throw new UserError(localised('pricing.mustsOver', values));
        }
        titles = fit.moved.map(({ title }) => title);
        const say = sayIn(documentLanguage(run));
        const plan = { ...run.pricing.plan, budget: { amount: budget, currency: price.currency } };
        return [
          terms(run, { plan }),
          ...postponing(fit.moved, run.scope, (number) => say('phases.numbered', { number })),
        ];
      });
      return titles;
    },
  };
}

function terms({ pricing }: Run, change: Partial<Pricing>): Change {
  return { kind: 'fields', fields: { pricing: { ...pricing, ...change } } };
}

/** Whether it gives an estimate phases or packages. */
function divides(change: Change): boolean {
  if (change.kind === 'set') return Boolean(change.fields.phases?.length);
  return change.kind === 'fields' && Boolean(change.fields.pricing?.plan.packages.length);
}

const noPrice = (): UserError => new UserError(localised('errors.pricing.noPrice'));

function priceIn(run: Run): Price {
  const price = run.status !== 'scope_gate' && quoteFor(run)?.offer.price;
  if (!price) throw noPrice();
  return price;
}
