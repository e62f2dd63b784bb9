import { Boxes, Redo2, Scissors, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { budgetOf } from '../../../../graph/domain/pricing/constraints.ts';
import { inUnits, toMoney } from '../../../../graph/domain/pricing/money.ts';
import { MAX_AMOUNT } from '../../../../graph/domain/pricing/pricing.ts';
import { aimedAt } from '../../../../graph/domain/pricing/target.ts';
import { useFirstFocus } from '../../../hooks.ts';
import { useSay } from '../../../i18n.ts';
import { useRefusal } from '../../../stores/notices.ts';
import { editRun } from '../../../stores/run.ts';
import { Button } from '../../../ui/button.tsx';
import { NumberField } from '../../../ui/fields.tsx';
import { useMoney } from '../../../ui/money.ts';
import { editPlan, editPricing, type ViewProps } from '../edit.ts';
import { FitDialog } from './fit-dialog.tsx';
import { LineGrid } from './lines.tsx';
import { PackagesDialog } from './packages-dialog.tsx';

const travel = (to: 'past' | 'future'): void => editRun({ edits: [{ kind: 'travel', to }] });

/** The lines with their prices, and the ways of bringing the offer to what the client can pay. */
export function Negotiation(props: ViewProps): ReactNode {
  const { run, quote, open } = props;
  const { price } = quote.offer;
  const [say, money, refuse] = [useSay(), useMoney(price), useRefusal()];
  const [dialog, setDialog] = useState<'fit' | 'packages' | null>(null);
  const { currency, discountPercent } = run.pricing;
  const budget = budgetOf(run.pricing, run.scope.budget);
  const close = (): void => setDialog(null);
  const bar = useRef<HTMLFieldSetElement>(null);
  useFirstFocus(() => bar.current?.querySelector('input')?.focus());

  function aimAt(target: number | null): void {
    if (!price) return;
    const net = target === null ? price.subtotal : toMoney(target, price.decimals);
    if (net > price.subtotal) return refuse(say('pricing.targetTooHigh', { most: money(price.subtotal) }));
    refuse(null);
    editPricing(aimedAt(run.pricing, price, target === null ? null : net));
  }

  return (
    <>
      <fieldset
        ref={bar}
        disabled={!open}
        className="flex min-w-0 shrink-0 flex-wrap items-end gap-2 border-b px-3 py-2"
      >
        <NumberField
          label={say('pricing.budgetAmount')}
          className="w-36"
          value={budget}
          max={MAX_AMOUNT}
          onChange={(amount) => editPlan(run, { budget: amount === null ? null : { amount, currency } })}
        />
        <Button
          icon={Scissors}
          disabled={!price || budget === null || !!run.changeOrder}
          onClick={() => setDialog('fit')}
        >
          {say('pricing.fit')}
        </Button>
        <NumberField
          label={say('pricing.target')}
          className="ml-2 w-32"
          value={price && discountPercent > 0 ? inUnits(price.net, price) : null}
          decimals={price?.decimals}
          disabled={!price}
          max={MAX_AMOUNT}
          onChange={aimAt}
        />
        <span className="grow" />
        <Button icon={Boxes} disabled={!!run.changeOrder} onClick={() => setDialog('packages')}>
          {say('pricing.packages')}
        </Button>
        <Button
          variant="quiet"
          icon={Undo2}
          label={say('scope.undo')}
          disabled={run.undo.past.length === 0}
          onClick={() => travel('past')}
        />
        <Button
          variant="quiet"
          icon={Redo2}
          label={say('scope.redo')}
          disabled={run.undo.future.length === 0}
          onClick={() => travel('future')}
        />
      </fieldset>
      <LineGrid {...props} onUndo={travel} />
      {dialog === 'fit' && budget !== null && <FitDialog {...props} budget={budget} onClose={close} />}
      {dialog === 'packages' && <PackagesDialog run={run} onClose={close} />}
    </>
  );
}
