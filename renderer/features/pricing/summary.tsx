import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Offer, Price } from '../../../graph/domain/offer.ts';
import { describeGap } from '../../../graph/domain/proposal-warnings.ts';
import type { Outlook, Quote } from '../../../graph/domain/quote.ts';
import type { Run } from '../../../graph/domain/run.ts';
import { useFormat, useLanguage } from '../../i18n.ts';
import { Stat } from '../../ui/layout.tsx';
import { useMoney } from '../../ui/money.ts';
import { Callout, ToneIcon } from '../../ui/status.tsx';
import { useChance } from './chance.ts';
import { useMessages } from './messages.ts';

const RISKY = 0.2;

export function Summary({ run, quote: { offer, gaps, outlook } }: { run: Run; quote: Quote }): ReactNode {
  const say = useMessages();
  const language = useLanguage();
  const format = useFormat();
  const { price, hours, timeline } = offer;
  const money = useMoney(price);
  return (
    <aside
      aria-label={say.quote}
      tabIndex={0}
      className="flex w-80 shrink-0 flex-col gap-3 overflow-auto border-l bg-canvas p-4"
    >
      <div aria-live="polite">
        <Stat
          label={say.quote}
          value={price ? money(price.total) : say.noPrice}
          hint={price ? run.scope.budget && say.budget(run.scope.budget) : say.noPriceHint}
        />
      </div>
      {gaps.map((gap) => (
        <Callout key={JSON.stringify(gap)} tone="amber">
          {describeGap(gap, language)}
        </Callout>
      ))}
      {price && <Breakdown price={price} />}
      {hours !== null && timeline && (
        <dl className="border-t pt-2">
          <Figure label={say.hours}>{format.hours(hours)}</Figure>
          <Figure label={say.duration}>{say.weeks(timeline.weeks)}</Figure>
        </dl>
      )}
      {outlook && <Private offer={offer} outlook={outlook} generic={run.calibration?.source === 'generic'} />}
      <Options offer={offer} />
    </aside>
  );
}

function Figure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-baseline justify-between gap-3 py-0.5">
      <dt className="min-w-0 wrap-break-word text-muted">{label}</dt>
      <dd className="flex shrink-0 items-center gap-1 tabular-nums">{children}</dd>
    </div>
  );
}

function Breakdown({ price }: { price: Price }): ReactNode {
  const say = useMessages();
  const money = useMoney(price);
  const { subtotal, discount, net, vat, withholding } = price;
  return (
    <dl>
      {discount.amount > 0 && <Figure label={say.subtotal}>{money(subtotal)}</Figure>}
      {discount.amount > 0 && <Figure label={say.discount}>{money(-discount.amount)}</Figure>}
      <Figure label={say.net}>{money(net)}</Figure>
      {vat.amount > 0 && <Figure label={say.vat}>{money(vat.amount)}</Figure>}
      {withholding.amount > 0 && <Figure label={say.withholding}>{money(-withholding.amount)}</Figure>}
    </dl>
  );
}

function Private({
  offer,
  outlook,
  generic,
}: {
  offer: Offer;
  outlook: Outlook;
  generic: boolean;
}): ReactNode {
  const say = useMessages();
  const [format, money, chance] = [useFormat(), useMoney(offer.price), useChance()];
  const { contingency, contingencyHours, chanceOfOverrun, margin, rolesWithoutCost } = outlook;
  const loss = margin?.chanceOfLoss ?? null;
  const notes = [
    !margin && say.needsCost(rolesWithoutCost.join(', ')),
    chanceOfOverrun === null ? say.allExact : generic && say.generic,
  ];
  return (
    <section className="card flex flex-col gap-1.5 p-3">
      <h2 className="eyebrow flex items-center gap-1.5">
        <Lock size={12} />
        {say.private}
      </h2>
      <dl>
        {offer.model === 'fixed' && (
          <Figure label={say.contingency}>
            {contingency > 0
              ? `${format.hours(contingencyHours)} · ${money(contingency)}`
              : say.noContingency}
          </Figure>
        )}
        {margin && <Figure label={say.expectedCost}>{money(margin.cost)}</Figure>}
        {margin && (
          <Figure label={say.margin}>
            {margin.amount < 0 && <ToneIcon tone="red" />}
            {format.percent(margin.ratio)} · {money(margin.amount)}
          </Figure>
        )}
        {chanceOfOverrun !== null && (
          <Figure label={say.chanceOfOverrun[offer.model]}>{chance(chanceOfOverrun)}</Figure>
        )}
        {loss !== null && (
          <Figure label={say.chanceOfLoss}>
            {loss >= RISKY && <ToneIcon tone="amber" />}
            <strong className="font-semibold">{chance(loss)}</strong>
          </Figure>
        )}
      </dl>
      {notes.map(
        (note) =>
          note && (
            <p key={note} className="text-xs text-muted">
              {note}
            </p>
          ),
      )}
    </section>
  );
}

function Options({ offer: { items, price } }: { offer: Offer }): ReactNode {
  const say = useMessages();
  const money = useMoney(price);
  const options = items.filter(({ optional }) => optional);
  if (!price || options.length === 0) return null;
  return (
    <section>
      <h2 className="eyebrow">{say.options}</h2>
      <dl>
        {options.map(({ id, title }) => (
          <Figure key={id} label={title}>
            {price.options[id] === undefined ? say.onRequest : money(price.options[id])}
          </Figure>
        ))}
      </dl>
    </section>
  );
}
