import { GripVertical, X } from 'lucide-react';
import { memo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { headingKey } from '../../../graph/domain/scope/rows.ts';
import { findRole, type RateCard } from '../../../graph/domain/pricing/pricing.ts';
import type { TaskFields } from '../../../graph/domain/scope/scope-edit.ts';
import type { Task } from '../../../graph/domain/scope/scope.ts';
import { useSay } from '../../i18n.ts';
import { Button } from '../../ui/button.tsx';
import { HoursInput } from '../../ui/hours-input.tsx';
import { Badge } from '../../ui/status.tsx';
import { Cell } from '../../ui/virtual-grid.tsx';
import { COMMANDS } from './commands.ts';
import { currentSelection, edit, goTo } from './editor.ts';

interface RowProps {
  editable: boolean;
  tabIndex: number;
}

function Grip({ editable }: { editable: boolean }): ReactNode {
  return (
    <span
      draggable={editable}
      className={`flex h-7 shrink-0 cursor-grab items-center text-muted opacity-0 ${editable ? 'group-hover:opacity-100' : 'invisible'}`}
    >
      <GripVertical size={14} />
    </span>
  );
}

export const ModuleRow = memo(function ModuleRow({
  rowKey,
  module,
  count,
  editable,
  tabIndex,
}: RowProps & { rowKey: string; module: string; count: number }): ReactNode {
  const say = useSay();
  // Another module's name merges the two. That waits until the field is left: it may be the start of a longer one.
  const [taken, setTaken] = useState<string | null>(null);

  function type(name: string): void {
    const isTaken = name !== module && currentSelection().scope.tasks.some((task) => task.module === name);
    setTaken(isTaken ? name : null);
    if (!isTaken) edit({ kind: 'renameModule', module, name }, rowKey);
  }

  /** Gives the heading that the module's tasks are then under. */
  function settle(): string {
    const name = (taken ?? module).trim();
    setTaken(null);
    if (editable && name !== module) edit({ kind: 'renameModule', module, name }, rowKey);
    return headingKey(currentSelection().scope.tasks.find((task) => task.module === name)?.id);
  }

  function mergeOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || taken === null) return;
    event.stopPropagation();
    goTo(flushSync(settle));
  }

  return (
    <Cell className="col-span-full gap-0!">
      <Grip editable={editable} />
      <input
        data-cell="title"
        aria-label={say('scope.moduleName')}
        className="input-quiet field-sizing-content min-w-16 font-semibold"
        placeholder={say('scope.noModule')}
        value={taken ?? module}
        readOnly={!editable}
        tabIndex={tabIndex}
        onChange={(event) => type(event.target.value)}
        onKeyDown={mergeOnEnter}
        onBlur={settle}
      />
      <span className="pl-1 text-xs whitespace-nowrap text-muted tabular-nums">
        {taken === null ? count : say('scope.willMerge')}
      </span>
    </Cell>
  );
});

export const TaskRow = memo(function TaskRow({
  task,
  card,
  editable,
  tabIndex,
}: RowProps & { task: Task; card: RateCard | null }): ReactNode {
  const say = useSay();
  const type = (fields: TaskFields): void =>
    edit({ kind: 'update', ids: [task.id], fields }, `${task.id}/${Object.keys(fields)}`);
  /** A choice made on a selected row goes to the whole selection. */
  const choose = (fields: TaskFields): void => {
    const ids = currentSelection().tasks.map(({ id }) => id);
    edit({ kind: 'update', ids: ids.includes(task.id) ? ids : [task.id], fields });
  };
  const role = (card && findRole(card, task.role)?.name) ?? task.role ?? '';
  const roles = new Set([...(card?.roles.map(({ name }) => name) ?? []), role]);

  return (
    <>
      <Cell className="pl-3">
        <Grip editable={editable} />
        <input
          data-cell="title"
          aria-label={say('scope.taskTitle')}
          className="input-quiet -ml-1.5 field-sizing-content min-w-16 truncate"
          placeholder={say('scope.untitled')}
          value={task.title}
          readOnly={!editable}
          tabIndex={tabIndex}
          onChange={(event) => type({ title: event.target.value })}
        />
        <span className="min-w-0 grow basis-0 truncate text-xs text-muted">{task.description}</span>
        {task.priority !== 'must' && <Badge>{say(`scope.priorities.${task.priority}`)}</Badge>}
        {task.origin === 'inferred' && <Badge>{say('scope.inferred')}</Badge>}
        {task.fixed && <Badge>{say('review.restsOn.fixed')}</Badge>}
        {editable && (
          <Button
            variant="quiet"
            icon={X}
            label={say('scope.removeLine', { title: task.title })}
            className="invisible group-hover:visible"
            tabIndex={-1}
            onClick={() => COMMANDS.remove.run({ ...currentSelection(), tasks: [task] })}
          />
        )}
      </Cell>
      {card && (
        <Cell>
          <select
            data-cell="role"
            aria-label={say('scope.role')}
            className="input-quiet w-full appearance-none truncate text-muted"
            value={role}
            disabled={!editable}
            tabIndex={tabIndex}
            onChange={(event) => choose({ role: event.target.value })}
          >
            {[...roles].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Cell>
      )}
      <Cell>
        <HoursInput
          data-cell="hours"
          label={say('scope.ownEstimateOf')}
          placeholder="–"
          value={task.ownEstimate}
          readOnly={!editable}
          tabIndex={tabIndex}
          onChange={(hours) => type({ ownEstimate: hours })}
        />
      </Cell>
      <Cell className="justify-center">
        <input
          data-cell="optional"
          type="checkbox"
          aria-label={say('scope.optional')}
          className="size-3.5 opacity-0 group-hover:opacity-100 group-aria-selected:opacity-100 checked:opacity-100"
          checked={task.optional}
          disabled={!editable}
          tabIndex={tabIndex}
          onChange={(event) => choose({ optional: event.target.checked })}
        />
      </Cell>
    </>
  );
});
