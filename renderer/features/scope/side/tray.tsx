import type { ReactNode } from 'react';
import { placeBelow } from '../../../../graph/domain/scope/rows.ts';
import type { Task } from '../../../../graph/domain/scope/scope.ts';
import { useSay } from '../../../i18n.ts';
import { DecisionList } from './decision-list.tsx';
import { currentSelection, edit } from '../editor.ts';

/** After what the client asked for, since the usual work closes the scope. */
function include(id: string): void {
  const { rows } = currentSelection();
  const last = rows.findLast((row) => row.kind === 'task' && row.task.origin !== 'inferred');
  edit({ kind: 'include', ids: [id], at: placeBelow(rows, last?.key ?? null) });
}

/** What may be a wish. Nothing here is priced, or reaches the client. */
export function Tray({ suggestions, editable }: { suggestions: Task[]; editable: boolean }): ReactNode {
  const say = useSay();
  const choices = [
    {
      label: say('scope.tray.include'),
      key: 'Enter',
      run: include,
    },
    { label: say('scope.tray.exclude'), key: 'X', run: (id: string) => edit({ kind: 'exclude', ids: [id] }) },
    {
      label: say('scope.tray.dismiss'),
      key: 'Backspace',
      run: (id: string) => edit({ kind: 'remove', ids: [id] }),
    },
  ];
  const items = suggestions.map(({ id, title, quote }) => ({
    id,
    content: (
      <>
        <span className="font-medium wrap-break-word">{title}</span>
        {quote && <q className="line-clamp-3 text-xs text-muted group-focus:line-clamp-none">{quote}</q>}
      </>
    ),
  }));
  return (
    <>
      <p role="status" className="px-4 pt-3 pb-1 text-xs text-muted">
        {say('scope.tray.hint', { count: items.length })}
      </p>
      <DecisionList label={say('scope.tabs.tray')} items={items} choices={editable ? choices : []} />
    </>
  );
}
