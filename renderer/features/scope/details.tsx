import type { ReactNode } from 'react';
import { descriptionOf } from '../../../graph/domain/scope/description.ts';
import { prioritySchema } from '../../../graph/domain/scope/scope.ts';
import { useSay } from '../../i18n.ts';
import { DESCRIPTION_FIELD } from './commands.ts';
import { edit, goTo, type Selection } from './editor.ts';

const ACCEPTANCE_FIELD = 'task-acceptance';
const FIELDS = [
  { name: 'description', id: DESCRIPTION_FIELD },
  { name: 'acceptance', id: ACCEPTANCE_FIELD },
] as const;

/** Under the outline, at a fixed height so that rows never jump as the cursor moves. */
export function Details({ selection, editable }: { selection: Selection; editable: boolean }): ReactNode {
  const say = useSay();
  const { cursor, tasks } = selection;
  const task = cursor?.kind === 'task' && tasks.length === 1 ? cursor.task : undefined;
  return (
    <div className="grid h-22 shrink-0 grid-cols-[minmax(0,3fr)_minmax(0,2fr)] grid-rows-[auto_1fr] gap-x-3 gap-y-0.5 border-t px-3 py-2">
      {task ? (
        <>
          <div className="eyebrow flex gap-3 px-1.5">
            <label htmlFor={DESCRIPTION_FIELD}>{say('scope.description')}</label>
            <span className="ml-auto truncate font-normal">{say(`scope.origins.${task.origin}`)}</span>
            <select
              aria-label={say('scope.priority')}
              className="input-quiet -my-1 field-sizing-content h-auto"
              value={task.priority}
              disabled={!editable}
              tabIndex={-1}
              onChange={({ target }) =>
                edit({
                  kind: 'update',
                  ids: [task.id],
                  fields: { priority: prioritySchema.parse(target.value) },
                })
              }
            >
              {prioritySchema.options.map((priority) => (
                <option key={priority} value={priority}>
                  {say(`scope.priorities.${priority}`)}
                </option>
              ))}
            </select>
          </div>
          <label htmlFor={ACCEPTANCE_FIELD} className="eyebrow px-1.5">
            {say('scope.acceptance')}
          </label>
          {FIELDS.map(({ name, id }) => (
            <textarea
              key={name}
              id={id}
              className="input-quiet h-auto min-h-0 resize-none py-1"
              placeholder={
                (name === 'description' && descriptionOf(task)) ||
                (editable ? say(`scope.${name}Hint`) : undefined)
              }
              value={task[name]}
              readOnly={!editable}
              onChange={({ target }) =>
                edit(
                  { kind: 'update', ids: [task.id], fields: { [name]: target.value } },
                  `${task.id}/${name}`,
                )
              }
              onKeyDown={(event) => {
                if (event.key !== 'Escape' && !(event.key === 'Enter' && event.shiftKey)) return;
                event.preventDefault();
                goTo(task.id);
              }}
            />
          ))}
        </>
      ) : (
        <p role="status" className="col-span-2 row-span-2 m-auto text-center text-muted">
          {tasks.length > 0 ? say('scope.selected', { tasks: tasks.length }) : say('scope.selectHint')}
        </p>
      )}
    </div>
  );
}
