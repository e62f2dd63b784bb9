import { ListPlus } from 'lucide-react';
import { useRef, useState, type ClipboardEvent, type ReactNode } from 'react';
import { readPasted, tasksOfPasted, type PastedTable } from '../../../graph/domain/scope/pasted-tasks.ts';
import type { Run } from '../../../graph/domain/estimate/run.ts';
import { useFirstFocus } from '../../hooks.ts';
import { useSay } from '../../i18n.ts';
import { Button } from '../../ui/button.tsx';
import { useUndoKeys } from '../../ui/keys.ts';
import { ActionBar, Empty } from '../../ui/layout.tsx';
import { Actions } from './actions.tsx';
import { addTask, pasteTasks } from './commands.ts';
import { Details } from './details.tsx';
import { EditorDialog } from './dialogs.tsx';
import { goTo, undo, useSelection } from './editor.ts';
import { NoHistory } from './no-history.tsx';
import { NothingFound } from './nothing-found.tsx';
import { Outline } from './outline.tsx';
import { PasteDialog } from './paste-dialog.tsx';
import { Side } from './side/side.tsx';
import { Rewording } from './rewording.tsx';
import { SourceNotes } from './source-notes.tsx';
import { Toolbar } from './toolbar.tsx';

export function ScopePanel({ run }: { run: Run }): ReactNode {
  const say = useSay();
  const panel = useRef<HTMLDivElement>(null);
  const [pasted, setPasted] = useState<PastedTable | null>(null);
  const selection = useSelection(run);
  const editable = run.status === 'scope_gate';
  const { tasks } = run.scope;
  useUndoKeys(panel, editable, undo);
  useFirstFocus(() => editable && goTo(selection.cursor?.key ?? tasks[0]?.id));

  /** A single cell is left to the field that has the focus. */
  function onPaste(event: ClipboardEvent): void {
    if (!editable || (event.target as HTMLElement).matches('textarea, [type=search], [data-cell=hours]'))
      return;
    const table = readPasted(event.clipboardData.getData('text/plain'));
    if (table.rows.flat().length < 2) return;
    event.preventDefault();
    if (table.columns.length > 1) setPasted(table);
    else pasteTasks(tasksOfPasted(table).tasks);
  }

  const modules = selection.rows.length - tasks.length;
  return (
    <div ref={panel} className="flex min-h-0 grow flex-col">
      {editable && !run.changeOrder && <NothingFound run={run} />}
      {editable && <Rewording id={run.id} />}
      {editable && <SourceNotes sources={run.sources} />}
      <div className="flex min-h-0 grow">
        <div className="flex min-w-0 grow basis-0 flex-col" onPaste={onPaste}>
          <Toolbar editable={editable} cursor={selection.cursor?.kind} />
          {tasks.length > 0 ? (
            <>
              <Outline selection={selection} pricing={run.pricing} editable={editable} />
              <Details selection={selection} editable={editable} />
            </>
          ) : (
            <Empty
              icon={ListPlus}
              title={say('scope.emptyTitle')}
              actions={editable && <Button onClick={addTask}>{say('scope.addFirstTask')}</Button>}
            >
              {editable && say('scope.emptyHint')}
            </Empty>
          )}
        </div>
        <Side key={run.id} run={run} editable={editable} />
      </div>
      {editable && <NoHistory tasks={tasks} />}
      <ActionBar
        note={say('scope.summary', {
          tasks: tasks.length,
          modules,
          optional: tasks.filter((task) => task.optional).length,
        })}
      >
        <Actions run={run} />
      </ActionBar>
      <EditorDialog run={run} />
      {pasted && <PasteDialog pasted={pasted} onClose={() => setPasted(null)} />}
    </div>
  );
}
