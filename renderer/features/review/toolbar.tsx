import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { useSay } from '../../i18n.ts';
import { selectTask } from '../../stores/run.ts';
import { Button } from '../../ui/button.tsx';
import { showKeys, UNDO_KEYS } from '../../ui/keys.ts';
import { Menu } from '../../ui/menu.tsx';
import { estimateAfresh, setGrain, undo } from './decisions.ts';
import { GrainSelect } from './grain-select.tsx';
import { ORDERS } from './groups.ts';
import type { View } from './use-view.ts';

export function Toolbar({ run, view, editable }: { run: Run; view: View; editable: boolean }): ReactNode {
  const say = useSay();
  return (
    <div className="flex h-10 shrink-0 items-center gap-0.5 border-b px-2">
      {ORDERS.map((order) => (
        <Button
          key={order}
          variant="quiet"
          aria-pressed={view.order === order}
          onClick={() => view.sort(order)}
        >
          {say(`review.orders.${order}`)}
        </Button>
      ))}
      {editable && (
        <>
          <Button
            variant="quiet"
            icon={Undo2}
            label={say('scope.undo')}
            disabled={run.undo.past.length === 0}
            onClick={() => undo('past')}
          />
          <Menu
            label={say('scope.actions')}
            choices={[
              {
                label: say('scope.redo'),
                shortcut: showKeys(UNDO_KEYS.redo),
                disabled: run.undo.future.length === 0,
                run: () => undo('future'),
              },
              { label: say('review.estimateAfresh'), run: estimateAfresh },
            ]}
          />
        </>
      )}
      <div className="mr-1 ml-auto pl-2">
        <GrainSelect run={run} editable={editable} onChange={setGrain} />
      </div>
      <input
        type="search"
        aria-label={say('scope.findTask')}
        placeholder={say('scope.findTask')}
        className="input h-7 max-w-44"
        value={view.query}
        onChange={(event) => {
          selectTask(null);
          view.search(event.target.value);
        }}
      />
    </div>
  );
}
