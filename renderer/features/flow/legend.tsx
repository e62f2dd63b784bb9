import type { ReactNode } from 'react';
import type { EdgeKind } from '../../../graph/domain/estimate/flow.ts';
import { useSay } from '../../i18n.ts';
import { Mark } from './branches.tsx';
import { EDGE_STYLES } from './edges.tsx';

export function Legend({ withBranches }: { withBranches: boolean }): ReactNode {
  const say = useSay();
  return (
    <ul
      aria-label={say('flow.legend')}
      className="flex min-h-9 shrink-0 flex-wrap content-center justify-center gap-x-4 border-t bg-surface px-3 text-xs text-muted"
    >
      {(Object.keys(EDGE_STYLES) as EdgeKind[]).map((kind) => (
        <li key={kind} title={say(`flow.edges.${kind}.hint`)} className="flex items-center gap-2">
          <svg aria-hidden width={24} height={6}>
            <line x1={1} x2={23} y1={3} y2={3} style={EDGE_STYLES[kind]} />
          </svg>
          {say(`flow.edges.${kind}.name`)}
        </li>
      ))}
      {withBranches &&
        (['green', 'amber', 'red', 'override'] as const).map((state) => (
          <li key={state} className="flex items-center gap-1.5">
            <Mark state={state} />
            {say(`flow.branch.${state}`)}
          </li>
        ))}
    </ul>
  );
}
