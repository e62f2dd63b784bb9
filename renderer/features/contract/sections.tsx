import type { ReactNode } from 'react';
import type { Contract, Standing } from '../../../graph/domain/contracts/contract.ts';
import { changeOrdersOf } from '../../../graph/domain/estimate/change-orders.ts';
import { useFormat, useSay } from '../../i18n.ts';
import { useAnswer } from '../../queries.ts';
import { navigate } from '../../stores/route.ts';
import { Section } from '../../ui/layout.tsx';
import { dueKey, useMoney } from '../../ui/money.ts';
import { Badge } from '../../ui/status.tsx';

const ROW = 'flex min-h-8 items-center gap-3 py-1';
const AMOUNT = 'w-28 shrink-0 text-right tabular-nums';

export function ChangeOrders({ id, contract }: { id: string; contract: Contract }): ReactNode {
  const [say, money] = [useSay(), useMoney(contract.terms)];
  const changes = changeOrdersOf(id, contract, useAnswer('runs.list') ?? []);
  return (
    changes.length > 0 && (
      <Section title={say('contract.changeOrders')}>
        <ul className="divide-y border-y">
          {changes.map(({ id, number, status, net, isHere }) => (
            <li key={id}>
              <button
                disabled={!isHere}
                className={`${ROW} w-full text-left enabled:hover:bg-hover`}
                onClick={() => navigate({ screen: 'estimate', id })}
              >
                <span className="grow font-medium">{say('contract.changeNumber', { number })}</span>
                <Badge tone={status === 'accepted' ? 'green' : 'neutral'}>
                  {say(`contract.statuses.${status}`)}
                </Badge>
                <span className={AMOUNT}>{net !== null && money(net)}</span>
              </button>
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

export function AgreedLines({ contract, standing }: { contract: Contract; standing: Standing }): ReactNode {
  const [say, format, money] = [useSay(), useFormat(), useMoney(contract.terms)];
  const addedBy = new Map(
    contract.changes.flatMap(({ number, lines }) => lines.map(({ id }) => [id, number])),
  );
  return (
    <Section title={say('contract.lines')} hint={standing.value !== null && say('contract.linesHint')}>
      <ul className="divide-y border-y">
        {standing.lines.map(({ id, title, module, phase, hours, amount, quote }) => (
          <li key={id} className={`${ROW} [content-visibility:auto]`} title={quote ?? undefined}>
            <span className="truncate">{title}</span>
            <span className="min-w-0 grow truncate text-muted">
              {[phase, module].filter(Boolean).join(' · ')}
            </span>
            {addedBy.has(id) && (
              <Badge>{say('contract.changeNumber', { number: addedBy.get(id) ?? 0 })}</Badge>
            )}
            <span className="shrink-0 text-muted tabular-nums">{format.quotedHours(hours)}</span>
            {standing.value !== null && <span className={AMOUNT}>{money(amount)}</span>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Payments({ contract }: { contract: Contract }): ReactNode {
  const [say, money] = [useSay(), useMoney(contract.terms)];
  const laterPhases = [...new Set(contract.lines.map(({ phase }) => phase))].slice(1).filter(Boolean);
  const payments = [
    ...contract.payments,
    ...contract.changes.flatMap(({ number, payments }) =>
      payments.map((payment) => ({ ...payment, part: say('contract.changeNumber', { number }) })),
    ),
  ];
  return (
    payments.length > 0 && (
      <Section title={say('pricing.payments')}>
        <ul className="divide-y border-y">
          {payments.map(({ part, name, due, net }, index) => (
            <li key={index} className={ROW}>
              {name || say(dueKey(due, laterPhases.includes(part)))}
              <span className="grow truncate text-muted">{part}</span>
              <span className={AMOUNT}>{money(net)}</span>
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

export function LeftOut({ standing: { leftOut } }: { standing: Standing }): ReactNode {
  const say = useSay();
  return (
    leftOut.length > 0 && (
      <Section title={say('contract.leftOut')}>
        <ul className="divide-y border-y">
          {leftOut.map(({ id, title, quote, reason }) => (
            <li key={id} className={ROW}>
              <span className="min-w-0 grow">
                {title}
                {quote && <q className="block text-muted">{quote}</q>}
              </span>
              <Badge>{say(`contract.reasons.${reason}`)}</Badge>
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}
