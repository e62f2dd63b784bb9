import { useMemo, type ReactNode } from 'react';
import { clientFormatSchema } from '../../../graph/contract/proposals.ts';
import { describeChanges } from '../../../graph/domain/proposal/changes/describe.ts';
import type { Proposal, Revision } from '../../../graph/domain/proposal/revision.ts';
import { call } from '../../api.ts';
import { useAnswer } from '../../queries.ts';
import { localeOf, useFormat, useLanguage, useSay } from '../../i18n.ts';
import { editRun } from '../../stores/run.ts';
import { Select } from '../../ui/fields.tsx';
import { useSaveAs } from '../../ui/files.tsx';
import { Menu } from '../../ui/menu.tsx';
import { useMoney } from '../../ui/money.ts';
import { Badge } from '../../ui/status.tsx';
import { fileName } from './file-name.ts';

/** Newest first, each with what changed since the one before. `next` is what an export would give now.
 * A signed estimate has no `changesSince` to choose. */
export function Revisions({
  frozen,
  next,
  changesSince,
}: {
  frozen: Revision[];
  next: Revision;
  changesSince?: string | null;
}): ReactNode {
  const say = useSay();

  const all = frozen.includes(next) ? frozen : [...frozen, next];
  return (
    <>
      {changesSince !== undefined && (
        <Select
          label={say('changes.openWith')}
          hint={say('changes.openWithHint')}
          className="shrink-0 border-b p-4"
          value={changesSince ?? ''}
          options={[
            ['', say('changes.openWithNone')],
            ...frozen.map(({ id, version }) => [id, say('changes.since', { version })] as const),
          ]}
          onChange={(id) => editRun({ changesSince: id || null })}
        />
      )}
      <ol aria-label={say('proposal.views.revisions')} className="min-h-0 grow divide-y overflow-auto">
        {all
          .map((revision, index) => (
            <Entry
              key={frozen[index]?.id ?? 'next'}
              revision={revision}
              earlier={all[index - 1]?.proposal}
              exported={index < frozen.length}
            />
          ))
          .reverse()}
      </ol>
    </>
  );
}

function Entry({
  revision,
  earlier,
  exported,
}: {
  revision: Revision;
  earlier?: Proposal;
  exported: boolean;
}): ReactNode {
  const say = useSay();
  const format = useFormat();
  const saveAs = useSaveAs();
  const { id, version, issuedAt, proposal } = revision;
  const kinds = [
    ...clientFormatSchema.options,
    ...(useAnswer('library.wordTemplate') ? ['inTemplate' as const] : []),
  ];
  const choices = kinds
    .map((kind) => ({ kind, format: kind === 'inTemplate' ? 'docx' : kind }))
    .map(({ kind, format }) => ({
      label: say(`proposal.formats.${kind}`),
      run: () =>
        saveAs(fileName(proposal, version, format), (file, acceptFlags) =>
          call('revisions.export', {
            revisionId: id,
            format,
            file,
            acceptFlags,
            inTemplate: kind === 'inTemplate',
          }),
        ),
    }));
  return (
    <li className="flex flex-col gap-2 p-4">
      <div className="flex h-7 items-center gap-2">
        <h2 className="font-semibold">v{version}</h2>
        {proposal.draft && <Badge tone="amber">{say('proposal.draft')}</Badge>}
        <span className="grow truncate text-muted">
          {exported
            ? [format.dateTime(issuedAt), proposal.firm.author].filter(Boolean).join(' · ')
            : say('proposal.notExported')}
        </span>
        {exported && <Menu label={say('proposal.exportAgain', { version })} choices={choices} />}
      </div>
      <Totals {...proposal} />
      {earlier && <Changes before={earlier} after={proposal} />}
    </li>
  );
}

type Pair = Record<'before' | 'after', Proposal>;

function Totals({ offer: { hours, price: offered }, addendum }: Proposal): ReactNode {
  const price = addendum ? addendum.price : offered;
  const [say, format, money] = [useSay(), useFormat(), useMoney(price)];
  const totals = [
    hours !== null && format.quotedHours(hours),
    price && say('proposal.net', { amount: money(price.net) }),
  ];
  return <p className="font-medium tabular-nums">{totals.filter(Boolean).join(' · ')}</p>;
}

/** As a client would be told them, and with the hours. */
function Changes({ before, after }: Pair): ReactNode {
  const say = useSay();
  const locale = localeOf(useLanguage());
  const { rows, reworded, internal } = useMemo(
    () => describeChanges(before, after, { say, locale, showHours: true }),
    [before, after, say, locale],
  );
  const others = [...reworded, ...internal];
  return (
    <>
      <ul className="flex flex-col gap-1 empty:hidden">
        {rows.map(({ title, aspect, before, after }, at) => (
          <li key={at} className="flex flex-wrap justify-between gap-x-3">
            <span className="min-w-0 wrap-break-word">
              {title} <span className="text-muted">{aspect}</span>
            </span>
            <span className="min-w-0 wrap-break-word tabular-nums">
              <span className="text-muted">{before || '–'} → </span>
              {after || '–'}
            </span>
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <p className="text-muted">{say('proposal.alsoChanged', { list: others.join('; ') })}</p>
      )}
    </>
  );
}
